/* Added by buildcfg: the interface of cuDNN 1, on top of today's.
   It does nothing unless this is C++ and cudnn.h of version 6 or later has been included. */
#if !defined(BUILDCFG_CUDNN_VERSION_1_H) && defined(__cplusplus) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 6
#define BUILDCFG_CUDNN_VERSION_1_H

#include "cudnn_old_calls.h"

typedef cudnnTensorDescriptor_t cudnnTensor4dDescriptor_t;
typedef enum { CUDNN_RESULT_ACCUMULATE = 0, CUDNN_RESULT_NO_ACCUMULATE = 1 } cudnnAccumulateResult_t;

#define cudnnCreateTensor4dDescriptor cudnnCreateTensorDescriptor
#define cudnnDestroyTensor4dDescriptor cudnnDestroyTensorDescriptor
#define cudnnSetTensor4d cudnnSetTensor
#define cudnnSetFilterDescriptor cudnnSetFilter4dDescriptor
#define cudnnGetFilterDescriptor cudnnGetFilter4dDescriptor

extern "C++" {

namespace cudnn_1 {
typedef cudnnTensorDescriptor_t Shape;

/* A descriptor that cannot be read counts as float. The call that it is for then reports the fault. */
inline cudnnDataType_t type_of(Shape shape)
{
    cudnnDataType_t type = CUDNN_DATA_FLOAT;
    int rank, sizes[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
    cudnnGetTensorNdDescriptor(shape, CUDNN_DIM_MAX, &type, &rank, sizes, strides);
    return type;
}

/* cuDNN 1 stored a result or added it. Today that takes factors, which must be of the tensors' type. */
inline const void *factor(Shape shape, int value)
{
    static const float floats[] = {0, 1};
    static const double doubles[] = {0, 1};
    if (type_of(shape) == CUDNN_DATA_DOUBLE) return doubles + value;
    return floats + value;
}
inline const void *one(Shape shape) { return factor(shape, 1); }
inline const void *zero(Shape shape) { return factor(shape, 0); }
inline const void *kept(Shape shape, cudnnAccumulateResult_t how) { return factor(shape, how == CUDNN_RESULT_ACCUMULATE); }
}

inline cudnnStatus_t cudnnSetConvolutionDescriptor(cudnnConvolutionDescriptor_t convolution, cudnnTensorDescriptor_t x_shape,
                                                   cudnnFilterDescriptor_t, int pad_h, int pad_w, int stride_h,
                                                   int stride_w, int upscale_x, int upscale_y, cudnnConvolutionMode_t mode)
{
    /* Upscaling was never implemented, and today these two arguments mean dilation. */
    if (upscale_x != 1 || upscale_y != 1) return CUDNN_STATUS_NOT_SUPPORTED;
    return cudnnSetConvolution2dDescriptor(convolution, pad_h, pad_w, stride_h, stride_w, 1, 1, mode,
                                           cudnn_1::type_of(x_shape));
}

inline cudnnStatus_t cudnnSetPoolingDescriptor(cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t mode, int h, int w,
                                               int stride_h, int stride_w)
{
    return cudnnSetPooling2dDescriptor(pooling, mode, h, w, 0, 0, stride_h, stride_w);
}

inline cudnnStatus_t cudnnGetPoolingDescriptor(cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t *mode, int *h, int *w,
                                               int *stride_h, int *stride_w)
{
    int pad_h, pad_w;
    return cudnnGetPooling2dDescriptor(pooling, mode, h, w, &pad_h, &pad_w, stride_h, stride_w);
}

inline cudnnStatus_t cudnnTransformTensor4d(cudnnHandle_t handle, cudnnTensorDescriptor_t x_shape, const void *x,
                                            cudnnTensorDescriptor_t y_shape, void *y)
{
    return cudnnTransformTensor(handle, cudnn_1::one(y_shape), x_shape, x, cudnn_1::zero(y_shape), y_shape, y);
}

inline cudnnStatus_t cudnnAddTensor4d(cudnnHandle_t handle, cudnnAddMode_t mode, const void *alpha,
                                      cudnnTensorDescriptor_t x_shape, const void *x, cudnnTensorDescriptor_t y_shape,
                                      void *y)
{
    return cudnnAddTensor(handle, mode, alpha, x_shape, x, cudnn_1::one(y_shape), y_shape, y);
}

/* Implicit GEMM needs no workspace, and cuDNN 1 took none. */
inline cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, cudnnTensorDescriptor_t x_shape, const void *x,
                                             cudnnFilterDescriptor_t w_shape, const void *w,
                                             cudnnConvolutionDescriptor_t convolution,
                                             cudnnTensorDescriptor_t y_shape, void *y, cudnnAccumulateResult_t how)
{
    return cudnnConvolutionForward(handle, cudnn_1::one(y_shape), x_shape, x, w_shape, w, convolution,
                                   CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, 0, 0, cudnn_1::kept(y_shape, how), y_shape, y);
}

inline cudnnStatus_t cudnnConvolutionBackwardBias(cudnnHandle_t handle, cudnnTensorDescriptor_t dy_shape,
                                                  const void *dy, cudnnTensorDescriptor_t db_shape, void *db,
                                                  cudnnAccumulateResult_t how)
{
    return cudnnConvolutionBackwardBias(handle, cudnn_1::one(dy_shape), dy_shape, dy, cudnn_1::kept(dy_shape, how), db_shape, db);
}

inline cudnnStatus_t cudnnConvolutionBackwardFilter(cudnnHandle_t handle, cudnnTensorDescriptor_t x_shape,
                                                    const void *x, cudnnTensorDescriptor_t dy_shape, const void *dy,
                                                    cudnnConvolutionDescriptor_t convolution,
                                                    cudnnFilterDescriptor_t dw_shape, void *dw,
                                                    cudnnAccumulateResult_t how)
{
    return cudnnConvolutionBackwardFilter(handle, cudnn_1::one(dy_shape), x_shape, x, dy_shape, dy, convolution,
                                          cudnn_1::kept(dy_shape, how), dw_shape, dw);
}

inline cudnnStatus_t cudnnConvolutionBackwardData(cudnnHandle_t handle, cudnnFilterDescriptor_t w_shape,
                                                  const void *w, cudnnTensorDescriptor_t dy_shape, const void *dy,
                                                  cudnnConvolutionDescriptor_t convolution,
                                                  cudnnTensorDescriptor_t dx_shape, void *dx,
                                                  cudnnAccumulateResult_t how)
{
    return cudnnConvolutionBackwardData(handle, cudnn_1::one(dy_shape), w_shape, w, dy_shape, dy, convolution,
                                        cudnn_1::kept(dy_shape, how), dx_shape, dx);
}

inline cudnnStatus_t cudnnSoftmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                         cudnnSoftmaxMode_t mode, cudnnTensorDescriptor_t x_shape, const void *x,
                                         cudnnTensorDescriptor_t y_shape, void *y)
{
    return cudnnSoftmaxForward(handle, algorithm, mode, cudnn_1::one(y_shape), x_shape, x, cudnn_1::zero(y_shape), y_shape, y);
}

