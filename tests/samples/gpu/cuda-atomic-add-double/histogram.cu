#include <cuda_runtime.h>

#include <algorithm>

#include "compare.hpp"

static __inline__ __device__ double atomicAdd(double *address, double value)
{
    unsigned long long *bits = (unsigned long long *)address, seen = *bits, expected;
    do {
        expected = seen;
        seen = atomicCAS(bits, expected, __double_as_longlong(__longlong_as_double(expected) + value));
    } while (seen != expected);
    return __longlong_as_double(seen);
}

const int BLOCKS = 8, THREADS = 128, COUNT = BLOCKS * THREADS, BINS = 7;

__global__ void gather(const double *values, double *bins, double *counter, double *tickets)
{
    const int i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(bins + i % BINS, values[i] / 3);
    tickets[i] = atomicAdd(counter, 1.0);
}

int main()
{
    const Values values = noise(COUNT);
    Values sums(BINS), in_order(COUNT);
    for (int i = 0; i < COUNT; ++i) {
        sums[i % BINS] += values[i] / 3;
        in_order[i] = i;
    }
    const Device<double> input(values), bins(Values(BINS, 0)), counter(Values(1, 0)), tickets(values);
    gather<<<BLOCKS, THREADS>>>(input, bins, counter, tickets);
    expect("sums", bins.read(), sums, DOUBLE);
    Values drawn = tickets.read();
    std::sort(drawn.begin(), drawn.end());
    expect("the old values that were returned", drawn, in_order, EXACT);
}
