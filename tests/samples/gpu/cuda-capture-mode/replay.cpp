#include <cuda_runtime.h>

#include "compare.hpp"

const int HALF = 50;

int main() {
  const Values start = noise(2 * HALF);
  const Device<float> values(start);
  cudaStream_t stream;
  cudaGraph_t graph;
  cudaGraphExec_t runnable;
  OK(cudaStreamCreate(&stream));
  OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  OK(cudaMemcpyAsync(values, values + HALF, HALF * sizeof(float), cudaMemcpyDeviceToDevice, stream));
  OK(cudaMemsetAsync(values + HALF, 0, HALF * sizeof(float), stream));
  OK(cudaStreamEndCapture(stream, &graph));
  expect("nothing runs during the capture", values.read(), start, EXACT);

  // As darknet calls it. Since CUDA 12 this form is an overload for C++.
  OK(cudaGraphInstantiate(&runnable, graph, NULL, NULL, 0));
  OK(cudaGraphLaunch(runnable, stream));
  Values moved(start.begin() + HALF, start.end());
  moved.resize(2 * HALF);
  expect("the graph moves the second half down", values.read(), moved, EXACT);
}
