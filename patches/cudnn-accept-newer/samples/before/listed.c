#include <cudnn.h>

#if CUDNN_MAJOR == 6
static const int has_groups = 0;
#elif CUDNN_MAJOR == 7
static const int has_groups = 1;
#else
#error "Use cuDNN 6 or 7"
#endif

void describe(cudnnConvolutionDescriptor_t conv)
{
#if CUDNN_MAJOR < 6
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#elif (CUDNN_MAJOR == 6)
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#endif
#if defined(CUDNN_MAJOR) && (CUDNN_MAJOR >= 7) && (CUDNN_MINOR >= 2)
    cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION);
#endif
}
