// Replaces the calls of libcudnn that need a GPU, and prints the blending factors and buffers that each is given.
// Descriptors are the real library's.
#include <cudnn.h>

#include <cstdio>
#include <initializer_list>

typedef cudnnHandle_t Handle;
typedef cudnnTensorDescriptor_t Shape;
typedef cudnnFilterDescriptor_t Filter;
typedef cudnnConvolutionDescriptor_t Convolution;
typedef const void *In;

char places[16];
cudnnDataType_t type;

// A pointer into `places` is shown as its index, any other as the factor that it points to.
static cudnnStatus_t say(const char *name, std::initializer_list<In> pointers) {
  std::printf("%s", name);
  for (In pointer : pointers) {
    if (pointer >= places && pointer < places + sizeof places) std::printf(" @%d", int((const char *)pointer - places));
    else std::printf(" %g", type == CUDNN_DATA_DOUBLE ? *(const double *)pointer : *(const float *)pointer);
  }
  std::printf("\n");
  return CUDNN_STATUS_SUCCESS;
}

cudnnStatus_t cudnnBatchNormalizationBackward(Handle, cudnnBatchNormMode_t, In a, In b, In c, In d, Shape, In e, Shape, In f,
                                              Shape, void *g, Shape, In h, void *i, void *j, double, In k, In l) {
  return say("batch norm", {a, b, c, d, e, f, g, h, i, j, k, l});
}
cudnnStatus_t cudnnConvolutionForward(Handle, In a, Shape, In b, Filter, In c, Convolution convolution,
                                      cudnnConvolutionFwdAlgo_t, void *, size_t, In d, Shape, void *e) {
  int n[6];
  cudnnConvolutionMode_t mode;
  cudnnDataType_t computed;
  cudnnGetConvolution2dDescriptor(convolution, n, n + 1, n + 2, n + 3, n + 4, n + 5, &mode, &computed);
  std::printf("%d %d %d %d in %s type: ", n[0], n[1], n[2], n[3], computed == type ? "its" : "another");
  return say("convolution", {a, b, c, d, e});
}
cudnnStatus_t cudnnAddTensor(Handle, In a, Shape, In b, In c, Shape, void *d) { return say("add", {a, b, c, d}); }
cudnnStatus_t cudnnTransformTensor(Handle, In a, Shape, In b, In c, Shape, void *d) { return say("copy", {a, b, c, d}); }
cudnnStatus_t cudnnConvolutionBackwardBias(Handle, In a, Shape, In b, In c, Shape, void *d) {
  return say("bias gradient", {a, b, c, d});
}
cudnnStatus_t cudnnGetConvolutionBackwardFilterWorkspaceSize(Handle, Shape, Shape, Convolution, Filter,
                                                             cudnnConvolutionBwdFilterAlgo_t, size_t *bytes) {
  return *bytes = 0, CUDNN_STATUS_SUCCESS;
}
cudnnStatus_t cudnnGetConvolutionBackwardDataWorkspaceSize(Handle, Filter, Shape, Convolution, Shape,
                                                           cudnnConvolutionBwdDataAlgo_t, size_t *bytes) {
  return *bytes = 0, CUDNN_STATUS_SUCCESS;
}
cudnnStatus_t cudnnConvolutionBackwardFilter(Handle, In a, Shape, In b, Shape, In c, Convolution,
                                             cudnnConvolutionBwdFilterAlgo_t, void *, size_t, In d, Filter, void *e) {
  return say("filter gradient", {a, b, c, d, e});
}
cudnnStatus_t cudnnConvolutionBackwardData(Handle, In a, Filter, In b, Shape, In c, Convolution,
                                           cudnnConvolutionBwdDataAlgo_t, void *, size_t, In d, Shape, void *e) {
  return say("data gradient", {a, b, c, d, e});
}
cudnnStatus_t cudnnSoftmaxForward(Handle, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, In a, Shape, In b, In c, Shape, void *d) {
  return say("softmax", {a, b, c, d});
}
cudnnStatus_t cudnnSoftmaxBackward(Handle, cudnnSoftmaxAlgorithm_t, cudnnSoftmaxMode_t, In a, Shape, In b, Shape, In c, In d,
                                   Shape, void *e) {
  return say("softmax gradient", {a, b, c, d, e});
}
cudnnStatus_t cudnnPoolingForward(Handle, cudnnPoolingDescriptor_t, In a, Shape, In b, In c, Shape, void *d) {
  return say("pooling", {a, b, c, d});
}
cudnnStatus_t cudnnPoolingBackward(Handle, cudnnPoolingDescriptor_t, In a, Shape, In b, Shape, In c, Shape, In d, In e, Shape,
                                   void *f) {
  return say("pooling gradient", {a, b, c, d, e, f});
}
cudnnStatus_t cudnnActivationForward(Handle, cudnnActivationDescriptor_t, In a, Shape, In b, In c, Shape, void *d) {
  return say("activation", {a, b, c, d});
}
cudnnStatus_t cudnnActivationBackward(Handle, cudnnActivationDescriptor_t, In a, Shape, In b, Shape, In c, Shape, In d, In e,
                                      Shape, void *f) {
  return say("activation gradient", {a, b, c, d, e, f});
}
