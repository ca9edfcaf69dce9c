family: darknet
switch: CUDNN
severity: note
when:
  cudnn: "8"
  sources_have: if (calc_map
message: >
  Users report that training with -map on cuDNN {cudnn} can die with CUDNN_STATUS_BAD_PARAM at the first mAP pass.
summary: users report that training with -map can die on cuDNN {cudnn}
fix: If it does, train without -map and run darknet detector map afterwards, or use CUDA 10.2 with cuDNN 7.6.5.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/7153, 6836 and 8669
