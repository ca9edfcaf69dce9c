#include "thrust/sort.h"
#include <thrust/device_vector.h>

void rank(thrust::device_vector<float> &scores) { thrust::sort(scores.begin(), scores.end()); }
