/* Added by buildcfg: calls as cuDNN 2 to 6 had them, on top of today's. C++ gets overloads, and C gets
   macros that choose by the arguments. It does nothing unless cudnn.h of version 6 or later has been included. */
#if !defined(BUILDCFG_CUDNN_OLD_CALLS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 6
#define BUILDCFG_CUDNN_OLD_CALLS_H

/* Defines an old form as buildcfg_NAME, and in C++ as an overload of NAME too. The body follows. */
#ifdef __cplusplus
#define BUILDCFG_CUDNN_OLD(name, parameters, arguments)                        \
    inline cudnnStatus_t buildcfg_##name parameters;                           \
    inline cudnnStatus_t name parameters { return buildcfg_##name arguments; } \
    inline cudnnStatus_t buildcfg_##name parameters
extern "C++" {
#else
#define BUILDCFG_CUDNN_OLD(name, parameters, arguments) static __inline cudnnStatus_t buildcfg_##name parameters
#endif

/* Filters were always NCHW. */
BUILDCFG_CUDNN_OLD(cudnnSetFilter4dDescriptor,
                   (cudnnFilterDescriptor_t filter, cudnnDataType_t type, int k, int c, int h, int w),
                   (filter, type, k, c, h, w))
{
    return cudnnSetFilter4dDescriptor(filter, type, CUDNN_TENSOR_NCHW, k, c, h, w);
}

BUILDCFG_CUDNN_OLD(cudnnGetFilter4dDescriptor,
                   (cudnnFilterDescriptor_t filter, cudnnDataType_t *type, int *k, int *c, int *h, int *w),
                   (filter, type, k, c, h, w))
{
    cudnnTensorFormat_t format;
    return cudnnGetFilter4dDescriptor(filter, type, &format, k, c, h, w);
}

BUILDCFG_CUDNN_OLD(cudnnSetFilterNdDescriptor,
                   (cudnnFilterDescriptor_t filter, cudnnDataType_t type, int rank, const int sizes[]),
                   (filter, type, rank, sizes))
{
    return cudnnSetFilterNdDescriptor(filter, type, CUDNN_TENSOR_NCHW, rank, sizes);
}

BUILDCFG_CUDNN_OLD(cudnnGetFilterNdDescriptor,
                   (cudnnFilterDescriptor_t filter, int room, cudnnDataType_t *type, int *rank, int sizes[]),
                   (filter, room, type, rank, sizes))
{
    cudnnTensorFormat_t format;
    return cudnnGetFilterNdDescriptor(filter, room, type, &format, rank, sizes);
}

BUILDCFG_CUDNN_OLD(cudnnGetConvolution2dDescriptor,
                   (cudnnConvolutionDescriptor_t convolution, int *pad_h, int *pad_w, int *stride_h, int *stride_w,
                    int *dilation_h, int *dilation_w, cudnnConvolutionMode_t *mode),
                   (convolution, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w, mode))
{
    cudnnDataType_t type;
    return cudnnGetConvolution2dDescriptor(convolution, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w,
                                           mode, &type);
}

BUILDCFG_CUDNN_OLD(cudnnGetConvolutionNdDescriptor,
                   (cudnnConvolutionDescriptor_t convolution, int room, int *rank, int padding[], int strides[],
                    int dilations[], cudnnConvolutionMode_t *mode),
                   (convolution, room, rank, padding, strides, dilations, mode))
{
    cudnnDataType_t type;
    return cudnnGetConvolutionNdDescriptor(convolution, room, rank, padding, strides, dilations, mode, &type);
}

/* NaNs are passed on, here and in activations, so that a net which has diverged shows it. */
BUILDCFG_CUDNN_OLD(cudnnSetPooling2dDescriptor,
                   (cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t mode, int h, int w, int pad_h, int pad_w,
                    int stride_h, int stride_w),
                   (pooling, mode, h, w, pad_h, pad_w, stride_h, stride_w))
{
    return cudnnSetPooling2dDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, h, w, pad_h, pad_w, stride_h, stride_w);
}

BUILDCFG_CUDNN_OLD(cudnnGetPooling2dDescriptor,
                   (cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t *mode, int *h, int *w, int *pad_h,
                    int *pad_w, int *stride_h, int *stride_w),
                   (pooling, mode, h, w, pad_h, pad_w, stride_h, stride_w))
{
    cudnnNanPropagation_t nans;
    return cudnnGetPooling2dDescriptor(pooling, mode, &nans, h, w, pad_h, pad_w, stride_h, stride_w);
}

BUILDCFG_CUDNN_OLD(cudnnSetPoolingNdDescriptor,
                   (cudnnPoolingDescriptor_t pooling, cudnnPoolingMode_t mode, int rank, const int window[],
                    const int padding[], const int strides[]),
                   (pooling, mode, rank, window, padding, strides))
{
    return cudnnSetPoolingNdDescriptor(pooling, mode, CUDNN_PROPAGATE_NAN, rank, window, padding, strides);
}

BUILDCFG_CUDNN_OLD(cudnnGetPoolingNdDescriptor,
                   (cudnnPoolingDescriptor_t pooling, int room, cudnnPoolingMode_t *mode, int *rank, int window[],
                    int padding[], int strides[]),
                   (pooling, room, mode, rank, window, padding, strides))
{
    cudnnNanPropagation_t nans;
    return cudnnGetPoolingNdDescriptor(pooling, room, mode, &nans, rank, window, padding, strides);
}

/* The mode had to agree with the shape of the addend, which now decides alone. */
typedef enum {
    CUDNN_ADD_IMAGE = 0, CUDNN_ADD_SAME_HW = 0, CUDNN_ADD_FEATURE_MAP = 1, CUDNN_ADD_SAME_CHW = 1,
    CUDNN_ADD_SAME_C = 2, CUDNN_ADD_FULL_TENSOR = 3
} cudnnAddMode_t;

BUILDCFG_CUDNN_OLD(cudnnAddTensor,
                   (cudnnHandle_t handle, cudnnAddMode_t mode, const void *alpha, cudnnTensorDescriptor_t addend_shape,
                    const void *addend, const void *beta, cudnnTensorDescriptor_t sum_shape, void *sum),
                   (handle, mode, alpha, addend_shape, addend, beta, sum_shape, sum))
{
    (void)mode;
    return cudnnAddTensor(handle, alpha, addend_shape, addend, beta, sum_shape, sum);
}

/* The old backward calls took no workspace. Algorithm 0 seldom wants one, and then gets it for the call. */
BUILDCFG_CUDNN_OLD(cudnnConvolutionBackwardFilter,
                   (cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t x_shape, const void *x,
                    cudnnTensorDescriptor_t dy_shape, const void *dy, cudnnConvolutionDescriptor_t convolution,
                    const void *beta, cudnnFilterDescriptor_t dw_shape, void *dw),
                   (handle, alpha, x_shape, x, dy_shape, dy, convolution, beta, dw_shape, dw))
{
    const cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
    void *space = 0;
    size_t bytes = 0;
    cudnnStatus_t status = cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, x_shape, dy_shape, convolution,
                                                                          dw_shape, algorithm, &bytes);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    if (bytes && cudaMalloc(&space, bytes) != cudaSuccess) return CUDNN_STATUS_ALLOC_FAILED;
    status = cudnnConvolutionBackwardFilter(handle, alpha, x_shape, x, dy_shape, dy, convolution, algorithm, space,
                                            bytes, beta, dw_shape, dw);
    if (space) cudaFree(space);
    return status;
}

