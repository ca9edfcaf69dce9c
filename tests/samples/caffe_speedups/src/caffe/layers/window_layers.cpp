#include "caffe/layers.hpp"

namespace caffe {
// Lists the pixels of a plane that a window covers. The area counts padding too.
template <typename Dtype> vector<int> PoolingLayer<Dtype>::window(int place, int* area) {
  vector<int> pixels;
  *area = 0;
  EACH(i, kernel_h_) EACH(j, kernel_w_) {
    int y = place / pooled_width_ * stride_h_ - pad_h_ + i, x = place % pooled_width_ * stride_w_ - pad_w_ + j;
    *area += y < height_ + pad_h_ && x < width_ + pad_w_;
    if (y >= 0 && x >= 0 && y < height_ && x < width_) pixels.push_back(y * width_ + x);
  }
  return pixels;
}

template <typename Dtype> void PoolingLayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("pool");
  EACH(i, top[0]->count()) {
    int area;
    const vector<int> pixels = window(i % top[0]->count(2), &area);
    const Dtype* plane = &bottom[0]->data[i / top[0]->count(2) * height_ * width_];
    int best = pixels[0];
    Dtype sum = 0;
    EACH(p, pixels.size()) {
      sum += plane[pixels[p]];
      if (plane[pixels[p]] > plane[best]) best = pixels[p];
    }
    top[0]->data[i] = this->layer_param_.pool() == PoolingParameter_PoolMethod_MAX ? plane[best] : sum / area;
    if (top.size() > 1) top[1]->data[i] = best;
    else max_idx_.data[i] = best;
  }
}

template <typename Dtype>
void PoolingLayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("pool_back");
  bottom[0]->diff.assign(bottom[0]->count(), 0);
  EACH(i, top[0]->count()) {
    int area;
    const vector<int> pixels = window(i % top[0]->count(2), &area);
    Dtype* plane = &bottom[0]->diff[i / top[0]->count(2) * height_ * width_];
    if (this->layer_param_.pool() == PoolingParameter_PoolMethod_MAX)
      plane[top.size() > 1 ? int(top[1]->data[i]) : max_idx_.data[i]] += top[0]->diff[i];
    else EACH(p, pixels.size()) plane[pixels[p]] += top[0]->diff[i] / area;
  }
}

template <typename Dtype> void LRNLayer<Dtype>::CrossChannelForward_cpu(BLOBS bottom, BLOBS top) {
  RAN("lrn");
  const int size = height_ * width_;
  EACH(i, scale_.count()) {
    scale_.data[i] = k_;
    EACH(j, size_) {
      int step = j - pre_pad_, channel = i / size % channels_ + step;
      if (channel >= 0 && channel < channels_) scale_.data[i] += alpha_ / size_ * pow(bottom[0]->data[i + step * size], 2);
    }
    top[0]->data[i] = bottom[0]->data[i] * pow(scale_.data[i], -beta_);
  }
}

template <typename Dtype>
void LRNLayer<Dtype>::CrossChannelBackward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("lrn_back");
  const int size = height_ * width_;
  EACH(i, scale_.count()) {
    Dtype sum = 0;
    EACH(j, size_) {
      int step = j - size_ / 2, channel = i / size % channels_ + step, at = i + step * size;
      if (channel >= 0 && channel < channels_) sum += top[0]->diff[at] * top[0]->data[at] / scale_.data[at];
    }
    bottom[0]->diff[i] =
        top[0]->diff[i] * pow(scale_.data[i], -beta_) - 2 * alpha_ * beta_ / size_ * bottom[0]->data[i] * sum;
  }
}

INSTANTIATE(PoolingLayer);
INSTANTIATE(LRNLayer);
}  // namespace caffe
