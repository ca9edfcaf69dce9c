/* Asks for algorithms as a fork written for cuDNN 7 does. It is C and C++ alike. The argument names the scenario. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <cudnn.h>

/* The simulated machine has one GPU. */
static int device;
#define cudaGetDevice(result) (*(result) = device, cudaSuccess)
#include <limits.h> /* The added header goes below the last include. */

#define OK(call) do { if (call) exit(3); } while (0)

typedef struct { int n, c, size, gap, kernel, pad, stride, dilation, groups, type, compute, format, mode, math; } form;
typedef struct { cudnnTensorDescriptor_t x, y; cudnnFilterDescriptor_t w; cudnnConvolutionDescriptor_t d; } conv;

static const form usual = {2, 4, 9, 0, 3, 1, 1, 1, 1, CUDNN_DATA_HALF, CUDNN_DATA_FLOAT, 0, 0, 0};
static cudnnHandle_t handle;

static conv describe(form f)
{
    conv it;
    cudnnDataType_t type = (cudnnDataType_t)f.type;
    int plane = f.size * f.size, out = (f.size + 2 * f.pad - f.dilation * (f.kernel - 1) - 1) / f.stride + 1;
    OK(cudnnCreateTensorDescriptor(&it.x) || cudnnCreateTensorDescriptor(&it.y));
    OK(cudnnCreateFilterDescriptor(&it.w) || cudnnCreateConvolutionDescriptor(&it.d));
    OK(cudnnSetTensor4dDescriptorEx(it.x, type, f.n, f.c, f.size, f.size, f.c * plane + f.gap, plane, f.size, 1));
    OK(cudnnSetTensor4dDescriptor(it.y, CUDNN_TENSOR_NCHW, type, f.n, 4, out, out));
    OK(cudnnSetFilter4dDescriptor(it.w, type, (cudnnTensorFormat_t)f.format, 4, f.c / f.groups, f.kernel, f.kernel));
    OK(cudnnSetConvolution2dDescriptor(it.d, f.pad, f.pad, f.stride, f.stride, f.dilation, f.dilation,
                                       (cudnnConvolutionMode_t)f.mode, (cudnnDataType_t)f.compute));
    OK(cudnnSetConvolutionGroupCount(it.d, f.groups) || cudnnSetConvolutionMathType(it.d, (cudnnMathType_t)f.math));
    return it;
}

static size_t size_of(conv it, cudnnConvolutionFwdAlgo_t algorithm)
{
    size_t size;
    OK(cudnnGetConvolutionForwardWorkspaceSize(handle, it.x, it.w, it.d, it.y, algorithm, &size));
    return size;
}

static cudnnConvolutionFwdAlgo_t choose(conv it, cudnnConvolutionFwdPreference_t preference, size_t limit)
{
    cudnnConvolutionFwdAlgo_t algorithm;
    OK(cudnnGetConvolutionForwardAlgorithm(handle, it.x, it.w, it.d, it.y, preference, limit, &algorithm));
    return algorithm;
}

static cudnnConvolutionFwdAlgo_t fastest(conv it) { return choose(it, CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, 0); }

static void limits(void)
{
    conv it = describe(usual);
    size_t most = size_of(it, fastest(it));
    printf("%d %d %d %d\n", fastest(it), choose(it, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, most),
           choose(it, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, most - 1),
           choose(it, CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, most));
}

/* Asks three times about the usual form, about each that differs from it in one respect, and on another GPU. */
static void variations(void)
{
    const form other = {3, 8, 11, 16, 5, 2, 2, 2, 2, CUDNN_DATA_FLOAT, CUDNN_DATA_HALF, 1, 1, 1};
    size_t round, field;
    for (round = 0; round < 3; ++round) {
        for (field = 0; field < sizeof(form); field += sizeof(int)) {
            form changed = usual;
            memcpy((char *)&changed + field, (const char *)&other + field, sizeof(int));
            fastest(describe(changed));
        }
        for (device = 0; device < 2; ++device) fastest(describe(usual));
        device = 0;
    }
}

/* More batch sizes than are remembered. The workspace grows with each, so a mixed-up answer shows. */
static void *many(void *first)
{
    form f = usual;
    size_t before = 0;
    for (f.n = 1 + (first != 0); f.n < 3000; ++f.n) {
        conv it = describe(f);
        size_t size = size_of(it, fastest(it));
        OK(size <= before);
        before = size;
    }
    return 0;
}

static void threads(void)
{
    pthread_t other;
    OK(pthread_create(&other, 0, many, &handle));
    many(0);
    OK(pthread_join(other, 0));
}

/* As Caffe's Reshape does, asks about all three passes. Then it runs them, and prints which succeeded. */
static void passes(void)
{
    conv it = describe(usual);
    cudnnConvolutionFwdAlgo_t forward = choose(it, CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, 0);
    cudnnConvolutionBwdDataAlgo_t data;
    cudnnConvolutionBwdFilterAlgo_t filter;
    size_t sizes[2], round;
    float one = 1, zero = 0;
    void *x, *y, *w, *space;
    for (round = 0; round < 2; ++round) {
        OK(cudnnGetConvolutionBackwardDataAlgorithm(handle, it.w, it.y, it.d, it.x,
                                                    CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT, 1 << 20, &data));
        OK(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, it.w, it.y, it.d, it.x, data, &sizes[0]));
        OK(cudnnGetConvolutionBackwardFilterAlgorithm(
            handle, it.x, it.y, it.d, it.w, CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT, 1 << 20, &filter));
        OK(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, it.x, it.y, it.d, it.w, filter, &sizes[1]));
    }
    OK(cudaMalloc(&x, 4096) || cudaMalloc(&y, 4096) || cudaMalloc(&w, 4096) || cudaMalloc(&space, sizes[0] + sizes[1] + 1));
    if (!cudnnConvolutionForward(handle, &one, it.x, x, it.w, w, it.d, forward, 0, 0, &zero, it.y, y)) puts("ran forward");
    if (!cudnnConvolutionBackwardData(handle, &one, it.w, w, it.y, y, it.d, data, space, sizes[0], &zero, it.x, x))
        puts("ran data");
    if (!cudnnConvolutionBackwardFilter(handle, &one, it.x, x, it.y, y, it.d, filter, space, sizes[1], &zero, it.w, w))
        puts("ran filter");
}

static void mismatched(void)
{
    conv it = describe(usual);
    OK(cudnnSetConvolutionGroupCount(it.d, 3));
    fastest(it);
}

int main(int argc, char **argv)
{
    OK(argc != 2 || cudnnCreate(&handle));
    if (!strcmp(argv[1], "limits")) limits();
    if (!strcmp(argv[1], "variations")) variations();
    if (!strcmp(argv[1], "threads")) threads();
    if (!strcmp(argv[1], "passes")) passes();
    if (!strcmp(argv[1], "mismatched")) mismatched();
    return 0;
}