BUILDCFG_CUDNN_OLD(cudnnConvolutionBackwardData,
                   (cudnnHandle_t handle, const void *alpha, cudnnFilterDescriptor_t w_shape, const void *w,
                    cudnnTensorDescriptor_t dy_shape, const void *dy, cudnnConvolutionDescriptor_t convolution,
                    const void *beta, cudnnTensorDescriptor_t dx_shape, void *dx),
                   (handle, alpha, w_shape, w, dy_shape, dy, convolution, beta, dx_shape, dx))
{
    const cudnnConvolutionBwdDataAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_DATA_ALGO_0;
    void *space = 0;
    size_t bytes = 0;
    cudnnStatus_t status = cudnnGetConvolutionBackwardDataWorkspaceSize(handle, w_shape, dy_shape, convolution,
                                                                        dx_shape, algorithm, &bytes);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    if (bytes && cudaMalloc(&space, bytes) != cudaSuccess) return CUDNN_STATUS_ALLOC_FAILED;
    status = cudnnConvolutionBackwardData(handle, alpha, w_shape, w, dy_shape, dy, convolution, algorithm, space,
                                          bytes, beta, dx_shape, dx);
    if (space) cudaFree(space);
    return status;
}

BUILDCFG_CUDNN_OLD(cudnnActivationForward,
                   (cudnnHandle_t handle, cudnnActivationMode_t mode, const void *alpha,
                    cudnnTensorDescriptor_t x_shape, const void *x, const void *beta,
                    cudnnTensorDescriptor_t y_shape, void *y),
                   (handle, mode, alpha, x_shape, x, beta, y_shape, y))
{
    cudnnActivationDescriptor_t activation;
    cudnnStatus_t status = cudnnCreateActivationDescriptor(&activation);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    status = cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0.0);
    if (status == CUDNN_STATUS_SUCCESS)
        status = cudnnActivationForward(handle, activation, alpha, x_shape, x, beta, y_shape, y);
    cudnnDestroyActivationDescriptor(activation);
    return status;
}

