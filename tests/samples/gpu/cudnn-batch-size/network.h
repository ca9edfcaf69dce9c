/* A network of convolutions with darknet's names. */
#include <cudnn.h>

typedef struct {
    int batch, c, h, w, n;
    size_t workspace_size;
    cudnnTensorDescriptor_t src, dst;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t conv;
    cudnnConvolutionFwdAlgo_t fw_algo;
    cudnnConvolutionBwdDataAlgo_t bd_algo;
} layer;

typedef struct {
    int n;
    layer *layers;
    float *workspace;
} network;

#ifdef __cplusplus
extern "C" {
#endif
float *cuda_make_array(float *values, size_t count);
void cuda_free(float *array);
void choose_algorithms(layer *l);
layer make_layer(int batch, int c, int h, int w, int n, int on_gpu);
void forward_layer(layer l, network net, const float *x, const float *weights, float *y);
void backward_layer(layer l, network net, const float *dy, const float *weights, float *dx);
void set_batch_network(network *net, int batch);
#ifdef __cplusplus
}
#endif
