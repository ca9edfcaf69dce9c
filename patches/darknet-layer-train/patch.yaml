summary: Let every layer that is not frozen clear its gradient and learn.
why: >
  To freeze the layers before `stopbackward`, some forks skip each layer whose `train` is 0 when they clear
  gradients and update weights. But only a few kinds of layer ever set it. On the CPU the gradients of route
  and upsample layers then pile up from step to step, and on either device a connected layer never learns.
  The parser now gives each layer the value that those few get, which is 0 for a frozen one. A frozen
  convolution also gets no buffers for a batch's statistics, so the CPU now uses its stored ones, as the GPU does.
consequence: may not train rightly
source: AlexeyAB/darknet 24bb6a8e, and buildcfg verify on 59596d7
rewrite: layer-train-flag
