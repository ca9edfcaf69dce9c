#include <cuda_runtime.h>

#include "compare.hpp"

// In a kernel's file, abs took an unsigned number as a double. Half of these would be negative as an int.
const unsigned COUNT = 40, STEP = 100000007;

__global__ void measure(double *distances)
{
    unsigned int distance = threadIdx.x * STEP;
    distances[threadIdx.x] = abs(distance);
}

int main()
{
    Values expected(COUNT);
    for (unsigned i = 0; i < COUNT; ++i) expected[i] = double(i) * STEP;
    const Device<double> distances(Values(COUNT, 0));
    measure<<<1, COUNT>>>(distances);
    expect("distances", distances.read(), expected, EXACT);
}
