#include "caffe/blob.hpp"

namespace caffe {
template <typename Dtype> void im2col_cpu(const Dtype* image, const vector<int>& places, Dtype* columns) {
  EACH(i, places.size()) columns[i] = places[i] < 0 ? 0 : image[places[i]];
}
template void im2col_cpu(const float*, const vector<int>&, float*);
template void im2col_cpu(const double*, const vector<int>&, double*);
}  // namespace caffe
