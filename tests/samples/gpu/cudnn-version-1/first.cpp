#include <cudnn.h>

#include "layers.hpp"

const Shape SHAPE = {2, 3, 9, 8};

template <typename T> void convolve(const std::string &what, cudnnAccumulateResult_t how) {
  const Convolution layer(SHAPE, 4, {3, 5, 1, 2, 2, 1});
  const cudnnTensor4dDescriptor_t x_shape = SHAPE.tensor<T>(), y_shape = layer.y_shape.tensor<T>();
  const cudnnTensor4dDescriptor_t b_shape = Shape{1, 4, 1, 1}.tensor<T>();
  cudnnFilterDescriptor_t w_shape;
  cudnnConvolutionDescriptor_t conv;
  OK(cudnnCreateFilterDescriptor(&w_shape));
  OK(cudnnSetFilterDescriptor(w_shape, data_type<T>(), 4, SHAPE.c, 3, 5));
  OK(cudnnCreateConvolutionDescriptor(&conv));
  OK(cudnnSetConvolutionDescriptor(conv, x_shape, w_shape, 1, 2, 2, 1, 1, 1, CUDNN_CROSS_CORRELATION));

  // Each result starts as other values of its shape, which are then either kept in the sum or lost.
  const auto after = [how](const Values &start, const Values &result) {
    return how == CUDNN_RESULT_ACCUMULATE ? start + result : result;
  };
  const Values biases = noise(4);
  const Device<T> x(layer.x), w(layer.w), b(biases), dy(layer.dy), y(layer.dy), dx(layer.x), dw(layer.w), db(biases);
  const T one = 1;
  OK(cudnnConvolutionForward(cudnn(), x_shape, x, w_shape, w, conv, y_shape, y, how));
  expect(what + "convolution", y.read(), after(layer.dy, layer.y), products<T>());
  const Values without_bias = y.read();
  OK(cudnnAddTensor4d(cudnn(), CUDNN_ADD_SAME_C, &one, b_shape, b, y_shape, y));
  expect(what + "bias", y.read(), without_bias + spread(biases, layer.y_shape), plain<T>());
  OK(cudnnConvolutionBackwardBias(cudnn(), y_shape, dy, b_shape, db, how));
  expect(what + "bias gradient", db.read(), after(biases, channel_sums(layer.dy, layer.y_shape)), plain<T>());
  OK(cudnnConvolutionBackwardFilter(cudnn(), x_shape, x, y_shape, dy, conv, w_shape, dw, how));
  expect(what + "filter gradient", dw.read(), after(layer.w, layer.dw), products<T>());
  OK(cudnnConvolutionBackwardData(cudnn(), w_shape, w, y_shape, dy, conv, x_shape, dx, how));
  expect(what + "data gradient", dx.read(), after(layer.x, layer.dx), products<T>());
}

template <typename T> void pool(const std::string &what) {
  // Caffe rounds the size up, so the last row of windows hangs over the edge.
  const Pooling layer(SHAPE, {2, 3, 4, 7}, {4, 2, 0, 0, 2, 1}, true);
  const cudnnTensor4dDescriptor_t x_shape = SHAPE.tensor<T>(), y_shape = layer.y_shape.tensor<T>();
  const Device<T> x(layer.x), y(layer.dy), dy(layer.dy), dx(layer.x);
  cudnnPoolingDescriptor_t pooling;
  OK(cudnnCreatePoolingDescriptor(&pooling));
  OK(cudnnSetPoolingDescriptor(pooling, CUDNN_POOLING_MAX, 4, 2, 2, 1));
  OK(cudnnPoolingForward(cudnn(), pooling, x_shape, x, y_shape, y));
  OK(cudnnPoolingBackward(cudnn(), pooling, y_shape, y, y_shape, dy, x_shape, x, x_shape, dx));
  expect(what + "max pooling", y.read(), layer.y, plain<T>());
  expect(what + "max pooling's gradient", dx.read(), layer.dx, plain<T>());
}

template <typename T> void activate(const std::string &what) {
  const Tanh layer(SHAPE);
  const cudnnTensor4dDescriptor_t shape = SHAPE.tensor<T>();
  const Device<T> x(layer.x), y(layer.x), dy(layer.dy), dx(layer.x);
  OK(cudnnActivationForward(cudnn(), CUDNN_ACTIVATION_TANH, shape, x, shape, y));
  OK(cudnnActivationBackward(cudnn(), CUDNN_ACTIVATION_TANH, shape, y, shape, dy, shape, x, shape, dx));
  expect(what + "tanh", y.read(), layer.y, plain<T>());
  expect(what + "tanh's gradient", dx.read(), layer.dx, plain<T>());
}

template <typename T> void classify(const std::string &what) {
  const Values x = noise(SHAPE.size()), dy = noise(SHAPE.size());
  const int plane = SHAPE.h * SHAPE.w;
  Values y = x, dx = x, channels_last = x;
  for (int pixel = 0; pixel < SHAPE.n * plane; ++pixel) {
    const auto at = [=](int channel) { return SHAPE.at(pixel / plane, channel, 0, pixel % plane); };
    double total = 0, mean = 0;
    for (int c = 0; c < SHAPE.c; ++c) total += std::exp(x[at(c)]);
    for (int c = 0; c < SHAPE.c; ++c) mean += dy[at(c)] * (y[at(c)] = std::exp(x[at(c)]) / total);
    for (int c = 0; c < SHAPE.c; ++c) dx[at(c)] = y[at(c)] * (dy[at(c)] - mean);
    for (int c = 0; c < SHAPE.c; ++c) channels_last[pixel * SHAPE.c + c] = x[at(c)];
  }

  const cudnnTensor4dDescriptor_t shape = SHAPE.tensor<T>();
  const Device<T> gpu_x(x), gpu_y(x), gpu_dy(dy), gpu_dx(x), copy(x);
  OK(cudnnSoftmaxForward(cudnn(), CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, shape, gpu_x, shape, gpu_y));
  OK(cudnnSoftmaxBackward(cudnn(), CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_CHANNEL, shape, gpu_y, shape, gpu_dy,
                          shape, gpu_dx));
  OK(cudnnTransformTensor4d(cudnn(), shape, gpu_x, SHAPE.tensor<T>(CUDNN_TENSOR_NHWC), copy));
  expect(what + "softmax", gpu_y.read(), y, plain<T>());
  expect(what + "softmax's gradient", gpu_dx.read(), dx, plain<T>());
  expect(what + "a change of layout", copy.read(), channels_last, plain<T>());
}

template <typename T> void compare() {
  convolve<T>(type_name<T>() + ", stored: ", CUDNN_RESULT_NO_ACCUMULATE);
  convolve<T>(type_name<T>() + ", added: ", CUDNN_RESULT_ACCUMULATE);
  pool<T>(type_name<T>() + ": ");
  activate<T>(type_name<T>() + ": ");
  classify<T>(type_name<T>() + ": ");
}

int main() {
  compare<float>();
  compare<double>();
}
