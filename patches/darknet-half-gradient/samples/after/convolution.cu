#include <cuda_fp16.h>
#include <cudnn.h>
#include <stdio.h>

struct layer {
    float *weights, *delta;
    __half *weights16, *delta16;
    cudnnTensorDescriptor_t tensor;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
};

struct network_state {
    float *delta;
    __half *scratch;
    cudnnHandle_t handle;
};

template <class From, class To> __global__ void convert(From *from, To *to) { to[threadIdx.x] = from[threadIdx.x]; }
void cuda_convert_f32_to_f16(float *from, int n, __half *to) { convert<<<1, n>>>(from, to); }
void cuda_convert_f16_to_f32(__half *from, int n, float *to) { convert<<<1, n>>>(from, to); }

void backward_convolutional_layer_gpu(layer l, network_state state)
{
    float alpha = 1, beta = 0;
    cuda_convert_f32_to_f16(l.weights, 1, l.weights16);
    cuda_convert_f32_to_f16(l.delta, 1, l.delta16);
    __half *input16 = state.scratch;
    if (state.delta) {
        cuda_convert_f32_to_f16(state.delta, 1, input16);
        cudnnConvolutionBackwardData(state.handle, &alpha, l.filter, l.weights16, l.tensor, l.delta16, l.convolution,
            CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, 0, 0,
            &alpha, l.tensor, input16);
        cuda_convert_f16_to_f32(input16, 1, state.delta);
    }
}

int main()
{
    float *floats;
    __half *halves;
    cudaMallocHost(&floats, 3 * sizeof *floats);
    cudaMalloc(&halves, 24 * sizeof *halves);
    floats[0] = 2, floats[1] = 3, floats[2] = 10;
    layer l = {floats, floats + 1, halves, halves + 8};
    network_state state = {floats + 2, halves + 16};
    cudnnCreate(&state.handle);
    cudnnCreateTensorDescriptor(&l.tensor);
    cudnnSetTensor4dDescriptor(l.tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, 1, 1, 1);
    cudnnCreateFilterDescriptor(&l.filter);
    cudnnSetFilter4dDescriptor(l.filter, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 1, 1, 1, 1);
    cudnnCreateConvolutionDescriptor(&l.convolution);
    cudnnSetConvolution2dDescriptor(l.convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
    backward_convolutional_layer_gpu(l, state);
    cudaDeviceSynchronize();
    printf("%g\n", *state.delta);
}
