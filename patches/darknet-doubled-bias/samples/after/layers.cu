#include <stdio.h>

struct layer {
    int batch, batch_normalize;
    float *delta_gpu, *bias_updates_gpu;
};

__global__ void add_kernel(const float *x, float *y) { *y += *x; }

void axpy_ongpu(const float *x, float *y) { add_kernel<<<1, 1>>>(x, y); }

void backward_bias_gpu(float *updates, float *delta, int batch)
{
    for (int i = 0; i < batch; ++i) axpy_ongpu(delta + i, updates);
}

void backward_batchnorm_layer_gpu(layer l)
{
    backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu, l.batch);
}

void backward_convolutional_layer_gpu(layer l)
{
    if (!l.batch_normalize) backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu, l.batch);
    if (l.batch_normalize) {
        backward_batchnorm_layer_gpu(l);
    }
}

void backward_connected_layer_gpu(layer l)
{
    if (!l.batch_normalize) for (int i = 0; i < l.batch; ++i) {
        axpy_ongpu(l.delta_gpu + i, l.bias_updates_gpu);
    }
    if (l.batch_normalize) backward_batchnorm_layer_gpu(l);
}

int main()
{
    float *values;
    cudaMallocHost(&values, 4 * sizeof *values);
    for (int normalize = 0; normalize < 2; ++normalize) {
        values[0] = 1, values[1] = 2, values[2] = values[3] = 0;
        backward_convolutional_layer_gpu({2, normalize, values, values + 2});
        backward_connected_layer_gpu({2, normalize, values, values + 3});
        cudaDeviceSynchronize();
        printf("%g %g\n", values[2], values[3]);
    }
}
