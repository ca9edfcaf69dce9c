#include "darknet.h"

#define PLACES (l.out_w * l.out_h)
#define CHANNEL(i) ((i) / PLACES % l.out_c)

typedef enum { FORWARD, TO_WEIGHTS, TO_INPUT } direction;

static inline float leaky_activate(float x) { return (x > 0) ? x : .1f*x; }

#ifdef CUDNN
#include <cudnn.h>
#define CHECKED(call) if (call) fprintf(stderr, "cuDNN error in line %d\n", __LINE__), exit(1)

/* Adds to the one of the three arrays that the direction names. */
static void convolve(layer l, direction way, float *input, float *weights, float *output)
{
    static cudnnHandle_t handle;
    cudnnTensorDescriptor_t x, y;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t c;
    float one = 1, *host[] = {output, weights, input}, *device[3];
    int counts[] = {l.batch * l.outputs, l.nweights, l.batch * l.w * l.h * l.c};
    if (!handle) CHECKED(cudnnCreate(&handle));
    EACH(i, 3) CHECKED(cudaMalloc((void **)&device[i], 4 * counts[i]) || cudaMemcpy(device[i], host[i], 4 * counts[i], cudaMemcpyHostToDevice));
    CHECKED(cudnnCreateTensorDescriptor(&x) || cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, l.batch, l.c, l.h, l.w));
    CHECKED(cudnnCreateTensorDescriptor(&y) || cudnnSetTensor4dDescriptor(y, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, l.batch, l.out_c, l.out_h, l.out_w));
    CHECKED(cudnnCreateFilterDescriptor(&w) || cudnnSetFilter4dDescriptor(w, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, l.out_c, l.c / l.groups, l.size, l.size));
    CHECKED(cudnnCreateConvolutionDescriptor(&c));
    CHECKED(cudnnSetConvolution2dDescriptor(c, l.size / 2, l.size / 2, l.stride, l.stride, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
    CHECKED(cudnnSetConvolutionGroupCount(c, l.groups));
    void *room;
    size_t size = 64 << 20;
    CHECKED(cudaMalloc(&room, size));
    if (way == FORWARD) CHECKED(cudnnConvolutionForward(handle, &one, x, device[2], w, device[1], c, CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, room, size, &one, y, device[0]));
    if (way == TO_WEIGHTS) CHECKED(cudnnConvolutionBackwardFilter(handle, &one, x, device[2], y, device[0], c, CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, room, size, &one, w, device[1]));
    if (way == TO_INPUT) CHECKED(cudnnConvolutionBackwardData(handle, &one, w, device[1], y, device[0], c, CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, room, size, &one, x, device[2]));
    cuda_pull_array(device[way], host[way], counts[way]);
    EACH(i, 3) cudaFree(device[i]);
    cudaFree(room);
}
#else
static void convolve(layer l, direction way, float *input, float *weights, float *output)
{
    int depth = l.c / l.groups;
    EACH(b, l.batch) EACH(f, l.out_c) EACH(c, depth) EACH(tap, l.size * l.size) {
        float *weight = weights + (f * depth + c) * l.size * l.size + tap;
        float *plane = input + (b * l.c + f / (l.out_c / l.groups) * depth + c) * l.w * l.h;
        EACH(y, l.out_h) EACH(x, l.out_w) {
            int row = y * l.stride + tap / l.size - l.size / 2, column = x * l.stride + tap % l.size - l.size / 2;
            if (row < 0 || row >= l.h || column < 0 || column >= l.w) continue;
            float *in = plane + row * l.w + column, *out = output + ((b * l.out_c + f) * l.out_h + y) * l.out_w + x;
            if (way == FORWARD) *out += *weight * *in;
            if (way == TO_WEIGHTS) *weight += *out * *in;
            if (way == TO_INPUT) *in += *out * *weight;
        }
    }
}
#endif

/* c = transposed a times b, plus beta times c. */
static void gemm_tn(int ta, int tb, int m, int n, int k, float alpha, float *a, int lda, float *b, int ldb, float beta, float *c, int ldc)
{
    EACH(i, m) EACH(j, n) {
        c[i * ldc + j] *= beta;
        EACH(p, k) c[i * ldc + j] += alpha * a[p * lda + i] * b[p * ldb + j];
    }
}

/* The sum of a times b over one channel; b may be NULL. */
static double channel_sum(layer l, int channel, const float *a, const float *b)
{
    double sum = 0;
    EACH(image, l.batch) EACH(place, PLACES) {
        int i = (image * l.out_c + channel) * PLACES + place;
        sum += a[i] * (b ? b[i] : 1.0);
    }
    return sum;
}

static void backward_scale_cpu(float *x_norm, layer l)
{
    EACH(f, l.out_c) l.scale_updates[f] += channel_sum(l, f, l.delta, x_norm);
}

static void forward_batchnorm_layer(layer l, network_state state)
{
    float means[64];
    int count = l.batch * PLACES;
    EACH(f, l.out_c) {
        means[f] = state.train ? channel_sum(l, f, l.output, NULL) / count : l.rolling_mean[f];
        float variance = (channel_sum(l, f, l.output, l.output) - count * means[f] * means[f]) / (count - 1);
        l.deviation[f] = sqrtf((state.train ? variance : l.rolling_variance[f]) + 1e-5f);
    }
    EACH(i, l.batch * l.outputs) {
        l.x_norm[i] = (l.output[i] - means[CHANNEL(i)]) / l.deviation[CHANNEL(i)];
        l.output[i] = l.x_norm[i] * l.scales[CHANNEL(i)] + l.biases[CHANNEL(i)];
    }
}

static void backward_batchnorm_layer(layer l, network_state state)
{
    float means[64], slopes[64];
    backward_scale_cpu(l.x_norm, l);
    EACH(f, l.out_c) means[f] = channel_sum(l, f, l.delta, NULL) / (l.batch * PLACES);
    EACH(f, l.out_c) slopes[f] = channel_sum(l, f, l.delta, l.x_norm) / (l.batch * PLACES);
    EACH(i, l.batch * l.outputs) {
        int f = CHANNEL(i);
        l.delta[i] = (l.delta[i] - means[f] - l.x_norm[i] * slopes[f]) * l.scales[f] / l.deviation[f];
    }
}

void forward_convolutional_layer(layer l, network_state state)
{
    EACH(i, l.batch * l.outputs) l.output[i] = l.batch_normalize ? 0 : l.biases[CHANNEL(i)];
    if (l.groups > 0) convolve(l, FORWARD, state.input, l.weights, l.output);
    if (l.batch_normalize) forward_batchnorm_layer(l, state);
#ifdef GPU
    if (l.activation == LOGISTIC) {
        logistic_gpu(l.output, l.output_gpu, l.batch * l.outputs);
        return;
    }
#endif
    EACH(i, l.batch * l.outputs) {
        if (l.activation == LEAKY) l.output[i] = leaky_activate(l.output[i]);
        if (l.activation == LOGISTIC) l.output[i] = 1 / (1 + expf(-l.output[i]));
    }
}

void backward_convolutional_layer(layer l, network_state state)
{
    EACH(i, l.batch * l.outputs) {
        if (l.activation == LEAKY && l.output[i] <= 0) l.delta[i] *= .1f;
        if (l.activation == LOGISTIC) l.delta[i] *= l.output[i] * (1 - l.output[i]);
    }
    if (l.batch_normalize) {
        backward_batchnorm_layer(l, state);
    } else {
        EACH(f, l.out_c) l.bias_updates[f] += channel_sum(l, f, l.delta, NULL);
    }
    convolve(l, TO_WEIGHTS, state.input, l.weight_updates, l.delta);
    if (state.delta && l.size > 1) convolve(l, TO_INPUT, state.delta, l.weights, l.delta);
    if (!state.delta || l.size > 1) return;
    EACH(b, l.batch) {
        float *imd = state.delta + b * l.c * PLACES, *c = NULL;
        if (l.size == 1) c = imd;
        gemm_tn(1, 0, l.c, PLACES, l.out_c, 1, l.weights, l.c, l.delta + b * l.outputs, PLACES, 0, c, PLACES);
    }
}
