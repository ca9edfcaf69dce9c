#include <cuda_runtime.h>

#include "compare.hpp"

// The last warp is cut short at LIVE for the votes, as in kernels that pack bits.
const int THREADS = 64, COUNT = 2 * THREADS, LIVE = COUNT - 11;

__global__ void shuffle(const float *in, float *sums, float *prefixes, float *picked, float *next)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = in[i], prefix = in[i];
    for (int step = 1; step < 32; step *= 2) {
        sum += __shfl_xor(sum, step);
        const float lower = __shfl_up(prefix, step);
        if (i % 32 >= step) prefix += lower;
    }
    sums[i] = sum;
    prefixes[i] = prefix;
    picked[i] = __shfl(in[i], 5);
    next[i] = __shfl_down(in[i], 1, 16);
}

__global__ void vote(const float *in, unsigned *bits, int *some, int *every)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= LIVE) return;
    bits[i] = __ballot(in[i] > 0);
    some[i] = __any(i == 40) != 0;
    every[i] = __all(i != 70) != 0;
}

int main()
{
    const Values values = noise(COUNT), zeros(COUNT);
    Values sums = zeros, prefixes = zeros, picked = zeros, next = zeros, bits = zeros, some = zeros, every = zeros;
    for (int i = 0; i < COUNT; ++i) {
        const int first = i / 32 * 32;
        for (int other = first; other < first + 32; ++other) {
            sums[i] += values[other];
            if (other <= i) prefixes[i] += values[other];
            if (i < LIVE && other < LIVE && values[other] > 0) bits[i] += 1u << (other - first);
        }
        picked[i] = values[first + 5];
        next[i] = values[i % 16 == 15 ? i : i + 1];
        some[i] = first == 32;
        every[i] = i < LIVE && first != 64;
    }

    const Device<float> in(values), gpu_sums(zeros), gpu_prefixes(zeros), gpu_picked(zeros), gpu_next(zeros);
    shuffle<<<2, THREADS>>>(in, gpu_sums, gpu_prefixes, gpu_picked, gpu_next);
    expect("sums by exchange", gpu_sums.read(), sums, FLOAT);
    expect("prefix sums", gpu_prefixes.read(), prefixes, FLOAT);
    expect("one lane's value", gpu_picked.read(), picked, EXACT);
    expect("the next lane's value, in half warps", gpu_next.read(), next, EXACT);

    const Device<unsigned> gpu_bits(zeros);
    const Device<int> gpu_some(zeros), gpu_every(zeros);
    vote<<<2, THREADS>>>(in, gpu_bits, gpu_some, gpu_every);
    expect("ballot", gpu_bits.read(), bits, EXACT);
    expect("any", gpu_some.read(), some, EXACT);
    expect("all", gpu_every.read(), every, EXACT);
}
