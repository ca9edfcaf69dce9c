// The weight gradient in half precision, in a layer that has descriptors for float too.
#include <cuda_fp16.h>

#include "layers.hpp"

static Values to_float(const __half *device, size_t count) {
  std::vector<__half> halves(count);
  OK(cudaMemcpy(halves.data(), device, 2 * count, cudaMemcpyDeviceToHost));
  Values values;
  for (__half half : halves) values.push_back(__half2float(half));
  return values;
}

static __half *to_half(const Values &values) {
  std::vector<__half> halves;
  for (double value : values) halves.push_back(__float2half(value));
  void *device;
  OK(cudaMalloc(&device, 2 * halves.size()));
  OK(cudaMemcpy(device, halves.data(), 2 * halves.size(), cudaMemcpyHostToDevice));
  return static_cast<__half *>(device);
}

int main() {
  const Convolution cpu({2, 8, 6, 4}, 8, {3, 3, 1, 1, 1, 1});
  struct {
    cudnnTensorDescriptor_t ddstTensorDesc16;  // The input has the same shape.
    cudnnFilterDescriptor_t dweightDesc;
    cudnnFilterDescriptor_t dweightDesc16;
    __half *weight_updates_gpu16;
  } l = {cpu.y_shape.tensor<float>(), cpu.w_shape.filter<float>(), cpu.w_shape.filter<float>(), to_half(cpu.w)};
  OK(cudnnSetTensor4dDescriptor(l.ddstTensorDesc16, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 2, 8, 6, 4));
  OK(cudnnSetFilter4dDescriptor(l.dweightDesc16, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 8, 8, 3, 3));
  const cudnnConvolutionDescriptor_t convolution = cpu.descriptor<float>();
  const cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
  size_t bytes;
  OK(cudnnGetConvolutionBackwardFilterWorkspaceSize(cudnn(), l.ddstTensorDesc16, l.ddstTensorDesc16, convolution,
                                                    l.dweightDesc16, algorithm, &bytes));
  const Workspace space(bytes);
  const float one = 1;
  OK(cudnnConvolutionBackwardFilter(cudnn(), &one, l.ddstTensorDesc16, to_half(cpu.x), l.ddstTensorDesc16,
                                    to_half(cpu.dy), convolution, algorithm, space.pointer, bytes, &one,
                                    l.dweightDesc, l.weight_updates_gpu16));
  // A half has as many digits as TF32.
  expect("weight gradient", to_float(l.weight_updates_gpu16, cpu.w.size()), cpu.w + cpu.dw, TF32);
}
