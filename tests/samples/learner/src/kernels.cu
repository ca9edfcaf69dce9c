__global__ void logistic_kernel(float *values, int count)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count) values[i] = 1 / (1 + expf(-values[i]));
}

extern "C" void logistic_gpu(float *values, float *on_device, int count)
{
    cudaMemcpy(on_device, values, count * sizeof(float), cudaMemcpyHostToDevice);
    logistic_kernel<<<(count + 255) / 256, 256>>>(on_device, count);
    cudaMemcpy(values, on_device, count * sizeof(float), cudaMemcpyDeviceToHost);
}
