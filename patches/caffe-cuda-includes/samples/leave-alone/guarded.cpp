#define NO_GPU return 1
#ifdef CPU_ONLY
#include <cstddef>
#else
#include <cuda_runtime.h>
#endif
#ifdef USE_CUDNN
#include <cudnn.h>
#endif
// #include <curand.h>
