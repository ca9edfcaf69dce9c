#include <cudnn.h>

#include "layers.hpp"

const int GROUPS = 2;

// Unpatched, a later cuDNN compiles this and leaves the descriptor unset.
static void describe(cudnnConvolutionDescriptor_t conv) {
#if CUDNN_MAJOR == 6
  OK(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT));
#elif CUDNN_MAJOR == 7
  OK(cudnnSetConvolution2dDescriptor(conv, 1, 0, 2, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT));
#endif
#if CUDNN_MAJOR >= 7 && CUDNN_MINOR >= 2
  OK(cudnnSetConvolutionGroupCount(conv, GROUPS));
#endif
}

int main() {
  cudnnConvolutionDescriptor_t conv;
  OK(cudnnCreateConvolutionDescriptor(&conv));
  describe(conv);
  Convolution({2, 6, 9, 8}, 4, {3, 3, 1, 0, 2, 1}, GROUPS).expect_forward<float>("a grouped convolution", conv);
}