inline cudnnStatus_t cudnnSoftmaxBackward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm,
                                          cudnnSoftmaxMode_t mode, cudnnTensorDescriptor_t y_shape, const void *y,
                                          cudnnTensorDescriptor_t dy_shape, const void *dy,
                                          cudnnTensorDescriptor_t dx_shape, void *dx)
{
    return cudnnSoftmaxBackward(handle, algorithm, mode, cudnn_1::one(y_shape), y_shape, y, dy_shape, dy, cudnn_1::zero(y_shape),
                                dx_shape, dx);
}

inline cudnnStatus_t cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                         cudnnTensorDescriptor_t x_shape, const void *x,
                                         cudnnTensorDescriptor_t y_shape, void *y)
{
    return cudnnPoolingForward(handle, pooling, cudnn_1::one(y_shape), x_shape, x, cudnn_1::zero(y_shape), y_shape, y);
}

inline cudnnStatus_t cudnnPoolingBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t pooling,
                                          cudnnTensorDescriptor_t y_shape, const void *y,
                                          cudnnTensorDescriptor_t dy_shape, const void *dy,
                                          cudnnTensorDescriptor_t x_shape, const void *x,
                                          cudnnTensorDescriptor_t dx_shape, void *dx)
{
    return cudnnPoolingBackward(handle, pooling, cudnn_1::one(y_shape), y_shape, y, dy_shape, dy, x_shape, x, cudnn_1::zero(y_shape),
                                dx_shape, dx);
}

inline cudnnStatus_t cudnnActivationForward(cudnnHandle_t handle, cudnnActivationMode_t mode,
                                            cudnnTensorDescriptor_t x_shape, const void *x,
                                            cudnnTensorDescriptor_t y_shape, void *y)
{
    return cudnnActivationForward(handle, mode, cudnn_1::one(y_shape), x_shape, x, cudnn_1::zero(y_shape), y_shape, y);
}

inline cudnnStatus_t cudnnActivationBackward(cudnnHandle_t handle, cudnnActivationMode_t mode,
                                             cudnnTensorDescriptor_t y_shape, const void *y,
                                             cudnnTensorDescriptor_t dy_shape, const void *dy,
                                             cudnnTensorDescriptor_t x_shape, const void *x,
                                             cudnnTensorDescriptor_t dx_shape, void *dx)
{
    return cudnnActivationBackward(handle, mode, cudnn_1::one(y_shape), y_shape, y, dy_shape, dy, x_shape, x, cudnn_1::zero(y_shape),
                                   dx_shape, dx);
}

}
#endif
