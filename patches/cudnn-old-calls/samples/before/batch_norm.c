#include <cudnn.h>

int backward(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, char *x)
{
    return cudnnBatchNormalizationBackward(handle, CUDNN_BATCHNORM_SPATIAL, x, x + 1, shape, x + 2, shape, x + 3, shape,
                                           x + 4, shape, x + 5, x + 6, x + 7, .001, x + 8, x + 9);
}
