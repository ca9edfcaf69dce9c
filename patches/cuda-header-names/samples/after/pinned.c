#include <cudnn.h>  /* beside the system's own */
#include <cudnn.h>
#include <cudnn.h>
#  include <cuda_runtime.h>
#include <vector_types.h>

int versions(int *runtime) { return cudaRuntimeGetVersion(runtime) + (int)cudnnGetVersion(); }
