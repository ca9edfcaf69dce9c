summary: Make a kernel's first thread wait for the partial sums of the others.
why: >
  In darknet before March 2017, the kernels for batch norm's mean, variance and their gradients let thread 0 add up
  a shared array while other warps may still be writing to it. The sums then depend on the order in which the GPU
  runs the warps. The patch adds `__syncthreads()`, as darknet later did.
consequence: may not train rightly on a GPU
source: pjreddie/darknet 2710d63 on the simulated GPU, and 60e952ba
rewrite: kernel-barrier
when: {cuda: ">=5"}
