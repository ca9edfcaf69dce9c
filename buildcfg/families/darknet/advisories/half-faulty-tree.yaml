family: darknet
switch: CUDNN_HALF
when:
  sources_have: [srcTensorDesc16, fw_algo16]
  sources_lack: cudnnGetConvolutionForwardWorkspaceSize(... fw_algo16
message: >
  This tree's half-precision code sizes no workspace for its 16-bit algorithms, so CUDNN_HALF=1 gives wrong
  detections with any cuDNN. AlexeyAB/darknet repairs it in cb998db and 3969ce3.
summary: this tree's half-precision code gives wrong detections with any cuDNN
fix: Keep CUDNN_HALF=0, or update the tree to commit 3969ce3 or later.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/2040, and that repository's history
