summary: Keep max pooling's AVX code to the windows that it gets right.
why: >
  For inference with AVX=1, AlexeyAB's darknet pools eight places of stride 1 at a time, and skips a column of the
  window for all eight if it is padding for the first. Near the left edge, yolov4's and yolov3-spp's pooling then
  differs from that in training, on a GPU, and with AVX=0. The patch leaves such windows to the function's plain loop.
consequence: may pool wrongly with AVX
source: AlexeyAB/darknet 59596d7 and hank-ai/darknet f684e1d, with AVX and without
rewrite: replace
replace:
  - find: (stride == 1 && is_avx() == 1)
    with: (stride == 1 && pad < 2 && is_avx() == 1)
    if_file_has: forward_maxpool_layer_avx
