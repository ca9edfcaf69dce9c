#ifdef CUDNN
#include <cudnn.h>
#include "../buildcfg_compat/cudnn_status.h"

void add(cudnnHandle_t *handle, cudnnTensorDescriptor_t shape, float *x, float *y, int times)
{
    float one = 1;
    cudnnStatus_t unread;
    int i;
    if (!*handle) BUILDCFG_CUDNN_WARN(cudnnCreate(handle));
    unread = BUILDCFG_CUDNN_CHECK_SET(cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, 4));
    for (i = 0; i < times; ++i)
        BUILDCFG_CUDNN_CHECK(cudnnAddTensor(*handle, &one, shape, x,
                       &one, shape, y));  /* y += x */
    switch (times) {
    case 0: BUILDCFG_CUDNN_CHECK(cudnnScaleTensor(*handle, shape, y, &one));
    }
#if CUDNN_MAJOR >= 7
    BUILDCFG_CUDNN_CHECK(cudnnSoftmaxForward(*handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, &one, shape, x, &one, shape, y));
#else
    BUILDCFG_CUDNN_CHECK(cudnnSoftmaxForward(*handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, &one, shape, x, &one, shape, y));
#endif
    cudnnDestroyTensorDescriptor(shape);
}
#endif
