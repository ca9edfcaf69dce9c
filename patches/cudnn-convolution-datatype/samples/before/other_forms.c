#include <cudnn.h>

void set_up(cudnnConvolutionDescriptor_t conv, const int *pads, const int *ones)
{
    cudnnSetConvolutionNdDescriptor(conv, 3, pads, ones, ones, CUDNN_CONVOLUTION);
    cudnnSetConvolution2dDescriptor_v4(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#if CUDNN_MAJOR == 6
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
#else
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION);
#endif
}
