summary: Stop at a failed cuDNN call whose status the tree drops, and name its file and line.
why: >
  A convolution or batch norm that cuDNN refuses leaves its output as it was, so the net finds nothing or does
  not learn, with no error. Calls that compute now stop the program. Failures that working programs have only
  warn: darknet sets descriptors that it never made, in recurrent layers and with -nogpu, and asks about backward
  passes that it never runs. Calls that destroy something, and those cast to void, stay as they are.
source: pjreddie/darknet issue 405; the descriptor calls of cuDNN 7.6.5, 8.9.7 and 9, which run without a GPU
rewrite: cudnn-statuses
when: {cudnn: ">=2"}
header: cudnn_status.h
consequence: may give wrong results, with no error, if a cuDNN call fails