BUILDCFG_CUDNN_OLD(cudnnActivationBackward,
                   (cudnnHandle_t handle, cudnnActivationMode_t mode, const void *alpha,
                    cudnnTensorDescriptor_t y_shape, const void *y, cudnnTensorDescriptor_t dy_shape, const void *dy,
                    cudnnTensorDescriptor_t x_shape, const void *x, const void *beta,
                    cudnnTensorDescriptor_t dx_shape, void *dx),
                   (handle, mode, alpha, y_shape, y, dy_shape, dy, x_shape, x, beta, dx_shape, dx))
{
    cudnnActivationDescriptor_t activation;
    cudnnStatus_t status = cudnnCreateActivationDescriptor(&activation);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    status = cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0.0);
    if (status == CUDNN_STATUS_SUCCESS)
        status = cudnnActivationBackward(handle, activation, alpha, y_shape, y, dy_shape, dy, x_shape, x, beta,
                                         dx_shape, dx);
    cudnnDestroyActivationDescriptor(activation);
    return status;
}

/* Before 4.0.5, alpha and beta blended dx alone, so the gradients of scale and bias are stored as they are.
   cuDNN reads the factors as doubles if the tensors are, and otherwise as floats. */
BUILDCFG_CUDNN_OLD(cudnnBatchNormalizationBackward,
                   (cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
                    cudnnTensorDescriptor_t x_shape, const void *x, cudnnTensorDescriptor_t dy_shape, const void *dy,
                    cudnnTensorDescriptor_t dx_shape, void *dx, cudnnTensorDescriptor_t scale_shape,
                    const void *scale, void *dscale, void *dbias, double epsilon, const void *mean,
                    const void *inverse_deviation),
                   (handle, mode, alpha, beta, x_shape, x, dy_shape, dy, dx_shape, dx, scale_shape, scale, dscale,
                    dbias, epsilon, mean, inverse_deviation))
{
    const float floats[] = {1, 0};
    const double doubles[] = {1, 0};
    const void *one = floats, *zero = floats + 1;
    int rank, sizes[CUDNN_DIM_MAX], strides[CUDNN_DIM_MAX];
    cudnnDataType_t type;
    cudnnStatus_t status = cudnnGetTensorNdDescriptor(x_shape, CUDNN_DIM_MAX, &type, &rank, sizes, strides);
    if (status != CUDNN_STATUS_SUCCESS) return status;
    if (type == CUDNN_DATA_DOUBLE) {
        one = doubles;
        zero = doubles + 1;
    }
    return cudnnBatchNormalizationBackward(handle, mode, alpha, beta, one, zero, x_shape, x, dy_shape, dy, dx_shape,
                                           dx, scale_shape, scale, dscale, dbias, epsilon, mean, inverse_deviation);
}

#undef BUILDCFG_CUDNN_OLD

#ifdef __cplusplus
}
#else
/* BUILDCFG_CUDNN_CALL counts the arguments, and calls NAME if they are as many as it takes today, else the old
   form. The _EXPAND is for MSVC, which would pass __VA_ARGS__ on as one argument. */
#define BUILDCFG_CUDNN_EXPAND(text) text
#define BUILDCFG_CUDNN_20TH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, count, ...) count
#define BUILDCFG_CUDNN_COUNT(...) \
    BUILDCFG_CUDNN_EXPAND(BUILDCFG_CUDNN_20TH(__VA_ARGS__, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0))
