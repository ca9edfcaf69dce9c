#include <cudnn.h>

struct Grouped {
  void SetUp();
  int group_;
  cudnnHandle_t handle_[3];
  cudnnConvolutionDescriptor_t conv_;
};

void Grouped::SetUp() {
  for (int pass = 0; pass < 3; pass++) {
    cudnnCreate(&handle_[pass]);
  }
  cudnnSetConvolutionGroupCount(conv_, group_);
}
