#include "caffe/layers.hpp"

namespace caffe {
template <typename Dtype> void BatchNormLayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("batch_norm");
  const int size = top[0]->count(2), samples = top[0]->count() / channels_;
  const vector<Dtype> in = bottom[0]->data;
  vector<Dtype>&means = this->blobs_[0]->data, &variances = this->blobs_[1]->data, &weight = this->blobs_[2]->data;
  vector<Dtype> mean(channels_), variance(channels_);
  if (use_global_stats_) {
    EACH(c, channels_) mean[c] = means[c] / weight[0], variance[c] = variances[c] / weight[0];
  } else {
    EACH(i, in.size()) mean[i / size % channels_] += in[i] * spatial_sum_multiplier_.data[i % size] / samples;
    EACH(i, in.size()) variance[i / size % channels_] += pow(in[i] - mean[i / size % channels_], 2) / samples;
    EACH(c, channels_) {
      means[c] = means[c] * moving_average_fraction_ + mean[c];
      variances[c] = variances[c] * moving_average_fraction_ + variance[c] * samples / (samples - 1);
    }
    weight[0] = weight[0] * moving_average_fraction_ + 1;
  }
  EACH(i, in.size()) {
    temp_.data[i] = sqrt(variance[i / size % channels_] + eps_);
    x_norm_.data[i] = top[0]->data[i] = (in[i] - mean[i / size % channels_]) / temp_.data[i];
  }
}

template <typename Dtype>
void BatchNormLayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("batch_norm_back");
  const int size = top[0]->count(2), samples = top[0]->count() / channels_;
  const vector<Dtype> dy = top[0]->diff, &y = x_norm_.data;
  vector<Dtype> shift(channels_), slope(channels_);
  EACH(i, use_global_stats_ ? 0 : dy.size()) {
    shift[i / size % channels_] += dy[i] / samples;
    slope[i / size % channels_] += dy[i] * y[i] / samples;
  }
  EACH(i, dy.size())
    bottom[0]->diff[i] = (dy[i] - shift[i / size % channels_] - slope[i / size % channels_] * y[i]) / temp_.data[i];
}

template <typename Dtype> void BiasLayer<Dtype>::Reshape(BLOBS bottom) {
  outer_dim_ = bottom[0]->num(), bias_dim_ = bottom[0]->channels(), inner_dim_ = bottom[0]->count(2);
  dim_ = bias_dim_ * inner_dim_;
  bias_multiplier_ = Blob<Dtype>(inner_dim_, 1, 1, 1, 1);
}

template <typename Dtype> void BiasLayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("bias");
  Blob<Dtype>& shifts = bottom.size() > 1 ? *bottom[1] : *this->blobs_[0];
  EACH(i, outer_dim_ * dim_) top[0]->data[i] = bottom[0]->data[i] + shifts.data[i % dim_ / inner_dim_];
}

template <typename Dtype>
void BiasLayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("bias_back");
  if (propagate_down[0]) bottom[0]->diff = top[0]->diff;
  Blob<Dtype>& shifts = bottom.size() > 1 ? *bottom[1] : *this->blobs_[0];
  if (bottom.size() > 1) shifts.diff.assign(bias_dim_, 0);
  EACH(i, outer_dim_ * dim_) shifts.diff[i % dim_ / inner_dim_] += top[0]->diff[i];
}

template <typename Dtype> void ScaleLayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("scale");
  Blob<Dtype>& factors = bottom.size() > 1 ? *bottom[1] : *this->blobs_[0];
  temp_.data = bottom[0]->data;
  EACH(i, top[0]->count()) top[0]->data[i] = temp_.data[i] * factors.data[i / inner_dim_ % scale_dim_];
  if (bias_layer_.get()) bias_layer_->Forward_cpu(bias_bottom_vec_, top);
}

template <typename Dtype>
void ScaleLayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("scale_back");
  if (bias_layer_.get()) bias_layer_->Backward(top, bias_propagate_down_, bias_bottom_vec_);
  Blob<Dtype>& factors = bottom.size() > 1 ? *bottom[1] : *this->blobs_[0];
  // As in BVLC's layer, the gradient of a single image is not added to the last one.
  if (bottom.size() > 1 || outer_dim_ == 1) factors.diff.assign(scale_dim_, 0);
  EACH(i, top[0]->count()) {
    int c = i / inner_dim_ % scale_dim_;
    factors.diff[c] += top[0]->diff[i] * (bottom[0] == top[0] ? temp_ : *bottom[0]).data[i];
    bottom[0]->diff[i] = top[0]->diff[i] * factors.data[c];
  }
}

INSTANTIATE(BatchNormLayer);
INSTANTIATE(BiasLayer);
INSTANTIATE(ScaleLayer);
}  // namespace caffe
