summary: Make a convolution in half precision add to its input's gradient, instead of replacing it.
why: >
  With CUDNN_HALF, cuDNN writes the gradient into a buffer of halves, which is then copied over the input's
  gradient. That erases what a later shortcut or route has put there. The patch starts the buffer from the
  existing gradient, which is thereby rounded to half, and lets cuDNN add to it as it does in single precision.
consequence: may not train rightly with CUDNN_HALF
source: AlexeyAB/darknet 59596d7, with a loss_scale, on the simulated GPU
rewrite: half-gradient
when: {cudnn: ">=5"}
