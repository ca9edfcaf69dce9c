#include <cudnn.h>

#include "layers.hpp"

const int STEPS = 3, BATCH = 2, INPUTS = 5, HIDDEN = 4;

static cudnnTensorDescriptor_t tensor(int first, int second, int third) {
  const int sizes[] = {first, second, third}, strides[] = {second * third, third, 1};
  cudnnTensorDescriptor_t made;
  OK(cudnnCreateTensorDescriptor(&made));
  OK(cudnnSetTensorNdDescriptor(made, CUDNN_DATA_FLOAT, 3, sizes, strides));
  return made;
}

int main() {
  cudnnDropoutDescriptor_t dropout;
  cudnnRNNDescriptor_t rnn;
  OK(cudnnCreateDropoutDescriptor(&dropout));
  OK(cudnnSetDropoutDescriptor(dropout, cudnn(), 0, NULL, 0, 0));
  OK(cudnnCreateRNNDescriptor(&rnn));
  cudnnStatus_t status;
  status = cudnnSetRNNDescriptor(cudnn(), rnn, HIDDEN, 1, dropout, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL,
                                 CUDNN_RNN_TANH, CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT);
  OK(status);

  const std::vector<cudnnTensorDescriptor_t> x_shapes(STEPS, tensor(BATCH, INPUTS, 1));
  const std::vector<cudnnTensorDescriptor_t> y_shapes(STEPS, tensor(BATCH, HIDDEN, 1));
  const cudnnTensorDescriptor_t state = tensor(1, BATCH, HIDDEN);
  size_t bytes;
  OK(cudnnGetRNNParamsSize(cudnn(), rnn, x_shapes[0], &bytes, CUDNN_DATA_FLOAT));
  const int sizes[] = {int(bytes / sizeof(float)), 1, 1};
  cudnnFilterDescriptor_t w_shape, part;
  OK(cudnnCreateFilterDescriptor(&w_shape));
  OK(cudnnCreateFilterDescriptor(&part));
  OK(cudnnSetFilterNdDescriptor(w_shape, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, sizes));
  const Values w = noise(sizes[0]), x = noise(STEPS * BATCH * INPUTS);
  Values y(STEPS * BATCH * HIDDEN);
  const Device<float> weights(w), in(x), out(y);

  // Part 0 acts on the input, and part 1 on the step before. cuDNN says where each lies among the weights.
  const double *matrix[2], *bias[2];
  for (int id = 0; id < 2; ++id) {
    float *place;
    OK(cudnnGetRNNLinLayerMatrixParams(cudnn(), rnn, 0, x_shapes[0], w_shape, weights, id, part, (void **)&place));
    matrix[id] = &w[place - weights];
    OK(cudnnGetRNNLinLayerBiasParams(cudnn(), rnn, 0, x_shapes[0], w_shape, weights, id, part, (void **)&place));
    bias[id] = &w[place - weights];
  }
  for (int row = 0; row < STEPS * BATCH; ++row)
    for (int unit = 0; unit < HIDDEN; ++unit) {
      double sum = bias[0][unit] + bias[1][unit];
      for (int i = 0; i < INPUTS; ++i) sum += matrix[0][unit * INPUTS + i] * x[row * INPUTS + i];
      for (int i = 0; i < HIDDEN && row >= BATCH; ++i) sum += matrix[1][unit * HIDDEN + i] * y[(row - BATCH) * HIDDEN + i];
      y[row * HIDDEN + unit] = std::tanh(sum);
    }

  OK(cudnnGetRNNWorkspaceSize(cudnn(), rnn, STEPS, x_shapes.data(), &bytes));
  const Workspace space(bytes);
  OK(cudnnRNNForwardInference(cudnn(), rnn, STEPS, x_shapes.data(), in, state, NULL, state, NULL, w_shape, weights,
                              y_shapes.data(), out, state, NULL, state, NULL, space.pointer, bytes));
  expect("three steps", out.read(), y, TF32);
}
