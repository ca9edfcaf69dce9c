/* Prints what cuDNN answers to calls that need no GPU. */
#include <cudnn.h>
#include <stdio.h>

static int v[8];

/* The status, and after a success that many of the results. */
#define SHOW(results, call) show(#call, call, results)
static void show(const char *call, cudnnStatus_t status, int results)
{
    printf("%s: %d", call, status);
    for (int i = 0; i < results && !status; ++i) printf(" %d", v[i]);
    puts("");
}

int main(void)
{
    const cudnnDataType_t F = CUDNN_DATA_FLOAT;
    const cudnnConvolutionMode_t CROSS = CUDNN_CROSS_CORRELATION;
    cudnnTensorDescriptor_t x, derived;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t conv;
    cudnnPoolingDescriptor_t pool;
    cudnnLRNDescriptor_t lrn;
    cudnnDataType_t type;
    cudnnTensorFormat_t format;
    cudnnConvolutionMode_t mode;
    cudnnCreateTensorDescriptor(&x);
    cudnnCreateTensorDescriptor(&derived);
    cudnnCreateFilterDescriptor(&w);
    cudnnCreateConvolutionDescriptor(&conv);
    cudnnCreatePoolingDescriptor(&pool);
    cudnnCreateLRNDescriptor(&lrn);
    printf("%zu\n", cudnnGetVersion());

    SHOW(0, cudnnSetTensor4dDescriptor(NULL, CUDNN_TENSOR_NCHW, F, 2, 4, 9, 7));
    SHOW(0, cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, F, 0, 4, 9, 7));
    SHOW(0, cudnnSetTensor4dDescriptorEx(x, F, 2, 4, 9, 7, 252, 63, 7, 0));
    for (int layout = CUDNN_TENSOR_NHWC; layout >= CUDNN_TENSOR_NCHW; --layout) {
        SHOW(0, cudnnSetTensor4dDescriptor(x, layout, F, 2, 4, 9, 7));
        SHOW(8, cudnnGetTensor4dDescriptor(x, &type, v, v + 1, v + 2, v + 3, v + 4, v + 5, v + 6, v + 7));
    }
    SHOW(5, cudnnGetTensorNdDescriptor(x, CUDNN_DIM_MAX, &type, v, (int[8]){0}, v + 1));
    SHOW(0, cudnnDeriveBNTensorDescriptor(derived, x, CUDNN_BATCHNORM_SPATIAL));
    SHOW(8, cudnnGetTensor4dDescriptor(derived, &type, v, v + 1, v + 2, v + 3, v + 4, v + 5, v + 6, v + 7));

    SHOW(0, cudnnSetFilter4dDescriptor(w, F, CUDNN_TENSOR_NCHW, 6, 0, 3, 3));
    SHOW(0, cudnnSetFilter4dDescriptor(w, F, CUDNN_TENSOR_NCHW, 6, 2, 3, 3));
    SHOW(5, cudnnGetFilterNdDescriptor(w, CUDNN_DIM_MAX, &type, &format, v, v + 1));

    SHOW(1, cudnnGetConvolutionGroupCount(conv, v));
    SHOW(0, cudnnSetConvolutionGroupCount(conv, 0));
    SHOW(0, cudnnSetConvolution2dDescriptor(conv, -1, 0, 1, 1, 1, 1, CROSS, F));
    SHOW(0, cudnnSetConvolution2dDescriptor(conv, 0, 0, 0, 1, 1, 1, CROSS, F));
    SHOW(0, cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 0, CROSS, F));
    SHOW(0, cudnnSetConvolutionMathType(conv, CUDNN_TENSOR_OP_MATH));
    for (int groups = 1; groups <= 2; ++groups)
        for (int step = 1; step <= 3; ++step) {
            cudnnSetConvolutionGroupCount(conv, groups);
            SHOW(0, cudnnSetConvolution2dDescriptor(conv, 1, step, step, 2, 1, step, CROSS, F));
            SHOW(4, cudnnGetConvolution2dForwardOutputDim(conv, x, w, v, v + 1, v + 2, v + 3));
        }
    SHOW(1, cudnnGetConvolutionMathType(conv, (cudnnMathType_t *)v));
    SHOW(7, cudnnGetConvolutionNdDescriptor(conv, 2, v, v + 1, v + 3, v + 5, &mode, &type));
    SHOW(1, cudnnGetConvolutionNdDescriptor(conv, CUDNN_DIM_MAX, v, (int[8]){0}, (int[8]){0}, (int[8]){0}, &mode, &type));

    for (int stride = 0; stride <= 3; ++stride) {
        SHOW(0, cudnnSetPooling2dDescriptor(pool, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, 2, 3, 0, 1, stride, stride));
        if (stride) SHOW(4, cudnnGetPooling2dForwardOutputDim(pool, x, v, v + 1, v + 2, v + 3));
    }
    SHOW(0, cudnnSetLRNDescriptor(lrn, 16, 1e-4, 0.75, 1));
    SHOW(0, cudnnSetLRNDescriptor(lrn, 17, 1e-4, 0.75, 1));
    SHOW(0, cudnnSetLRNDescriptor(lrn, 5, 1e-4, 0.75, 0));
    SHOW(0, cudnnDestroyTensorDescriptor(NULL));
    return 0;
}
