#include <cudnn.h>

#if CUDNN_MAJOR >= 5
#define cudnnAddTensor_v3 cudnnAddTensor
#endif

int backward(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x) {
  return cudnnAddTensor_v3(handle, x, shape, x, x, shape, x) +
         cudnnBatchNormalizationBackward(handle, CUDNN_BATCHNORM_SPATIAL, x, x,
#if CUDNN_VERSION >= 4005
                                         x, x,
#endif
                                         shape, x, shape, x, shape, x, shape, x, x, x, .001, x, x);
}
