#include "caffe/layers.hpp"

#define EACH_PRODUCT EACH(g, group_) EACH(f, conv_out_channels_ / group_) EACH(d, kernel_dim_) EACH(p, conv_out_spatial_dim_)
#define WEIGHT g * weight_offset_ + f * kernel_dim_ + d
#define COLUMN g * col_offset_ + d * conv_out_spatial_dim_ + p
#define OUTPUT g * output_offset_ + f * conv_out_spatial_dim_ + p

namespace caffe {
template <typename Dtype>
void BaseConvolutionLayer<Dtype>::forward_cpu_gemm(const Dtype* input, const Dtype* weights, Dtype* output,
                                                   bool skip_im2col) {
  RAN("convolve");
  vector<int> places;
  conv_im2col_cpu(places);
  if (!skip_im2col) im2col_cpu(input, places, col_buffer_.mutable_cpu_data());
  EACH(i, group_ * output_offset_) output[i] = 0;
  EACH_PRODUCT output[OUTPUT] += weights[WEIGHT] * col_buffer_.data[COLUMN];
}

template <typename Dtype>
void BaseConvolutionLayer<Dtype>::backward_cpu_gemm(const Dtype* output, const Dtype* weights, Dtype* input) {
  RAN("convolve_back");
  vector<int> places;
  conv_im2col_cpu(places);
  vector<Dtype> sums(conv_in_channels_ * conv_input_shape_.data[1] * conv_input_shape_.data[2]);
  EACH_PRODUCT if (places[COLUMN] >= 0) sums[places[COLUMN]] += weights[WEIGHT] * output[OUTPUT];
  EACH(i, sums.size()) input[i] = sums[i];
}

template <typename Dtype>
void BaseConvolutionLayer<Dtype>::weight_cpu_gemm(const Dtype* input, const Dtype* output, Dtype* weights) {
  RAN("weight_gradient");
  vector<int> places;
  conv_im2col_cpu(places);
  im2col_cpu(input, places, col_buffer_.mutable_cpu_data());
  EACH_PRODUCT weights[WEIGHT] += output[OUTPUT] * col_buffer_.data[COLUMN];
}

template <typename Dtype> void BaseConvolutionLayer<Dtype>::forward_cpu_bias(Dtype* output, const Dtype* bias) {
  RAN("add_bias");
  EACH(f, num_output_) EACH(p, out_spatial_dim_) *output++ += bias[f] * bias_multiplier_.data[p];
}

template <typename Dtype> void BaseConvolutionLayer<Dtype>::backward_cpu_bias(Dtype* bias, const Dtype* input) {
  RAN("bias_gradient");
  EACH(f, num_output_) EACH(p, out_spatial_dim_) bias[f] += *input++ * bias_multiplier_.data[p];
}

INSTANTIATE(BaseConvolutionLayer);
}  // namespace caffe
