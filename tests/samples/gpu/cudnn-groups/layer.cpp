// A grouped convolution laid out as Caffe's is: a handle, a stream and a slice of workspace for each group and pass.
#include <algorithm>

#include "layers.hpp"

#define PASSES 3

template <typename Dtype> struct GroupedLayer {
  explicit GroupedLayer(int groups);
  ~GroupedLayer();
  void Reshape(const Convolution &whole);
  void Run(const Dtype *x, const Dtype *w, const Dtype *dy, Dtype *y, Dtype *dx, Dtype *dw);

  int group_, x_offset_ = 0, w_offset_ = 0, y_offset_ = 0;
  std::vector<cudaStream_t> stream_;
  std::vector<cudnnHandle_t> handle_;
  std::vector<void *> workspace;
  void *storage_ = nullptr;
  size_t stored_ = 0, sizes_[PASSES] = {};
  cudnnTensorDescriptor_t x_, y_;
  cudnnFilterDescriptor_t w_;
  cudnnConvolutionDescriptor_t conv_;
  cudnnConvolutionFwdAlgo_t forward_;
  cudnnConvolutionBwdDataAlgo_t data_;
  cudnnConvolutionBwdFilterAlgo_t filter_;
};

template <typename Dtype> GroupedLayer<Dtype>::GroupedLayer(int groups) {
  group_ = groups;
  stream_.resize(groups * PASSES);
  handle_.resize(groups * PASSES);
  workspace.resize(groups * PASSES);
  for (int g = 0; g < group_ * PASSES; g++) {
    OK(cudaStreamCreate(&stream_[g]));
    OK(cudnnCreate(&handle_[g]));
    OK(cudnnSetStream(handle_[g], stream_[g]));
  }
}

template <typename Dtype> GroupedLayer<Dtype>::~GroupedLayer() {
  for (int g = 0; g < group_ * PASSES; g++) {
    OK(cudnnDestroy(handle_[g]));
    OK(cudaStreamDestroy(stream_[g]));
  }
  OK(cudaFree(storage_));
}

// Describes one group's channels of a tensor.
template <typename Dtype> cudnnTensorDescriptor_t part_of(Shape all, int groups) {
  cudnnTensorDescriptor_t part;
  OK(cudnnCreateTensorDescriptor(&part));
  OK(cudnnSetTensor4dDescriptorEx(part, data_type<Dtype>(), all.n, all.c / groups, all.h, all.w, all.size() / all.n,
                                  all.h * all.w, all.w, 1));
  return part;
}

template <typename Dtype> void GroupedLayer<Dtype>::Reshape(const Convolution &whole) {
  const Shape w = whole.w_shape;
  x_ = part_of<Dtype>(whole.x_shape, group_);
  y_ = part_of<Dtype>(whole.y_shape, group_);
  w_ = Shape{w.n / group_, w.c, w.h, w.w}.filter<Dtype>();
  conv_ = whole.descriptor<Dtype>();
  OK(cudnnSetConvolutionGroupCount(conv_, 1));
  x_offset_ = whole.x_shape.size() / whole.x_shape.n / group_;
  y_offset_ = whole.y_shape.size() / whole.y_shape.n / group_;
  w_offset_ = w.size() / group_;

  const size_t limit = 8 << 20;
  const cudnnHandle_t first = handle_[0];
  OK(cudnnGetConvolutionForwardAlgorithm(first, x_, w_, conv_, y_, CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, limit,
                                         &forward_));
  OK(cudnnGetConvolutionBackwardFilterAlgorithm(first, x_, y_, conv_, w_,
                                                CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT, limit, &filter_));
  OK(cudnnGetConvolutionBackwardDataAlgorithm(first, w_, y_, conv_, x_,
                                              CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT, limit, &data_));
  OK(cudnnGetConvolutionForwardWorkspaceSize(first, x_, w_, conv_, y_, forward_, &sizes_[0]));
  OK(cudnnGetConvolutionBackwardFilterWorkspaceSize(first, x_, y_, conv_, w_, filter_, &sizes_[1]));
  OK(cudnnGetConvolutionBackwardDataWorkspaceSize(first, w_, y_, conv_, x_, data_, &sizes_[2]));

  size_t largest = *std::max_element(sizes_, sizes_ + PASSES);
  const size_t total = largest * (group_ * PASSES);
  if (total <= stored_) return;
  OK(cudaFree(storage_));
  OK(cudaMalloc(&storage_, stored_ = total));
  for (int g = 0; g < group_ * PASSES; g++) {
    workspace[g] = static_cast<char *>(storage_) + g * largest;
  }
}

template <typename Dtype>
void GroupedLayer<Dtype>::Run(const Dtype *x, const Dtype *w, const Dtype *dy, Dtype *y, Dtype *dx, Dtype *dw) {
  const Dtype one = 1, zero = 0;
  for (int g = 0; g < group_; g++) {
    const int in = x_offset_ * g, weight = w_offset_ * g, out = y_offset_ * g;
    OK(cudnnConvolutionForward(handle_[g], &one, x_, x + in, w_, w + weight, conv_, forward_, workspace[g], sizes_[0],
                               &zero, y_, y + out));
    OK(cudnnConvolutionBackwardFilter(handle_[group_ + g], &one, x_, x + in, y_, dy + out, conv_, filter_,
                                      workspace[group_ + g], sizes_[1], &zero, w_, dw + weight));
    OK(cudnnConvolutionBackwardData(handle_[2 * group_ + g], &one, w_, w + weight, y_, dy + out, conv_, data_,
                                    workspace[2 * group_ + g], sizes_[2], &zero, x_, dx + in));
  }
}

template <typename Dtype> void expect_groups(int groups) {
  const Convolution cpu({2, 32, 9, 7}, 32, {3, 3, 1, 1, 1, 1}, groups);
  const Device<Dtype> x(cpu.x), w(cpu.w), dy(cpu.dy), y(cpu.dy), dx(cpu.x), dw(cpu.w);
  GroupedLayer<Dtype> layer(groups);
  for (int pass = 0; pass < 3; ++pass) {
    layer.Reshape(cpu);
    layer.Run(x, w, dy, y, dx, dw);
  }
  const std::string what = std::to_string(groups) + " groups of " + type_name<Dtype>();
  expect(what + ", forward", y.read(), cpu.y, products<Dtype>());
  expect(what + ", data gradient", dx.read(), cpu.dx, products<Dtype>());
  expect(what + ", filter gradient", dw.read(), cpu.dw, products<Dtype>());
}

int main() {
  expect_groups<float>(2);
  expect_groups<float>(32);
  expect_groups<double>(32);
}
