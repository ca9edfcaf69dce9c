#include "caffe/layers.hpp"

namespace caffe {
template <typename Dtype> void EltwiseLayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("eltwise");
  const bool is_sum = op_ == EltwiseParameter_EltwiseOp_SUM;
  vector<Dtype>& out = top[0]->data;
  out.assign(out.size(), !is_sum);
  EACH(b, bottom.size()) {
    if (is_sum) caffe_axpy(out.size(), coeffs_[b], bottom[b]->cpu_data(), &out[0]);
    else EACH(i, out.size()) out[i] *= bottom[b]->data[i];
  }
}

template <typename Dtype>
void EltwiseLayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  RAN("eltwise_back");
  EACH(b, bottom.size()) EACH(i, propagate_down[b] * top[0]->count()) {
    Dtype factor = op_ == EltwiseParameter_EltwiseOp_SUM ? coeffs_[b] : top[0]->data[i] / bottom[b]->data[i];
    bottom[b]->diff[i] = top[0]->diff[i] * factor;
  }
}

INSTANTIATE(EltwiseLayer);
}  // namespace caffe
