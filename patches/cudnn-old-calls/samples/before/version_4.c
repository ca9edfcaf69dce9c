#include <cudnn.h>

int describe(cudnnFilterDescriptor_t filter, cudnnPoolingDescriptor_t pooling, cudnnConvolutionDescriptor_t conv,
             int *n)
{
    const int sizes[] = {2, 3, 4, 5};
    cudnnDataType_t type;
    cudnnPoolingMode_t pool;
    cudnnConvolutionMode_t mode;
    int rank;
    return cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, 6, 7, 8, 9) ||
           cudnnGetFilterNdDescriptor(filter, 4, &type, &rank, n) ||
           cudnnSetFilterNdDescriptor_v3(filter, CUDNN_DATA_FLOAT, 4, sizes) ||
           cudnnGetFilter4dDescriptor(filter, &type, n + 4, n + 5, n + 6, n + 7) ||
           cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_AVERAGE, 6, 7, 1, 2, 3, 4) ||
           cudnnGetPoolingNdDescriptor(pooling, 2, &pool, &rank, n + 8, n + 10, n + 12) ||
           cudnnSetPoolingNdDescriptor_v4(pooling, pool, CUDNN_PROPAGATE_NAN, 2, sizes + 2, sizes, sizes + 1) ||
           cudnnGetPooling2dDescriptor_v3(pooling, &pool, n + 14, n + 15, n + 16, n + 17, n + 18, n + 19) ||
           cudnnSetConvolution2dDescriptor_v5(conv, 2, 3, 4, 5, 1, 1, CUDNN_CONVOLUTION, type) ||
           cudnnGetConvolution2dDescriptor(conv, n + 20, n + 21, n + 22, n + 23, n + 24, n + 25, &mode) ||
           cudnnGetConvolutionNdDescriptor_v2(conv, 2, &rank, n + 26, n + 28, n + 30, &mode);
}

int run(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, cudnnFilterDescriptor_t filter,
        cudnnConvolutionDescriptor_t conv, cudnnActivationDescriptor_t described, cudnnActivationMode_t kind, float *x)
{
    return cudnnAddTensor(handle, CUDNN_ADD_SAME_C, x, shape, x, x, shape, x) ||
           cudnnAddTensor(handle, x, shape, x, x, shape, x) ||
           cudnnActivationForward(handle, kind, x, shape, x, x, shape, x) ||
           cudnnActivationForward(handle, described, x, shape, x, x, shape, x) ||
           cudnnActivationBackward_v3(handle, CUDNN_ACTIVATION_RELU, x, shape, x, shape, x, shape, x, x, shape, x) ||
           cudnnConvolutionBackwardFilter_v2(handle, x, shape, x, shape, x, conv, x, filter, x) ||
           cudnnConvolutionBackwardData(handle, x, filter, x, shape, x, conv, x, shape, x);
}
