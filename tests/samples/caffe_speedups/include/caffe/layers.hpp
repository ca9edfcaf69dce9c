// The probe fills in the members, in place of SetUp and Reshape.
#ifndef LAYERS_HPP
#define LAYERS_HPP
#include "caffe/blob.hpp"

#define BLOBS const vector<Blob<Dtype>*>&
#define PASSES                               \
  void Forward_cpu(BLOBS bottom, BLOBS top); \
  void Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom);
#define INSTANTIATE(name)     \
  template class name<float>; \
  template class name<double>

namespace caffe {
enum { PoolingParameter_PoolMethod_MAX, PoolingParameter_PoolMethod_AVE };
enum { EltwiseParameter_EltwiseOp_PROD, EltwiseParameter_EltwiseOp_SUM };

struct LayerParameter {
  const LayerParameter& pooling_param() const { return *this; }
  const LayerParameter& relu_param() const { return *this; }
  const LayerParameter& bias_param() const { return *this; }
  int pool() const { return method; }
  float negative_slope() const { return slope; }
  int axis() const { return 1; }
  int method;
  float slope;
};

template <class T> struct Pointer {
  Pointer(T* to = NULL) : to(to) {}
  T* get() const { return to; }
  T& operator*() const { return *to; }
  T* operator->() const { return to; }
  T* to;
};

template <typename Dtype> class Layer {
 public:
  Layer() : param_propagate_down_(2, true) {}
  const LayerParameter& layer_param() const { return layer_param_; }
  vector<Pointer<Blob<Dtype> > >& blobs() { return blobs_; }
  LayerParameter layer_param_;
  vector<Pointer<Blob<Dtype> > > blobs_;
  vector<bool> param_propagate_down_;
};

template <typename Dtype> class BaseConvolutionLayer : public Layer<Dtype> {
 public:
  void forward_cpu_gemm(const Dtype* input, const Dtype* weights, Dtype* output, bool skip_im2col = false);
  void backward_cpu_gemm(const Dtype* output, const Dtype* weights, Dtype* input);
  void weight_cpu_gemm(const Dtype* input, const Dtype* output, Dtype* weights);
  void forward_cpu_bias(Dtype* output, const Dtype* bias);
  void backward_cpu_bias(Dtype* bias, const Dtype* input);

  // For each element of the columns, its place in the image, or -1.
  void conv_im2col_cpu(vector<int>& places) {
    const int *image = conv_input_shape_.cpu_data(), *size = kernel_shape_.cpu_data();
    EACH(c, conv_in_channels_) EACH(i, size[0]) EACH(j, size[1])
    EACH(row, col_buffer_shape_[1]) EACH(column, col_buffer_shape_[2]) {
      int y = row * stride_.data[0] + i * dilation_.data[0] - pad_.data[0];
      int x = column * stride_.data[1] + j * dilation_.data[1] - pad_.data[1];
      places.push_back(y < 0 || x < 0 || y >= image[1] || x >= image[2] ? -1 : (c * image[1] + y) * image[2] + x);
    }
  }

  Blob<int> conv_input_shape_, kernel_shape_, pad_, stride_, dilation_;
  vector<int> col_buffer_shape_;
  int conv_in_channels_, conv_out_channels_, num_output_, num_spatial_axes_, group_, kernel_dim_;
  int conv_out_spatial_dim_, out_spatial_dim_, weight_offset_, col_offset_, output_offset_;
  bool is_1x1_;
  Blob<Dtype> col_buffer_, bias_multiplier_;
};

template <typename Dtype> class PoolingLayer : public Layer<Dtype> {
 public:
  PASSES
  vector<int> window(int place, int* area);
  int channels_, height_, width_, kernel_h_, kernel_w_, pad_h_, pad_w_, stride_h_, stride_w_;
  int pooled_height_, pooled_width_;
  Blob<int> max_idx_;
};

template <typename Dtype> class LRNLayer : public Layer<Dtype> {
 public:
  void CrossChannelForward_cpu(BLOBS bottom, BLOBS top);
  void CrossChannelBackward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom);
  void Forward_cpu(BLOBS bottom, BLOBS top) { CrossChannelForward_cpu(bottom, top); }
  void Backward_cpu(BLOBS top, const vector<bool>& down, BLOBS bottom) { CrossChannelBackward_cpu(top, down, bottom); }
  int num_, channels_, height_, width_, size_, pre_pad_;
  Dtype k_, alpha_, beta_;
  Blob<Dtype> scale_;
};

template <typename Dtype> class ReLULayer : public Layer<Dtype> {
 public:
  PASSES
};

template <typename Dtype> class EltwiseLayer : public Layer<Dtype> {
 public:
  PASSES
  int op_;
  vector<Dtype> coeffs_;
};

template <typename Dtype> class BatchNormLayer : public Layer<Dtype> {
 public:
  PASSES
  int channels_;
  bool use_global_stats_;
  Dtype moving_average_fraction_, eps_;
  Blob<Dtype> mean_, variance_, temp_, x_norm_, batch_sum_multiplier_, spatial_sum_multiplier_;
};

template <typename Dtype> class BiasLayer : public Layer<Dtype> {
 public:
  PASSES
  void Reshape(BLOBS bottom);
  void Backward(BLOBS top, const vector<bool>& down, BLOBS bottom) { Backward_cpu(top, down, bottom); }
  const char* type() const { return "Bias"; }
  int outer_dim_, bias_dim_, inner_dim_, dim_;
  Blob<Dtype> bias_multiplier_;
};

template <typename Dtype> class ScaleLayer : public Layer<Dtype> {
 public:
  PASSES
  int outer_dim_, scale_dim_, inner_dim_;
  Pointer<BiasLayer<Dtype> > bias_layer_;
  vector<Blob<Dtype>*> bias_bottom_vec_;
  vector<bool> bias_propagate_down_;
  Blob<Dtype> temp_, sum_multiplier_;
};
}  // namespace caffe
#endif
