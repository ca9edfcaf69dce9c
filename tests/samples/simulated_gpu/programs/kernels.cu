// Runs the kernel that the argument names on 2 blocks of 64 threads, and prints the 128 results.
#include <cuda_fp16.h>
#include <cudnn.h>

#include <cassert>
#include <cstdio>
#include <cstring>

#define KERNEL(name) __global__ void name(double *out)
#define I int(blockIdx.x * blockDim.x + threadIdx.x)
const unsigned WARP = ~0u;
__constant__ int primes[4] = {2, 3, 5};

__device__ __noinline__ float twice_if_positive(float x)
{
    if (x < 0) return x;
    return 2 * x;
}

KERNEL(floats)
{
    float x = (I - 60) * 0.37f;
    out[I] = expf(x / 9) + logf(I + 1) + tanhf(x) + powf(I, 0.3f) + sinf(x * 1e5f) + floorf(x) + int(x) + twice_if_positive(x);
}

KERNEL(doubles)
{
    double x = (I - 60) * 0.37;
    out[I] = exp(x / 9) + log(I + 1.0) + pow(I + 0.5, x / 30) + sqrt(fabs(x)) + rint(x);
}

KERNEL(integers)
{
    int i = I - 60;
    out[I] = i / 7 + i % 5 + (i >> 2) + (signed char)(i * 9) + __popc(i) + __clz(I) + int(__brev(I) >> 25) + (i * 3000000000LL >> 30) + primes[I % 4];
}

KERNEL(halves) { out[I] = __half2float(__hmul(__float2half(I * 0.37f), __float2half(1.1f))); }

KERNEL(barriers)
{
    __shared__ int sums[64];
    extern __shared__ int reversed[];
    reversed[63 - threadIdx.x] = sums[threadIdx.x] = I;
    for (int half = 32; __syncthreads(), half; half /= 2)
        if (threadIdx.x < half) sums[threadIdx.x] += sums[threadIdx.x + half];
    out[I] = 1000 * sums[0] + reversed[threadIdx.x];
}

KERNEL(shuffles)
{
    out[I] = __shfl_down_sync(WARP, I, 3, 16) + 1e3 * __shfl_up_sync(WARP, I, 2) + 1e6 * __shfl_xor_sync(WARP, I, 5) + 1e9 * __shfl_sync(WARP, I, 9, 8);
}

KERNEL(votes)
{
    out[I] = __ballot_sync(WARP, I % 3 == 0) + 0.5 * __any_sync(WARP, I == 40) + 0.25 * __all_sync(WARP, I > 40);
    if (I % 2) out[I] = __activemask();
}

KERNEL(atomics)
{
    atomicAdd(out + I % 4, I);
    unsigned long long *last = (unsigned long long *)out + 127;
    if (I > 4) atomicCAS(last, 0, __double_as_longlong(7));
}

KERNEL(printing) { if (I == 70) printf("%d%% %s %.1f\n", I, "of", 0.5f * I); }
KERNEL(overrun) { out[I + 1] = 0; }
KERNEL(misaligned) { *(double *)((char *)out + 4 * I) = 0; }
KERNEL(assertion) { assert(I < 100); }
KERNEL(unknown) { asm volatile("nanosleep.u32 1;"); }

KERNEL(deadlock)
{
    if (I % 2) __syncwarp();
    __syncthreads();
}

int main(int, char **arguments)
{
    double *out, results[128];
    const int seven = 7;
    cudaMalloc(&out, sizeof results);
    cudaMemset(out, 0, sizeof results);
    cudaMemcpyToSymbol(primes, &seven, sizeof seven, 3 * sizeof seven);
#define IS(name) !strcmp(arguments[1], #name)
#define RUN(name) if (IS(name)) name<<<2, 64, 256>>>(out);
    RUN(floats) RUN(doubles) RUN(integers) RUN(halves) RUN(barriers) RUN(shuffles) RUN(votes) RUN(atomics) RUN(printing)
    RUN(overrun) RUN(misaligned) RUN(assertion) RUN(unknown) RUN(deadlock)
    if (IS(empty)) floats<<<0, 64>>>(out);
    if (IS(graph)) cudaGraphLaunch(0, 0);
    if (IS(host)) return *out;
    if (IS(counted)) {
        cudnnHandle_t handle;
        cudaStream_t stream;
        cudnnCreate(&handle);
        for (int i = 0; i < 2; ++i) cudaStreamCreate(&stream);
        for (int i = 0; i < 3; ++i) halves<<<2, 64, 0, stream>>>(out);
    }
    cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
    if (cudaError_t error = cudaGetLastError()) return puts(cudaGetErrorString(error)), 1;
    for (double result : results) printf("%.17g\n", result);
}
