/* A 3x3 convolution that reads no status. */
#include <stdlib.h>
#include "network.h"

static cudnnHandle_t cudnn_handle(void)
{
    static cudnnHandle_t handle;
    if (!handle) cudnnCreate(&handle);
    return handle;
}

float *cuda_make_array(float *values, size_t count)
{
    void *array;
    if (values || cudaMalloc(&array, count * sizeof(float))) abort();
    return array;
}

void cuda_free(float *array)
{
    if (cudaFree(array)) abort();
}

static size_t needed_bytes(layer l)
{
    size_t forward = 0, backward = 0;
    if (!l.conv) return 0;
    cudnnGetConvolutionForwardWorkspaceSize(cudnn_handle(), l.src, l.filter, l.conv, l.dst, l.fw_algo, &forward);
    cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn_handle(), l.filter, l.dst, l.conv, l.src, l.bd_algo, &backward);
    return forward > backward ? forward : backward;
}

void choose_algorithms(layer *l)
{
    cudnnSetTensor4dDescriptor(l->src, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, l->batch, l->c, l->h, l->w);
    cudnnSetTensor4dDescriptor(l->dst, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, l->batch, l->n, l->h, l->w);
    cudnnSetFilter4dDescriptor(l->filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, l->n, l->c, 3, 3);
    cudnnSetConvolution2dDescriptor(l->conv, 1, 1, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    cudnnGetConvolutionForwardAlgorithm(cudnn_handle(), l->src, l->filter, l->conv, l->dst,
                                        CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, 1 << 28, &l->fw_algo);
    cudnnGetConvolutionBackwardDataAlgorithm(cudnn_handle(), l->filter, l->dst, l->conv, l->src,
                                             CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT, 1 << 28, &l->bd_algo);
}

/* A layer for the CPU has no descriptors. */
layer make_layer(int batch, int c, int h, int w, int n, int on_gpu)
{
    layer l = {batch, c, h, w, n};
    if (!on_gpu) return l;
    cudnnCreateTensorDescriptor(&l.src);
    cudnnCreateTensorDescriptor(&l.dst);
    cudnnCreateFilterDescriptor(&l.filter);
    cudnnCreateConvolutionDescriptor(&l.conv);
    choose_algorithms(&l);
    l.workspace_size = needed_bytes(l);
    return l;
}

void forward_layer(layer l, network net, const float *x, const float *weights, float *y)
{
    float one = 1, zero = 0;
    cudnnConvolutionForward(cudnn_handle(), &one, l.src, x, l.filter, weights, l.conv, l.fw_algo, net.workspace,
                            l.workspace_size, &zero, l.dst, y);
}

void backward_layer(layer l, network net, const float *dy, const float *weights, float *dx)
{
    float one = 1, zero = 0;
    cudnnConvolutionBackwardData(cudnn_handle(), &one, l.filter, weights, l.dst, dy, l.conv, l.bd_algo, net.workspace,
                                 l.workspace_size, &zero, l.src, dx);
}
