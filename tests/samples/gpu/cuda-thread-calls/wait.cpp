#include <cuda_runtime.h>

#include "compare.hpp"

static void copy_and_wait(const char *what) {
  const int count = 1 << 20;
  const Values values = noise(count);
  const Device<float> source(values);
  float *pinned;
  cudaStream_t stream;
  OK(cudaMallocHost((void **)&pinned, count * sizeof(float)));
  OK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  OK(cudaMemcpyAsync(pinned, source, count * sizeof(float), cudaMemcpyDeviceToHost, stream));
  OK(cudaThreadSynchronize());
  OK(cudaStreamQuery(stream));
  expect(what, Values(pinned, pinned + count), values, EXACT);
  OK(cudaStreamDestroy(stream));
  OK(cudaFreeHost(pinned));
}

int main() {
  size_t at_first, by_old_name, by_new_name;
  OK(cudaDeviceGetLimit(&at_first, cudaLimitMallocHeapSize));
  OK(cudaThreadSetLimit(cudaLimitMallocHeapSize, at_first + (16 << 20)));
  OK(cudaThreadGetLimit(&by_old_name, cudaLimitMallocHeapSize));
  OK(cudaDeviceGetLimit(&by_new_name, cudaLimitMallocHeapSize));
  expect_equal("the heap has grown", by_new_name > at_first, true);
  expect_equal("the heap's size", by_old_name, by_new_name);

  // A GPU may ignore the preference, so only the two names are compared.
  cudaFuncCache old_answer, new_answer;
  OK(cudaThreadSetCacheConfig(cudaFuncCachePreferL1));
  OK(cudaThreadGetCacheConfig(&old_answer));
  OK(cudaDeviceGetCacheConfig(&new_answer));
  expect_equal("the cache preference", old_answer, new_answer);

  copy_and_wait("a copy on another stream");
  OK(cudaThreadExit());
  OK(cudaDeviceGetLimit(&by_new_name, cudaLimitMallocHeapSize));
  expect_equal("the heap's size after the reset", by_new_name, at_first);
  copy_and_wait("a copy after the reset");
}
