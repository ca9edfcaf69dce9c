// What the hooks in the copies of Caffe's sources call. It is C++98, and includes nothing of Caffe's.
//
// Each function returns true if it has done the work of the hooked function. If it returns false, it has
// changed nothing, and that function goes on. The layers are templates, so these are compiled for double
// too, but never run for it.
#ifndef BUILDCFG_CAFFE_HOOKS_H
#define BUILDCFG_CAFFE_HOOKS_H

#include <math.h>
#include <string.h>

#include <vector>

#include "kernels/kernels.h"

namespace buildcfg {

typedef const buildcfg_kernels &Kernels;

template <typename Number> inline const buildcfg_kernels *kernels_for() { return NULL; }
template <> inline const buildcfg_kernels *kernels_for<float>() {
    return buildcfg_choose_kernels ? buildcfg_choose_kernels() : NULL;
}

inline float *floats(void *numbers) { return static_cast<float *>(numbers); }
inline const float *floats(const void *numbers) { return static_cast<const float *>(numbers); }

template <class Blob> const float *data(Blob *blob) { return floats(blob->cpu_data()); }
template <class Blob> const float *diff(Blob *blob) { return floats(blob->cpu_diff()); }
template <class Blob> float *mutable_data(Blob *blob) { return floats(blob->mutable_cpu_data()); }
template <class Blob> float *mutable_diff(Blob *blob) { return floats(blob->mutable_cpu_diff()); }

inline bool overlap(const float *a, long a_count, const float *b, long b_count) {
    return a < b + b_count && b < a + a_count;
}

// Caffe sums and broadcasts by multiplying with a vector of ones, which a fork may fill with other weights.
template <class Blob> bool starts_with_ones(Blob &multiplier, long count) {
    if (count < 1 || multiplier.count() < count) return false;
    const float *values = data(&multiplier);
    return values[0] == 1 && memcmp(values, values + 1, (count - 1) * sizeof(float)) == 0;
}

inline buildcfg_planes planes(long images, long channels, long size) {
    buildcfg_planes result = {images, channels, size};
    return result;
}

inline long count(buildcfg_planes p) { return p.images * p.channels * p.size; }

}  // namespace buildcfg

#include "channels.h"
#include "convolution.h"
#include "pooling.h"
#include "vectors.h"

#endif
