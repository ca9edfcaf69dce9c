#include <cstdlib>
#define NO_GPU std::abort()
#ifndef CPU_ONLY
template <typename Real> void caffe_gpu_scale(Real factor, Real *data);
#endif
#include <cstddef>
#ifdef CPU_ONLY
template <typename> static inline void caffe_gpu_scale(...) { NO_GPU; }
static inline void caffe_gpu_scale(...) { NO_GPU; }
#endif

int main() {
  float data[1];
  caffe_gpu_scale<float>(2., data);
  caffe_gpu_scale(2.f, data);
}
