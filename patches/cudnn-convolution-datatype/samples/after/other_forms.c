#include <cudnn.h>

void set_up(cudnnConvolutionDescriptor_t conv, const int *pads, const int *ones)
{
#if CUDNN_MAJOR >= 6
    cudnnSetConvolutionNdDescriptor(conv, 3, pads, ones, ones, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#else
    cudnnSetConvolutionNdDescriptor(conv, 3, pads, ones, ones, CUDNN_CONVOLUTION);
#endif
#if CUDNN_MAJOR >= 6
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#else
    cudnnSetConvolution2dDescriptor_v4(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#endif
#if CUDNN_MAJOR == 6
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#else
#if CUDNN_MAJOR >= 6
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#else
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#endif
#endif
}
