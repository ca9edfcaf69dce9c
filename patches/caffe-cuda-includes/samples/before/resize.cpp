#define NO_GPU return 1
#include <cstddef>
#include <cublas_v2.h>  // For the kernels.
  #  include "thrust/device_vector.h"

int main() {
#ifndef CPU_ONLY
  cudaDeviceSynchronize();
#endif
}
