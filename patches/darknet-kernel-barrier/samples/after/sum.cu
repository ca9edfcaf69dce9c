#include <stdio.h>

__global__ void sum_kernel(float *sum)
{
    __shared__ float parts[64];
    int me = threadIdx.x;
    parts[me] = me;

    __syncthreads();
    if (me == 0) {
        *sum = 0;
        for (int i = 0; i < 64; ++i) *sum += parts[i];
    }
}

int main()
{
    float *sum;
    cudaMallocHost(&sum, sizeof *sum);
    sum_kernel<<<1, 64>>>(sum);
    cudaDeviceSynchronize();
    printf("%g\n", *sum);
}