#define BUILDCFG_CUDNN_CALL(name, today, ...) \
    _Generic((char (*)[BUILDCFG_CUDNN_COUNT(__VA_ARGS__)])0, char (*)[today]: name, default: buildcfg_##name)(__VA_ARGS__)

#define cudnnSetFilter4dDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnSetFilter4dDescriptor, 7, __VA_ARGS__)
#define cudnnGetFilter4dDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetFilter4dDescriptor, 7, __VA_ARGS__)
#define cudnnSetFilterNdDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnSetFilterNdDescriptor, 5, __VA_ARGS__)
#define cudnnGetFilterNdDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetFilterNdDescriptor, 6, __VA_ARGS__)
#define cudnnGetConvolution2dDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetConvolution2dDescriptor, 9, __VA_ARGS__)
#define cudnnGetConvolutionNdDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetConvolutionNdDescriptor, 8, __VA_ARGS__)
#define cudnnSetPooling2dDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnSetPooling2dDescriptor, 9, __VA_ARGS__)
#define cudnnGetPooling2dDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetPooling2dDescriptor, 9, __VA_ARGS__)
#define cudnnSetPoolingNdDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnSetPoolingNdDescriptor, 7, __VA_ARGS__)
#define cudnnGetPoolingNdDescriptor(...) BUILDCFG_CUDNN_CALL(cudnnGetPoolingNdDescriptor, 8, __VA_ARGS__)
#define cudnnAddTensor(...) BUILDCFG_CUDNN_CALL(cudnnAddTensor, 7, __VA_ARGS__)
#define cudnnConvolutionBackwardFilter(...) BUILDCFG_CUDNN_CALL(cudnnConvolutionBackwardFilter, 13, __VA_ARGS__)
#define cudnnConvolutionBackwardData(...) BUILDCFG_CUDNN_CALL(cudnnConvolutionBackwardData, 13, __VA_ARGS__)
#define cudnnBatchNormalizationBackward(...) BUILDCFG_CUDNN_CALL(cudnnBatchNormalizationBackward, 19, __VA_ARGS__)

/* An activation's mode became a descriptor, so here the type decides. */
#define BUILDCFG_CUDNN_ACTIVATE(name, how) _Generic((how), cudnnActivationDescriptor_t: name, default: buildcfg_##name)
#define cudnnActivationForward(handle, how, ...) BUILDCFG_CUDNN_ACTIVATE(cudnnActivationForward, how)(handle, how, __VA_ARGS__)
#define cudnnActivationBackward(handle, how, ...) BUILDCFG_CUDNN_ACTIVATE(cudnnActivationBackward, how)(handle, how, __VA_ARGS__)
#endif

/* While two forms of a call were about, each also had a numbered name. The arguments tell which is meant. */
#define cudnnAddTensor_v2 cudnnAddTensor
#define cudnnAddTensor_v3 cudnnAddTensor
#define cudnnConvolutionBackwardFilter_v2 cudnnConvolutionBackwardFilter
#define cudnnConvolutionBackwardFilter_v3 cudnnConvolutionBackwardFilter
#define cudnnConvolutionBackwardData_v2 cudnnConvolutionBackwardData
#define cudnnConvolutionBackwardData_v3 cudnnConvolutionBackwardData
#define cudnnGetConvolutionNdDescriptor_v2 cudnnGetConvolutionNdDescriptor
#define cudnnGetConvolutionNdDescriptor_v3 cudnnGetConvolutionNdDescriptor
#define cudnnSetConvolutionNdDescriptor_v3 cudnnSetConvolutionNdDescriptor
#define cudnnSetFilter4dDescriptor_v3 cudnnSetFilter4dDescriptor
#define cudnnSetFilter4dDescriptor_v4 cudnnSetFilter4dDescriptor
#define cudnnGetFilter4dDescriptor_v3 cudnnGetFilter4dDescriptor
#define cudnnGetFilter4dDescriptor_v4 cudnnGetFilter4dDescriptor
#define cudnnSetFilterNdDescriptor_v3 cudnnSetFilterNdDescriptor
#define cudnnSetFilterNdDescriptor_v4 cudnnSetFilterNdDescriptor
#define cudnnGetFilterNdDescriptor_v3 cudnnGetFilterNdDescriptor
#define cudnnGetFilterNdDescriptor_v4 cudnnGetFilterNdDescriptor
#define cudnnSetPooling2dDescriptor_v3 cudnnSetPooling2dDescriptor
#define cudnnSetPooling2dDescriptor_v4 cudnnSetPooling2dDescriptor
#define cudnnGetPooling2dDescriptor_v3 cudnnGetPooling2dDescriptor
#define cudnnGetPooling2dDescriptor_v4 cudnnGetPooling2dDescriptor
#define cudnnSetPoolingNdDescriptor_v3 cudnnSetPoolingNdDescriptor
#define cudnnSetPoolingNdDescriptor_v4 cudnnSetPoolingNdDescriptor
#define cudnnGetPoolingNdDescriptor_v3 cudnnGetPoolingNdDescriptor
#define cudnnGetPoolingNdDescriptor_v4 cudnnGetPoolingNdDescriptor
#define cudnnActivationForward_v3 cudnnActivationForward
#define cudnnActivationForward_v4 cudnnActivationForward
#define cudnnActivationBackward_v3 cudnnActivationBackward
#define cudnnActivationBackward_v4 cudnnActivationBackward
#define cudnnGetConvolution2dDescriptor_v4 cudnnGetConvolution2dDescriptor
#define cudnnGetConvolution2dDescriptor_v5 cudnnGetConvolution2dDescriptor
#define cudnnSetConvolution2dDescriptor_v5 cudnnSetConvolution2dDescriptor

/* Its name before a second kind of average, which leaves the padding out, was added. */
#define CUDNN_POOLING_AVERAGE CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING

#endif
