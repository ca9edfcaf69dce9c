family: darknet
switch: CUDNN_HALF
when:
  sources_have:
    - cudnnGetConvolutionForwardWorkspaceSize(... fw_algo16
    - if (state.net.cudnn_half && !l.xnor
  sources_lack: max_input16_size = max_inputs
message: >
  This tree has only the first part of the repair of its half-precision code, so CUDNN_HALF=1 may still give
  wrong detections. AlexeyAB/darknet finishes it in 3969ce3.
summary: this tree's half-precision code is only partly repaired, and may give wrong detections
fix: Keep CUDNN_HALF=0, or update the tree to commit 3969ce3 or later.
confidence: user-reports
source: https://github.com/AlexeyAB/darknet/issues/2040, and that repository's history
