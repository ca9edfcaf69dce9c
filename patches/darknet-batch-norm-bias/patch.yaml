summary: Let the biases of a layer with batch norm learn on the CPU.
why: >
  Some forks moved the biases into batch norm's forward pass, and their gradient only into the backward pass
  for the GPU. On the CPU those biases keep their first values. The patch sums `delta` for each channel, as
  the GPU code does.
consequence: may not train rightly on the CPU
source: buildcfg verify on AlexeyAB/darknet 59596d7
rewrite: batch-norm-bias
