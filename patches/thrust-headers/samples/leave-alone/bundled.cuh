#include <thrust/detail/config.h>

template <typename T> void order(T first, T last) { thrust::sort(first, last); }
