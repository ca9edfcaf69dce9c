family: darknet
switch: CUDNN_HALF
# Both reports say only "cuDNN 7"; the second range is what existed then, without 7.0.5, which works, and 7.1.
when: {cuda: "9", cudnn: ["===7", ">=7.2,<7.6.1"]}
message: >
  Users report that training with CUDNN_HALF=1 on CUDA {cuda} and cuDNN {cudnn} can die with "an illegal memory
  access", or with "floating point exception" when tensor cores come on near iteration 3000.
summary: users report that training with it can die on CUDA {cuda} and cuDNN {cudnn}
fix: Set CUDNN_HALF=0, or use CUDA 10.0 with cuDNN 7.4.2, where the maintainer could not reproduce it.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/1645 and 3379
