#ifdef CUDNN
#include <cudnn.h>

void add(cudnnHandle_t *handle, cudnnTensorDescriptor_t shape, float *x, float *y, int times)
{
    float one = 1;
    cudnnStatus_t unread;
    int i;
    if (!*handle) cudnnCreate(handle);
    unread = cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 2, 3, 4);
    for (i = 0; i < times; ++i)
        cudnnAddTensor(*handle, &one, shape, x,
                       &one, shape, y);  /* y += x */
    switch (times) {
    case 0: cudnnScaleTensor(*handle, shape, y, &one);
    }
#if CUDNN_MAJOR >= 7
    cudnnSoftmaxForward(*handle, CUDNN_SOFTMAX_LOG, CUDNN_SOFTMAX_MODE_CHANNEL, &one, shape, x, &one, shape, y);
#else
    cudnnSoftmaxForward(*handle, CUDNN_SOFTMAX_FAST, CUDNN_SOFTMAX_MODE_CHANNEL, &one, shape, x, &one, shape, y);
#endif
    cudnnDestroyTensorDescriptor(shape);
}
#endif
