#include <cublas_v2.h>
#include <cudnn.h>
#include <cudnn_version.h>

#include "caffe/util/cudnn.hpp"
#include "layers/cudnn.h"
// #include <cudnn-5.1.h>
#if 0
#include <cudnn-4.h>
#endif
