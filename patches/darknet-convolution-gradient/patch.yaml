summary: Make a convolution add to its input's gradient, instead of replacing it.
why: >
  Replacing erases what a later shortcut or route has put there, as in every residual block of YOLOv3. Some
  forks do so in a 1x1 convolution, where gemm writes the gradient with a beta of 0. Others do so in every
  convolution, since they took Caffe's col2im, which starts from an empty image. darknet clears gradients in
  the forward pass, so adding is right, and is what its cuDNN code does.
consequence: may not train rightly without cuDNN
source: buildcfg verify on pjreddie/darknet f6afaab and AlexeyAB/darknet 59596d7; the second began in 88ce9dcc
rewrite: convolution-gradient
