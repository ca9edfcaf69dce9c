#include <thrust/device_vector.h>

int best(thrust::device_vector<float> &scores, int *order)
{
    thrust::sequence(thrust::device, order, order + scores.size());
    return thrust::max_element(scores.begin(), scores.end()) - scores.begin();
}
