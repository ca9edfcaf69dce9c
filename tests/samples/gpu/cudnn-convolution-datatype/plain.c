#include <cudnn.h>

/* The patch takes the compute type from the filter's. */
int describe_in_c(cudnnFilterDescriptor_t filter, cudnnConvolutionDescriptor_t conv, const int *pads, const int *strides)
{
    const int ones[] = {1, 1};
    cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 4, 3, 3, 5);
    return cudnnSetConvolutionNdDescriptor(conv, 2, pads, strides, ones, CUDNN_CROSS_CORRELATION);
}
