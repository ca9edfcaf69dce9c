#pragma once
#include "caffe/common.hpp"

// An input image, three images of results, and the sums of its rows.
const int HEIGHT = 6, WIDTH = 10, PIXELS = HEIGHT * WIDTH, COUNT = 4 * PIXELS + HEIGHT;

namespace caffe {

template <typename Dtype> class Layer {};

template <typename Dtype> class WarpLayer : public Layer<Dtype> {
 public:
  void Forward_cpu(Dtype* data);
  void Forward_gpu(Dtype* data);
};

}
