/* Descriptor calls that fail, as darknet forks make them. They need no GPU. */
#include <stdio.h>
#include <cudnn.h>

int main(void)
{
    cudnnTensorDescriptor_t never_made = 0, made;
    cudnnCreateTensorDescriptor(&made);
    cudnnSetTensor4dDescriptor(never_made, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, 4);
    cudnnSetTensor4dDescriptor(made, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 0, 0, 0);
    cudnnSetConvolutionGroupCount(0, 1);
    puts("harmless");
    cudnnSetTensor4dDescriptor(made, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 64, 1024, 608, 608);
    return 0;
}
