#include "caffe/layers.hpp"

namespace caffe {
template <typename Dtype> void ReLULayer<Dtype>::Forward_cpu(BLOBS bottom, BLOBS top) {
  RAN("relu");
  EACH(i, top[0]->count()) {
    Dtype x = bottom[0]->data[i];
    top[0]->data[i] = x > 0 ? x : x * this->layer_param_.slope;
  }
}

template <typename Dtype>
void ReLULayer<Dtype>::Backward_cpu(BLOBS top, const vector<bool>& propagate_down, BLOBS bottom) {
  if (!propagate_down[0]) return;
  RAN("relu_back");
  EACH(i, top[0]->count()) bottom[0]->diff[i] = top[0]->diff[i] * (bottom[0]->data[i] > 0 ? 1 : this->layer_param_.slope);
}

INSTANTIATE(ReLULayer);
}  // namespace caffe
