#include <cudnn.h>

#include "layers.hpp"

extern "C" int describe_in_c(cudnnFilterDescriptor_t, cudnnConvolutionDescriptor_t, const int *, const int *);

template <typename Dtype> class dataType;
template <> class dataType<float> {
 public:
  static const cudnnDataType_t type = CUDNN_DATA_FLOAT;
};
template <> class dataType<double> {
 public:
  static const cudnnDataType_t type = CUDNN_DATA_DOUBLE;
};

template <typename Dtype> void convolve(const Convolution &layer) {
  const Window &window = layer.window;
  cudnnConvolutionDescriptor_t conv;
  OK(cudnnCreateConvolutionDescriptor(&conv));
  OK(cudnnSetConvolution2dDescriptor(conv, window.pad_h, window.pad_w, window.stride_h, window.stride_w, 1, 1,
                                     CUDNN_CROSS_CORRELATION));
  layer.expect_forward<Dtype>("a template, for " + type_name<Dtype>(), conv);
}

int main() {
  const int pads[] = {1, 2}, strides[] = {2, 1};
  const Convolution layer({2, 3, 9, 8}, 4, {3, 5, pads[0], pads[1], strides[0], strides[1]});
  convolve<float>(layer);
  convolve<double>(layer);
  cudnnConvolutionDescriptor_t conv;
  OK(cudnnCreateConvolutionDescriptor(&conv));
  OK(describe_in_c(layer.w_shape.filter<float>(), conv, pads, strides));
  layer.expect_forward<float>("the Nd form, in C", conv);
}
