// What the cuDNN cases use: descriptors in today's forms, and the layers on the CPU. Everything is NCHW.
#pragma once
#include <cudnn.h>

#include "compare.hpp"

template <typename T> cudnnDataType_t data_type() { return sizeof(T) == 8 ? CUDNN_DATA_DOUBLE : CUDNN_DATA_FLOAT; }

inline cudnnHandle_t cudnn() {
  static cudnnHandle_t handle;
  if (!handle) OK(cudnnCreate(&handle));
  return handle;
}

struct Shape {
  int n, c, h, w;
  int size() const { return n * c * h * w; }
  int at(int image, int channel, int row, int column) const { return ((image * c + channel) * h + row) * w + column; }
  int channel_of(int index) const { return index / (h * w) % c; }

  template <typename T> cudnnTensorDescriptor_t tensor(cudnnTensorFormat_t format = CUDNN_TENSOR_NCHW) const {
    cudnnTensorDescriptor_t made;
    OK(cudnnCreateTensorDescriptor(&made));
    OK(cudnnSetTensor4dDescriptor(made, format, data_type<T>(), n, c, h, w));
    return made;
  }

  template <typename T> cudnnFilterDescriptor_t filter() const {
    cudnnFilterDescriptor_t made;
    OK(cudnnCreateFilterDescriptor(&made));
    OK(cudnnSetFilter4dDescriptor(made, data_type<T>(), CUDNN_TENSOR_NCHW, n, c, h, w));
    return made;
  }
};

// A window that slides over an image. The cases make rows and columns differ, so that a swap shows.
struct Window {
  int h, w, pad_h, pad_w, stride_h, stride_w;

  Shape over(Shape x, int channels) const {
    return {x.n, channels, (x.h + 2 * pad_h - h) / stride_h + 1, (x.w + 2 * pad_w - w) / stride_w + 1};
  }

  // Calls visit(index in x, place in the window) for what the element `out` of y sees of one channel.
  template <typename Visit> void each(Shape x, Shape y, int out, int channel, Visit visit) const {
    for (int place = 0; place < h * w; ++place) {
      const int row = out / y.w % y.h * stride_h - pad_h + place / w, column = out % y.w * stride_w - pad_w + place % w;
      if (row >= 0 && row < x.h && column >= 0 && column < x.w)
        visit(x.at(out / (y.c * y.h * y.w), channel, row, column), place);
    }
  }
};

// A cross-correlation of random values, with the CPU's results of its three passes.
struct Convolution {
  Window window;
  Shape x_shape, w_shape, y_shape;
  Values x, w, dy, y, dx, dw;

  Convolution(Shape input, int filters, Window window, int groups = 1)
      : window(window), x_shape(input), w_shape{filters, input.c / groups, window.h, window.w},
        y_shape(window.over(input, filters)), x(noise(input.size())), w(noise(w_shape.size())),
        dy(noise(y_shape.size())), y(dy.size()), dx(x.size()), dw(w.size()) {
    for (int out = 0; out < y_shape.size(); ++out) {
      const int filter = y_shape.channel_of(out), first = filter / (filters / groups) * w_shape.c;
      for (int channel = 0; channel < w_shape.c; ++channel)
        window.each(x_shape, y_shape, out, first + channel, [&](int in, int place) {
          const int weight = w_shape.at(filter, channel, 0, place);
          y[out] += x[in] * w[weight];
          dx[in] += dy[out] * w[weight];
          dw[weight] += dy[out] * x[in];
        });
    }
  }

  template <typename T> cudnnConvolutionDescriptor_t descriptor() const {
    cudnnConvolutionDescriptor_t made;
    OK(cudnnCreateConvolutionDescriptor(&made));
    OK(cudnnSetConvolution2dDescriptor(made, window.pad_h, window.pad_w, window.stride_h, window.stride_w, 1, 1,
                                       CUDNN_CROSS_CORRELATION, data_type<T>()));
    if (w_shape.c != x_shape.c) OK(cudnnSetConvolutionGroupCount(made, x_shape.c / w_shape.c));
    return made;
  }

  // Runs the forward pass on the GPU, and compares it.
  template <typename T>
  void expect_forward(const std::string &what, cudnnConvolutionDescriptor_t described,
                      cudnnConvolutionFwdAlgo_t algorithm = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM) const {
    const T one = 1, zero = 0;
    const Device<T> in(x), weights(w), out(noise(y.size()));
    size_t bytes;
    OK(cudnnGetConvolutionForwardWorkspaceSize(cudnn(), x_shape.tensor<T>(), w_shape.filter<T>(), described,
                                               y_shape.tensor<T>(), algorithm, &bytes));
    const Workspace space(bytes);
    OK(cudnnConvolutionForward(cudnn(), &one, x_shape.tensor<T>(), in, w_shape.filter<T>(), weights, described,
                               algorithm, space.pointer, bytes, &zero, y_shape.tensor<T>(), out));
    expect(what, out.read(), y, products<T>());
  }
};

// Pooling of random values. An average counts the padding.
struct Pooling {
  Shape x_shape, y_shape;
  Values x, dy, y, dx;

  Pooling(Shape input, Shape output, Window window, bool maximum)
      : x_shape(input), y_shape(output), x(noise(input.size())), dy(noise(output.size())), y(dy.size()), dx(x.size()) {
    for (int out = 0; out < y_shape.size(); ++out) {
      std::vector<int> counted;
      window.each(x_shape, y_shape, out, y_shape.channel_of(out), [&](int in, int) {
        if (!maximum || counted.empty()) counted.push_back(in);
        else if (x[in] > x[counted[0]]) counted[0] = in;
      });
      const double share = maximum ? 1 : 1.0 / (window.h * window.w);
      for (int in : counted) {
        y[out] += share * x[in];
        dx[in] += share * dy[out];
      }
    }
  }
};

struct Tanh {
  Values x, dy, y, dx;

  explicit Tanh(Shape shape) : x(noise(shape.size())), dy(noise(shape.size())), y(x), dx(x) {
    for (size_t i = 0; i < x.size(); ++i) {
      y[i] = std::tanh(x[i]);
      dx[i] = dy[i] * (1 - y[i] * y[i]);
    }
  }
};

// One value for each channel, repeated over a whole tensor.
inline Values spread(const Values &by_channel, Shape shape) {
  Values values(shape.size());
  for (int i = 0; i < shape.size(); ++i) values[i] = by_channel[shape.channel_of(i)];
  return values;
}

inline Values channel_sums(const Values &values, Shape shape) {
  Values sums(shape.c);
  for (int i = 0; i < shape.size(); ++i) sums[shape.channel_of(i)] += values[i];
  return sums;
}
