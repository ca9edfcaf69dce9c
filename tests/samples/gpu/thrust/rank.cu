#include <thrust/device_vector.h>

#include "compare.hpp"

const int ROWS = 6, COLUMNS = 50, COUNT = ROWS * COLUMNS;

struct Row : public thrust::unary_function<int, int> {
  __host__ __device__ result_type operator()(argument_type index) const { return index / COLUMNS; }
};

struct Weigh : public thrust::binary_function<float, int, double> {
  __host__ __device__ result_type operator()(first_argument_type score, second_argument_type row) const {
    return result_type(score) * (row + 1);
  }
};

int main() {
  const Values values = noise(COUNT), zeros(COUNT);
  Values rows = zeros, weighed = zeros;
  int best = 0;
  for (int i = 0; i < COUNT; ++i) {
    rows[i] = i / COLUMNS;
    weighed[i] = values[i] * (rows[i] + 1);
    if (values[i] > values[best]) best = i;
  }

  const Device<float> scores(values);
  const Device<int> indices(zeros);
  const Device<double> products(zeros);
  float *score = scores;
  int *index = indices;
  double *product = products;
  thrust::sequence(thrust::device, index, index + COUNT);
  thrust::transform(thrust::device, index, index + COUNT, index, Row());
  expect("a unary functor", indices.read(), rows, EXACT);
  thrust::transform(thrust::device, score, score + COUNT, index, product, Weigh());
  expect("a binary functor", products.read(), weighed, DOUBLE);
  expect_equal("the best score's place", thrust::max_element(thrust::device, score, score + COUNT) - score, best);
  thrust::transform(thrust::device, index, index + COUNT, product, thrust::identity<int>());
  expect("identity", products.read(), rows, EXACT);
}
