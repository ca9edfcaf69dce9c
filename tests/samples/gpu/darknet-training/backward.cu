// The backward pass of a 1x1 convolution, with the faults of several darknet forks at once.
#include <cuda_fp16.h>
#include <cudnn.h>

#include "layers.hpp"

const int THREADS = 512, CHANNELS = 8, PLACES = 2 * THREADS, COUNT = CHANNELS * PLACES;

struct layer {
    int batch_normalize, in_half;
    float *weights_gpu, *delta_gpu, *bias_updates_gpu;
    __half *weights16, *delta16;
    cudnnTensorDescriptor_t tensor;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    size_t workspace_size;
};

struct network_state {
    float *delta, *columns;
    __half *scratch;
    void *workspace;
};

__global__ void backward_bias_kernel(float *updates, const float *delta)
{
    __shared__ float parts[THREADS];
    int me = threadIdx.x;
    parts[me] = delta[blockIdx.x * PLACES + me] + delta[blockIdx.x * PLACES + THREADS + me];

    if (me == 0) {
        for (int i = 0; i < THREADS; ++i) updates[blockIdx.x] += parts[i];
    }
}

void backward_bias_gpu(float *updates, float *delta)
{
    backward_bias_kernel<<<CHANNELS, THREADS>>>(updates, delta);
}

__global__ void col2im_gpu_kernel_ext(const float *columns, float *image)
{
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    float total = columns[index];
    image[index] = total;
}

void col2im_gpu_ext(const float *columns, float *image)
{
    col2im_gpu_kernel_ext<<<COUNT / THREADS, THREADS>>>(columns, image);
}

template <class From, class To> __global__ void convert(From *from, To *to)
{
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    to[index] = from[index];
}
void cuda_convert_f32_to_f16(float *from, int n, __half *to) { convert<<<n / 64, 64>>>(from, to); }
void cuda_convert_f16_to_f32(__half *from, int n, float *to) { convert<<<n / 64, 64>>>(from, to); }

void backward_batchnorm_layer_gpu(layer l)
{
    backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu);
}

void backward_convolutional_layer_gpu(layer l, network_state state)
{
    backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu);
    if (l.batch_normalize) {
        backward_batchnorm_layer_gpu(l);
    }
    if (l.in_half) {
        float alpha = 1, beta = 0;
        cuda_convert_f32_to_f16(l.weights_gpu, CHANNELS * CHANNELS, l.weights16);
        cuda_convert_f32_to_f16(l.delta_gpu, COUNT, l.delta16);
        __half *input16 = state.scratch;
        cudnnConvolutionBackwardData(cudnn(), &alpha, l.filter, l.weights16, l.tensor, l.delta16, l.convolution,
            CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, state.workspace, l.workspace_size,
            &beta, l.tensor, input16);
        cuda_convert_f16_to_f32(input16, COUNT, state.delta);
    } else {
        col2im_gpu_ext(state.columns, state.delta);
    }
}

int main()
{
    const Shape shape = {1, CHANNELS, 32, PLACES / 32};
    const Convolution cpu(shape, CHANNELS, {1, 1, 0, 0, 1, 1});
    const Device<float> weights(cpu.w), dy(cpu.dy), columns(cpu.dx);
    const Workspace weights16(2 * CHANNELS * CHANNELS), dy16(2 * COUNT), scratch(2 * COUNT);
    layer l = {0, 0, weights, dy, NULL, (__half *)weights16.pointer, (__half *)dy16.pointer};
    l.convolution = cpu.descriptor<float>();
    OK(cudnnCreateTensorDescriptor(&l.tensor));
    OK(cudnnSetTensor4dDescriptor(l.tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, CHANNELS, shape.h, shape.w));
    OK(cudnnCreateFilterDescriptor(&l.filter));
    OK(cudnnSetFilter4dDescriptor(l.filter, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, CHANNELS, CHANNELS, 1, 1));
    OK(cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn(), l.filter, l.tensor, l.convolution, l.tensor,
                                                    CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, &l.workspace_size));
    const Workspace workspace(l.workspace_size);

    // The input's gradient starts with what a later shortcut has put there.
    for (int second = 0; second < 2; ++second) {
        const Values from_shortcut = noise(COUNT);
        const Device<float> dx(from_shortcut), db(Values(CHANNELS, 0));
        l.batch_normalize = l.in_half = second;
        l.bias_updates_gpu = db;
        backward_convolutional_layer_gpu(l, {dx, columns, (__half *)scratch.pointer, workspace.pointer});
        expect(second ? "bias gradient, with batch norm" : "bias gradient", db.read(), channel_sums(cpu.dy, shape), FLOAT);
        // A half has as many digits as TF32.
        expect(second ? "data gradient, in half" : "data gradient", dx.read(), from_shortcut + cpu.dx, second ? TF32 : FLOAT);
    }
}
