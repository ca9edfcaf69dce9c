__global__ void col2im_gpu_kernel_ext(int count, const float *columns, float *image)
{
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index >= count) return;
    float total = columns[index] + columns[count + index];
    image[index] += total;
}

void col2im_gpu_ext(const float *columns, int count, float *image)
{
    col2im_gpu_kernel_ext<<<(count + 63) / 64, 64>>>(count, columns, image);
}

void backward_convolutional_layer_gpu(const float *workspace, int count, float *delta)
{
    col2im_gpu_ext(workspace, count, delta);
}
