summary: Keep batch norm's epsilon at 1e-5 where a tree uses CUDNN_BN_MIN_EPSILON as its value.
why: >
  cuDNN 7.5 lowered that constant from 1e-5 to 0. A channel that does not vary is then divided by 0, and the others
  are scaled differently from when their weights were trained. A file that uses the constant in any other way, such
  as for a lower limit, is left alone.
source: The headers of cuDNN 7.6.5, 8.9.7 and 9; microsoft/onnxruntime pull request 2681
rewrite: batch-norm-epsilon
when: {cudnn: ">=7.5"}
