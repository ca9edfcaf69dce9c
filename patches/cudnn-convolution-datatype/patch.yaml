summary: Pass the compute type that convolution descriptors have taken since cuDNN 6 (Nd ones since 4).
why: >
  The compute type must follow the tensors. In a template that is also instantiated for double it is
  the tree's own trait, such as dataType<Dtype>::type; CUDNN_DATA_FLOAT would compile there and give
  double tensors a float compute type. In code that only handles float it is CUDNN_DATA_FLOAT.
source: https://github.com/Hwang64/MLKP/issues/3
rewrite: append-argument
# The number of arguments that each call used to take. A numbered name loses its number.
old_counts:
  cudnnSetConvolution2dDescriptor: 8
  cudnnSetConvolution2dDescriptor_v4: 8
  cudnnSetConvolutionNdDescriptor: 6
  cudnnSetConvolutionNdDescriptor_v2: 6
argument: cudnn-data-type
guard: CUDNN_MAJOR >= 6
# A call that none of these configurations compiles is already kept for old versions only.
new_versions:
  - {CUDNN_MAJOR: 6, CUDNN_MINOR: 0, CUDNN_PATCHLEVEL: 21, CUDNN_VERSION: 6021}
  - {CUDNN_MAJOR: 7, CUDNN_MINOR: 6, CUDNN_PATCHLEVEL: 5, CUDNN_VERSION: 7605}
  - {CUDNN_MAJOR: 8, CUDNN_MINOR: 9, CUDNN_PATCHLEVEL: 7, CUDNN_VERSION: 8907}
  - {CUDNN_MAJOR: 9, CUDNN_MINOR: 1, CUDNN_PATCHLEVEL: 0, CUDNN_VERSION: 90100}
