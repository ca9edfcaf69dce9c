__global__ void halving_kernel(float *sum)
{
    __shared__ float parts[64];
    parts[threadIdx.x] = 1;
    for (int half = 32; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half) parts[threadIdx.x] += parts[threadIdx.x + half];
    }
    if (threadIdx.x == 0) *sum = parts[0];
}

__global__ void first_block_kernel(float *sum, int i)
{
    __shared__ float parts[64];
    int block = blockIdx.x;
    parts[block] = 1;
    if (block == 0) *sum = parts[i];
}
