family: darknet
switch: CUDNN_HALF
when: {cudnn: "7.1"}
message: >
  Users report that training with CUDNN_HALF=1 on cuDNN {cudnn} dies at once with "Floating point exception",
  though detection works. NVIDIA has made no statement on it.
summary: users report that training with it on cuDNN {cudnn} dies at once
fix: Set CUDNN_HALF=0, or use cuDNN 7.0.5; each cured it.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/1113
