#include <cudnn.h>

void square_and_subtract(float *deviations, double amount);

int infer(cudnnHandle_t handle, cudnnTensorDescriptor_t shape, float *x, float *deviations)
{
    square_and_subtract(deviations, CUDNN_BN_MIN_EPSILON);
    return cudnnBatchNormalizationForwardInference(handle, CUDNN_BATCHNORM_SPATIAL, x, x, shape, x, shape, x, shape, x, x,
                                                   x, deviations, CUDNN_BN_MIN_EPSILON);
}
