#include "calls.c"
#include "layers.hpp"

extern "C" const Calls in_c;

const Shape SHAPE = {2, 3, 9, 8}, CHANNELS = {1, 3, 1, 1};

// The gradient of the input is added to what was there. Those of scale and bias replace it.
template <typename T> void compare_batch_norm(const std::string &what, const Calls &calls, Context context) {
  const double epsilon = 0.01, count = SHAPE.size() / SHAPE.c;
  const Values x = noise(SHAPE.size()), dy = noise(SHAPE.size()), scale = noise(SHAPE.c), start = noise(SHAPE.size());
  const Values sums = channel_sums(x, SHAPE), dbias = channel_sums(dy, SHAPE);
  Values centred = x, variance(SHAPE.c, epsilon), dscale(SHAPE.c), dx = start;
  for (int i = 0; i < SHAPE.size(); ++i) {
    centred[i] -= sums[SHAPE.channel_of(i)] / count;
    variance[SHAPE.channel_of(i)] += centred[i] * centred[i] / count;
  }
  for (int i = 0; i < SHAPE.size(); ++i) {
    centred[i] /= std::sqrt(variance[SHAPE.channel_of(i)]);
    dscale[SHAPE.channel_of(i)] += dy[i] * centred[i];
  }
  for (int i = 0; i < SHAPE.size(); ++i) {
    const int c = SHAPE.channel_of(i);
    dx[i] += scale[c] / std::sqrt(variance[c]) * (dy[i] - (dbias[c] + centred[i] * dscale[c]) / count);
  }

  const Device<T> gpu_x(x), gpu_dy(dy), gpu_scale(scale), gpu_dx(start), gpu_dscale(scale), gpu_dbias(scale);
  OK(calls.normalize_backward(context, SHAPE.tensor<T>(), gpu_x, gpu_dy, gpu_dx, CHANNELS.tensor<T>(), gpu_scale,
                              gpu_dscale, gpu_dbias, epsilon));
  expect(what + "batch norm's data gradient", gpu_dx.read(), dx, plain<T>());
  expect(what + "batch norm's scale gradient", gpu_dscale.read(), dscale, plain<T>());
  expect(what + "batch norm's bias gradient", gpu_dbias.read(), dbias, plain<T>());
}

template <typename T> void compare(const std::string &language, const Calls &calls) {
  const std::string what = language + ", " + type_name<T>() + ": ";
  const T one = 1, zero = 0;
  const Context context = {cudnn(), data_type<T>(), &one, &zero};
  const Tensor shape = SHAPE.tensor<T>();
  {
    const Values start = noise(SHAPE.size()), biases = noise(SHAPE.c);
    const Device<T> sum(start), bias(biases);
    OK(calls.add_bias(context, CHANNELS.tensor<T>(), bias, shape, sum));
    expect(what + "bias", sum.read(), start + spread(biases, SHAPE), plain<T>());
  }
  {
    const Convolution layer(SHAPE, 4, {3, 5, 1, 2, 2, 1});
    const Device<T> x(layer.x), w(layer.w), dy(layer.dy), dx(layer.x), dw(layer.w);
    const int sizes[] = {4, SHAPE.c, 3, 5};
    OK(calls.gradients(context, sizes, layer.descriptor<T>(), shape, x, w, layer.y_shape.tensor<T>(), dy, dx, dw));
    expect(what + "data gradient", dx.read(), layer.dx, products<T>());
    expect(what + "filter gradient, added", dw.read(), layer.w + layer.dw, products<T>());
  }
  {
    const Pooling layer(SHAPE, {2, 3, 5, 7}, {3, 2, 1, 0, 2, 1}, false);
    const Device<T> x(layer.x), y(layer.dy), dy(layer.dy), dx(layer.x);
    OK(calls.pool(context, shape, x, layer.y_shape.tensor<T>(), y, dy, dx));
    expect(what + "average pooling", y.read(), layer.y, plain<T>());
    expect(what + "average pooling's gradient", dx.read(), layer.dx, plain<T>());
  }
  {
    const Tanh layer(SHAPE);
    const Device<T> x(layer.x), y(layer.x), dy(layer.dy), dx(layer.x);
    OK(calls.activate(context, shape, x, y, dy, dx));
    expect(what + "tanh", y.read(), layer.y, plain<T>());
    expect(what + "tanh's gradient", dx.read(), layer.dx, plain<T>());
  }
  compare_batch_norm<T>(what, calls, context);
}

int main() {
  compare<float>("C", in_c);
  compare<double>("C", in_c);
  compare<float>("C++", in_cpp);
  compare<double>("C++", in_cpp);
}
