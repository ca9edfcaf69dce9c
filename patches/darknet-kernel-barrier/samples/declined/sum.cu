__global__ void sum_kernel(float *sum, int n)
{
    __shared__ float parts[64];
    if (threadIdx.x >= n) return;
    parts[threadIdx.x] = 1;
    if (threadIdx.x == 0)
        for (int i = 0; i < n; ++i) *sum += parts[i];
}
