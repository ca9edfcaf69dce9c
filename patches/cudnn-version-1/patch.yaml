summary: Supply the interface of cuDNN 1, for C++.
why: >
  cuDNN 1 took no blending factors: a result was stored or added. The header passes 1 and 0, or 1 and 1, in the
  type that the tensor's descriptor holds, and gives a convolution that type to compute in.
source: The headers of cuDNN 1, 7.6.5, 8.9.7 and 9
rewrite: cudnn-calls
when: {cudnn: ">=6"}
header: cudnn_version_1.h
builds_on: cudnn-old-calls
language: C++
old_counts:
  cudnnSetConvolutionDescriptor: 10
  cudnnSetPoolingDescriptor: 6
  cudnnGetPoolingDescriptor: 6
  cudnnTransformTensor4d: 5
  cudnnAddTensor4d: 7
  cudnnConvolutionForward: 9
  cudnnConvolutionBackwardBias: 6
  cudnnConvolutionBackwardFilter: 9
  cudnnConvolutionBackwardData: 9
  cudnnSoftmaxForward: 7
  cudnnSoftmaxBackward: 9
  cudnnPoolingForward: 6
  cudnnPoolingBackward: 10
  cudnnActivationForward: 6
  cudnnActivationBackward: 10
# These need the shapes that a convolution descriptor used to hold.
not_supplied: {cudnnSetConvolutionDescriptorEx: ">=2", cudnnGetOutputTensor4dDim: ">=2"}
