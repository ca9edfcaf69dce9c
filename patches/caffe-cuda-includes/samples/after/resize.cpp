#define NO_GPU return 1
#include <cstddef>
#ifndef CPU_ONLY
#include <cublas_v2.h>  // For the kernels.
#endif
#ifndef CPU_ONLY
  #  include "thrust/device_vector.h"
#endif

int main() {
#ifndef CPU_ONLY
  cudaDeviceSynchronize();
#endif
}
