#include <cudnn.h>

#include "layers.hpp"

struct Preference {
  const char *name;
  cudnnConvolutionFwdPreference_t forward;
  cudnnConvolutionBwdDataPreference_t data;
  cudnnConvolutionBwdFilterPreference_t filter;
  size_t limit, allowed;
};

#define PREFERENCE(NAME, limit, allowed)                                                                        \
  {#NAME, CUDNN_CONVOLUTION_FWD_##NAME, CUDNN_CONVOLUTION_BWD_DATA_##NAME, CUDNN_CONVOLUTION_BWD_FILTER_##NAME, \
   limit, allowed}
// The fastest comes first, so that an answer which is remembered for too long breaks the later limits.
const Preference PREFERENCES[] = {PREFERENCE(PREFER_FASTEST, 0, size_t(-1)),
                                  PREFERENCE(SPECIFY_WORKSPACE_LIMIT, 8 << 20, 8 << 20),
                                  PREFERENCE(SPECIFY_WORKSPACE_LIMIT, 4096, 4096), PREFERENCE(NO_WORKSPACE, 8 << 20, 0)};

// The limit must be kept wherever the direct algorithm, number 0, shows that it can be.
static void expect_within(const std::string &what, size_t chosen, size_t direct, size_t allowed) {
  expect_equal(what + " keeps the limit", chosen <= allowed || direct > allowed, true);
}

template <typename T> void train(const std::string &name, const Convolution &layer, const Preference &wish) {
  const std::string what = name + ", " + type_name<T>() + ", " + wish.name + " " + std::to_string(wish.limit) + ": ";
  const cudnnTensorDescriptor_t x_shape = layer.x_shape.tensor<T>(), y_shape = layer.y_shape.tensor<T>();
  const cudnnFilterDescriptor_t w_shape = layer.w_shape.filter<T>();
  const cudnnConvolutionDescriptor_t conv = layer.descriptor<T>();
  const Device<T> x(layer.x), w(layer.w), dy(layer.dy), dx(layer.x), dw(layer.w);
  const T one = 1, zero = 0;
  size_t bytes, direct;

  cudnnConvolutionFwdAlgo_t forward;
  OK(cudnnGetConvolutionForwardAlgorithm(cudnn(), x_shape, w_shape, conv, y_shape, wish.forward, wish.limit, &forward));
  OK(cudnnGetConvolutionForwardWorkspaceSize(cudnn(), x_shape, w_shape, conv, y_shape, forward, &bytes));
  if (cudnnGetConvolutionForwardWorkspaceSize(cudnn(), x_shape, w_shape, conv, y_shape,
                                              CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, &direct)) direct = -1;
  expect_within(what + "forward", bytes, direct, wish.allowed);
  layer.expect_forward<T>(what + "forward by algorithm " + std::to_string(forward), conv, forward);

  cudnnConvolutionBwdDataAlgo_t data;
  OK(cudnnGetConvolutionBackwardDataAlgorithm(cudnn(), w_shape, y_shape, conv, x_shape, wish.data, wish.limit, &data));
  OK(cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn(), w_shape, y_shape, conv, x_shape, data, &bytes));
  if (cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn(), w_shape, y_shape, conv, x_shape,
                                                   CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, &direct)) direct = -1;
  expect_within(what + "data gradient", bytes, direct, wish.allowed);
  const Workspace data_space(bytes);
  OK(cudnnConvolutionBackwardData(cudnn(), &one, w_shape, w, y_shape, dy, conv, data, data_space.pointer, bytes, &zero,
                                  x_shape, dx));
  expect(what + "data gradient by algorithm " + std::to_string(data), dx.read(), layer.dx, products<T>());

  cudnnConvolutionBwdFilterAlgo_t filter;
  OK(cudnnGetConvolutionBackwardFilterAlgorithm(cudnn(), x_shape, y_shape, conv, w_shape, wish.filter, wish.limit,
                                                &filter));
  OK(cudnnGetConvolutionBackwardFilterWorkspaceSize(cudnn(), x_shape, y_shape, conv, w_shape, filter, &bytes));
  if (cudnnGetConvolutionBackwardFilterWorkspaceSize(cudnn(), x_shape, y_shape, conv, w_shape,
                                                     CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, &direct)) direct = -1;
  expect_within(what + "filter gradient", bytes, direct, wish.allowed);
  const Workspace filter_space(bytes);
  OK(cudnnConvolutionBackwardFilter(cudnn(), &one, x_shape, x, y_shape, dy, conv, filter, filter_space.pointer, bytes,
                                    &zero, w_shape, dw));
  expect(what + "filter gradient by algorithm " + std::to_string(filter), dw.read(), layer.dw, products<T>());
}

static void train_with_each_preference(const char *name, const Convolution &layer) {
  for (const Preference &wish : PREFERENCES) {
    train<float>(name, layer, wish);
    train<double>(name, layer, wish);
  }
}

int main() {
  train_with_each_preference("3x3", Convolution({2, 16, 13, 13}, 16, {3, 3, 1, 1, 1, 1}));
  // Only the stride differs, which rules out some of the first layer's algorithms.
  train_with_each_preference("strided", Convolution({2, 16, 13, 13}, 16, {3, 3, 1, 1, 2, 2}));
  train_with_each_preference("1x1", Convolution({1, 8, 7, 9}, 5, {1, 1, 0, 0, 1, 1}));
  train_with_each_preference("grouped", Convolution({2, 8, 9, 7}, 8, {3, 3, 1, 1, 1, 1}, 4));
}
