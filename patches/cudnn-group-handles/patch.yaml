summary: Let the groups of a Caffe convolution share six cuDNN handles and streams.
why: >
  Caffe makes three handles, streams and workspaces for each group, and a depthwise layer has a group for each
  channel, so such nets run out of GPU memory. Groups now take turns on six, which leaves layers of one or two
  groups as they were. Work in one stream runs in order, so the results are the same, and calls that share a
  stream can share its workspace.
source: shicai/MobileNet-Caffe issue 32
rewrite: group-handles
when: {cudnn: ">=2"}
consequence: may run out of GPU memory at a convolution with many groups
