#include <cudnn.h>

int infer(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x)
{
    return cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                   x, x, 1e-5 /* the least */);
}

int train(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x)
{
    const double epsilon = 1e-5;
    return cudnnBatchNormalizationForwardTraining(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                  0.1, x, x, epsilon, x, x);
}
