#include <cudnn-5.1.h>  /* beside the system's own */
#include "cudnn_v5.h"
#include "../../cudnn-v4/include/cudnn.h"
#  include "/usr/local/cuda-8.0/include/cuda_runtime.h"
#include <C:\Program Files\NVIDIA GPU Computing Toolkit\CUDA\v8.0\include\vector_types.h>

int versions(int *runtime) { return cudaRuntimeGetVersion(runtime) + (int)cudnnGetVersion(); }
