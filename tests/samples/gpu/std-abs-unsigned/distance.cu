#include <cuda_runtime.h>

#include <cmath>
#include <cstdlib>

#include "compare.hpp"

const int COUNT = 40, CENTRE = 17;

__global__ void measure(int *distances)
{
    unsigned int place = threadIdx.x, centre = CENTRE;
    distances[place] = abs(place - centre);
}

int main()
{
    Values expected(COUNT);
    for (int i = 0; i < COUNT; ++i) expected[i] = i < CENTRE ? CENTRE - i : i - CENTRE;
    const Device<int> distances(Values(COUNT, 0));
    measure<<<1, COUNT>>>(distances);
    expect("distances", distances.read(), expected, EXACT);
}
