#include <cudnn.h>

#include "layers.hpp"

// The first channel never varied in training, and the second hardly did.
int main() {
  const Shape shape = {2, 3, 5, 4}, channels = {1, 3, 1, 1};
  const Values x = noise(shape.size()), scale = noise(3), bias = noise(3), mean = noise(3), variance = {0, 1e-5, 0.5};
  Values y = x;
  for (int i = 0; i < shape.size(); ++i) {
    const int c = shape.channel_of(i);
    y[i] = scale[c] * (x[i] - mean[c]) / std::sqrt(variance[c] + 1e-5) + bias[c];
  }

  const float one = 1, zero = 0;
  const Device<float> in(x), out(x), gpu_scale(scale), gpu_bias(bias), gpu_mean(mean), gpu_variance(variance);
  OK(cudnnBatchNormalizationForwardInference(cudnn(), CUDNN_BATCHNORM_SPATIAL, &one, &zero, shape.tensor<float>(), in,
                                             shape.tensor<float>(), out, channels.tensor<float>(), gpu_scale, gpu_bias,
                                             gpu_mean, gpu_variance, CUDNN_BN_MIN_EPSILON));
  expect("batch norm", out.read(), y, FLOAT);
}
