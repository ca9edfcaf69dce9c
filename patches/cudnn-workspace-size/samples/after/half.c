#include <cudnn.h>

typedef struct {
    int batch;
    size_t workspace_size;
    cudnnTensorDescriptor_t x, y, x16, y16;
    cudnnFilterDescriptor_t w, w16;
    cudnnConvolutionDescriptor_t conv;
    cudnnConvolutionFwdAlgo_t algo, algo16;
} layer;
typedef struct { int n, gpu_index; layer *layers; float *workspace; } network;

cudnnHandle_t cudnn_handle(void);
float *cuda_make_array(float *values, size_t count);
void cuda_free(float *array);

static size_t bytes_for(layer l)
{
    size_t most = 0;
    cudnnGetConvolutionForwardWorkspaceSize(cudnn_handle(), l.x, l.w, l.conv, l.y, l.algo, &most);
#ifdef HALF
    if(l.x16){ /* Added by buildcfg: this runs in the same workspace. */
        size_t needed = 0;
        if(cudnnGetConvolutionForwardWorkspaceSize(cudnn_handle(),
                l.x16, l.w16, l.conv, l.y16, l.algo16,
                &needed) == CUDNN_STATUS_SUCCESS && needed > most) most = needed;
    }
#endif
    return most;
}

void choose(layer *l)
{
    cudnnConvolutionFwdAlgoPerf_t best;
    int found;
    cudnnGetConvolutionForwardAlgorithm_v7(cudnn_handle(), l->x, l->w, l->conv, l->y, 1, &found, &best);
    l->algo = best.algo;
#ifdef HALF
    cudnnSetTensor4dDescriptor(l->x16, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, l->batch, 3, 8, 8);
#endif
}

#ifdef CUDNN
cudnnStatus_t forward(layer l, network net, void *x, void *w, void *y)
{
    float one = 1, zero = 0;
    return cudnnConvolutionForward(cudnn_handle(), &one, l.x16, x, l.w16, w, l.conv, l.algo16, net.workspace,
                                   l.workspace_size, &zero, l.y16, y);
}
#endif
