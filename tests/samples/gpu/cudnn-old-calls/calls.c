/* Compiled as C, which gets the header's macros, and included in compare.cpp, which gets its overloads. */
#include <cudnn.h>

#include "calls.h"

#define TRY(call) do { int status = (call); if (status) return status; } while (0)

static int add_bias(struct Context c, Tensor bias_shape, const void *bias, Tensor shape, void *sum)
{
    return cudnnAddTensor(c.handle, CUDNN_ADD_SAME_C, c.one, bias_shape, bias, c.one, shape, sum);
}

static int gradients(struct Context c, const int w_sizes[4], cudnnConvolutionDescriptor_t conv, Tensor x_shape,
                     const void *x, const void *w, Tensor y_shape, const void *dy, void *dx, void *dw)
{
    cudnnFilterDescriptor_t w_shape, dw_shape;
    TRY(cudnnCreateFilterDescriptor(&w_shape));
    TRY(cudnnCreateFilterDescriptor(&dw_shape));
    TRY(cudnnSetFilter4dDescriptor(w_shape, c.type, w_sizes[0], w_sizes[1], w_sizes[2], w_sizes[3]));
    TRY(cudnnSetFilterNdDescriptor_v3(dw_shape, c.type, 4, w_sizes));
    TRY(cudnnConvolutionBackwardData(c.handle, c.one, w_shape, w, y_shape, dy, conv, c.zero, x_shape, dx));
    return cudnnConvolutionBackwardFilter_v2(c.handle, c.one, x_shape, x, y_shape, dy, conv, c.one, dw_shape, dw);
}

static int pool(struct Context c, Tensor x_shape, const void *x, Tensor y_shape, void *y, const void *dy, void *dx)
{
    cudnnPoolingDescriptor_t pooling;
    TRY(cudnnCreatePoolingDescriptor(&pooling));
    TRY(cudnnSetPooling2dDescriptor(pooling, CUDNN_POOLING_AVERAGE, 3, 2, 1, 0, 2, 1));
    TRY(cudnnPoolingForward(c.handle, pooling, c.one, x_shape, x, c.zero, y_shape, y));
    return cudnnPoolingBackward(c.handle, pooling, c.one, y_shape, y, y_shape, dy, x_shape, x, c.zero, x_shape, dx);
}

static int activate(struct Context c, Tensor shape, const void *x, void *y, const void *dy, void *dx)
{
    TRY(cudnnActivationForward(c.handle, CUDNN_ACTIVATION_TANH, c.one, shape, x, c.zero, shape, y));
    return cudnnActivationBackward(c.handle, CUDNN_ACTIVATION_TANH, c.one, shape, y, shape, dy, shape, x, c.zero, shape, dx);
}

static int normalize_backward(struct Context c, Tensor shape, const void *x, const void *dy, void *dx,
                              Tensor scale_shape, const void *scale, void *dscale, void *dbias, double epsilon)
{
    return cudnnBatchNormalizationBackward(c.handle, CUDNN_BATCHNORM_SPATIAL, c.one, c.one, shape, x, shape, dy, shape,
                                           dx, scale_shape, scale, dscale, dbias, epsilon, 0, 0);
}

#ifdef __cplusplus
const Calls in_cpp =
#else
const struct Calls in_c =
#endif
    {add_bias, gradients, pool, activate, normalize_backward};
