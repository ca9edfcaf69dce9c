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
    return most;
}

void choose(layer *l)
{
    cudnnConvolutionFwdAlgoPerf_t best;
    int found;
    cudnnGetConvolutionForwardAlgorithm_v7(cudnn_handle(), l->x, l->w, l->conv, l->y, 1, &found, &best);
    l->algo = best.algo;
}

/* Added by buildcfg: sizes the workspace for newly chosen algorithms. If the network's buffer is too small
   for them, the earlier ones come first, since a copy of the network may still point at that buffer. */
void buildcfg_fit_workspace(network *net, layer *l, const layer *before)
{
    size_t room = 0, needed;
    int i;
    for(i = 0; i < net->n; ++i){
        if(net->layers[i].workspace_size > room) room = net->layers[i].workspace_size;
    }
    if(bytes_for(*l) > room){
        l->algo = before->algo;
    }
    needed = bytes_for(*l);
    if(needed > room){
        if(room) cuda_free(net->workspace);
        net->workspace = cuda_make_array(0, needed/sizeof(float) + 1);
    }
    if(needed > l->workspace_size) l->workspace_size = needed;
}

void buildcfg_fit_workspace(network *net, layer *l, const layer *before);

void set_batch(network *net, int batch)
{
    int i;
    for (i = 0; i < net->n; ++i) {
        net->layers[i].batch = batch;
        if (batch) {
            layer buildcfg_before = *(&net->layers[i]);
            choose(&net->layers[i]);
            buildcfg_fit_workspace(net, &net->layers[i], &buildcfg_before);
        }
        else break;
    }
}
