#include "/usr/local/cuda-8.0/include/cuda_runtime.h"
#include <cudnn-5.1.h>

#include "layers.hpp"

// The headers that the usual names find must be those of the libraries that are loaded.
int main() {
  int runtime;
  OK(cudaRuntimeGetVersion(&runtime));
  expect_equal("CUDA's major version", runtime / 1000, CUDART_VERSION / 1000);
  expect_equal("cuDNN's version", cudnnGetVersion(), CUDNN_VERSION);
  const Convolution layer({2, 3, 9, 8}, 4, {3, 3, 1, 1, 1, 1});
  layer.expect_forward<float>("a convolution", layer.descriptor<float>());
}
