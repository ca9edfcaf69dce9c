#include <cudnn.h>

#if CUDNN_MAJOR < 5
#error "Too old"
#endif

void describe(cudnnConvolutionDescriptor_t conv)
{
#if CUDNN_MAJOR == 7
    cudnnSetConvolutionMathType(conv, CUDNN_DEFAULT_MATH);
#endif
#if CUDNN_MAJOR == 5
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#else
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#endif
}
