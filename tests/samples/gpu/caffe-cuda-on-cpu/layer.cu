// A layer that has only CUDA code. nvcc builds it for the GPU, and the patch's .cpp file for the CPU.
#include "layer.hpp"

namespace caffe {

// Each name here has another meaning, or none, in plain C++.
template <typename Dtype> __global__ void Squash(const int n, const Dtype* in, Dtype* out) {
  CUDA_KERNEL_LOOP(i, n) {
    const Dtype x = 3 * in[i];
    out[i] = abs(x) + max(min(x, Dtype(1)), -0.5) * rsqrtf(2 + x * x) + __saturatef(x) + __fdividef(x, 3) + exp(x) / 20;
  }
}

template <typename Dtype> __global__ void Mirror(const Dtype* in, Dtype* out) {
  const int row = blockIdx.z * blockDim.y + threadIdx.y, column = blockIdx.y * blockDim.x + threadIdx.x;
  if (column >= WIDTH) return;
  in += row * WIDTH;
  out += row * WIDTH;
  out[column] = in[WIDTH - 1 - column] * gridDim.y + blockDim.x;
}

// The minimum of a number and a NaN is the number.
template <typename Dtype> __global__ void Gather(const Dtype* in, Dtype* least, Dtype* sums) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  least[i] = min(sqrt(in[i]), Dtype(0.5));
  atomicAdd(sums + blockIdx.x, in[i]);
}

template <typename Dtype> void WarpLayer<Dtype>::Forward_cpu(Dtype* data) {
  NOT_IMPLEMENTED;
}

template <typename Dtype> void WarpLayer<Dtype>::Forward_gpu(Dtype* data) {
  Squash<Dtype><<<2, 16>>>(PIXELS, data, data + PIXELS);
  Mirror<<<dim3(1, 3, 2), dim3(4, HEIGHT / 2)>>>(data, data + 2 * PIXELS);
  cudaMemset(data + 4 * PIXELS, 0, HEIGHT * sizeof(Dtype));
  Gather<<<HEIGHT, WIDTH>>>(data, data + 3 * PIXELS, data + 4 * PIXELS);
}

INSTANTIATE_CLASS(WarpLayer);

}

#ifndef CPU_ONLY
void forward_on_gpu(float* data) { caffe::WarpLayer<float>().Forward_gpu(data); }
#endif
