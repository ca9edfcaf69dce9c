#include <cudnn.h>

int infer(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x)
{
    return cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                   x, x, CUDNN_BN_MIN_EPSILON /* the least */);
}

int train(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x)
{
    const double epsilon = CUDNN_BN_MIN_EPSILON;
    return cudnnBatchNormalizationForwardTraining(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                  0.1, x, x, epsilon, x, x);
}
