#include <cudnn.h>

int activate(cudnnHandle_t handle, cudnnActivationMode_t kind, cudnnTensorDescriptor_t shape, float *x) {
  return cudnnActivationForward(handle, kind, x, shape, x, x, shape, x);
}
