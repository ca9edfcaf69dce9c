summary: Make a 1x1 convolution add to its input's gradient, instead of replacing it.
why: >
  Some forks skip col2im for a 1x1 convolution, and let gemm write the input's gradient with a beta of 0. That
  erases what a later shortcut or route has put there, as in every residual block of YOLOv3. The forward pass
  clears the gradient, so a beta of 1 is right. cuDNN's path already adds.
consequence: may not train rightly without cuDNN
source: buildcfg verify on pjreddie/darknet f6afaab
rewrite: pointwise-gradient
