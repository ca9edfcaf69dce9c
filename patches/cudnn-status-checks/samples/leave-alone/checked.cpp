#include <cudnn.h>
#include <cstdlib>

#define CHECK(call) if (call) std::abort()
#define CHECK_LAST() CHECK(last)

static void cudnnConvolutionLayerForward(int) {}

cudnnStatus_t start(cudnnHandle_t *handle, cudnnStatus_t &result) {
  CHECK(
      cudnnCreate(handle));
  cudnnStatus_t status = cudnnSetStream(*handle, 0);
  if (status) return status;
  cudnnStatus_t last = cudnnSetStream(*handle, 0);
  CHECK_LAST();
  result = cudnnSetStream(*handle, 0);
  status =
#if CUDNN_MAJOR >= 7
      cudnnSetStream(*handle, 0);
#else
      cudnnCreate(handle);
#endif
  status = status ? status : cudnnSetStream(*handle, 0);
  (void)cudnnSetStream(*handle, 0);
  cudnnConvolutionLayerForward(status);
  cudnnGetVersion();
#if 0
  cudnnCreate(handle);
#endif
  // cudnnCreate(handle);
  return cudnnSetStream(*handle, 0);
}
