#include <cudnn.h>

int infer(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x, double epsilon)
{
    if (epsilon < CUDNN_BN_MIN_EPSILON) epsilon = CUDNN_BN_MIN_EPSILON;
    return cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                   x, x, epsilon);
}
