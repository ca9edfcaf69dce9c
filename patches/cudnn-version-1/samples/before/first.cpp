#include <cudnn.h>

int run(cudnnHandle_t handle, cudnnDataType_t type, char *x) {
  cudnnTensor4dDescriptor_t shape;
  cudnnFilterDescriptor_t filter;
  cudnnConvolutionDescriptor_t conv;
  cudnnPoolingDescriptor_t pooling;
  return cudnnCreateTensor4dDescriptor(&shape) || cudnnCreateFilterDescriptor(&filter) ||
         cudnnCreateConvolutionDescriptor(&conv) || cudnnCreatePoolingDescriptor(&pooling) ||
         cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, type, 1, 2, 8, 8) ||
         cudnnSetFilterDescriptor(filter, type, 2, 2, 3, 3) ||
         cudnnSetConvolutionDescriptor(conv, shape, filter, 1, 2, 3, 4, 1, 1, CUDNN_CROSS_CORRELATION) ||
         cudnnSetPoolingDescriptor(pooling, CUDNN_POOLING_MAX, 2, 3, 4, 5) ||
         cudnnConvolutionForward(handle, shape, x, filter, x + 1, conv, shape, x + 2, CUDNN_RESULT_NO_ACCUMULATE) ||
         cudnnAddTensor4d(handle, CUDNN_ADD_SAME_C, x, shape, x + 1, shape, x + 2) ||
         cudnnConvolutionBackwardBias(handle, shape, x, shape, x + 1, CUDNN_RESULT_ACCUMULATE) ||
         cudnnConvolutionBackwardFilter(handle, shape, x, shape, x + 1, conv, filter, x + 2, CUDNN_RESULT_ACCUMULATE) ||
         cudnnConvolutionBackwardData(handle, filter, x, shape, x + 1, conv, shape, x + 2, CUDNN_RESULT_NO_ACCUMULATE) ||
         cudnnSoftmaxForward(handle, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, shape, x, shape, x + 1) ||
         cudnnSoftmaxBackward(handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, shape, x, shape, x + 1, shape, x + 2) ||
         cudnnPoolingForward(handle, pooling, shape, x, shape, x + 1) ||
         cudnnPoolingBackward(handle, pooling, shape, x, shape, x + 1, shape, x + 2, shape, x + 3) ||
         cudnnActivationForward(handle, CUDNN_ACTIVATION_RELU, shape, x, shape, x + 1) ||
         cudnnActivationBackward(handle, CUDNN_ACTIVATION_RELU, shape, x, shape, x + 1, shape, x + 2, shape, x + 3) ||
         cudnnTransformTensor4d(handle, shape, x, shape, x + 1) || cudnnDestroyTensor4dDescriptor(shape);
}
