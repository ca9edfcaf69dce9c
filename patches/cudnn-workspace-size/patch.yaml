summary: Size darknet's workspace again wherever it chooses its algorithms again.
why: >
  set_batch_network chooses algorithms for the new batch size and keeps the old workspace sizes, so cuDNN refuses
  any that need more. Each layer now takes the size that the tree's own function gives. If the network's buffer
  is smaller, the layer keeps its previous algorithms, because forks call this on a copy of the network whose
  original still points at that buffer. The buffer is replaced only if those do not fit either.
source: pjreddie/darknet issue 405
rewrite: workspace-size
when: {cudnn: ">=2"}
consequence: may give cuDNN too little workspace
