#include <cudnn.h>

struct Grouped {
  void SetUp();
  int group_;
  cudnnHandle_t *handle_;
};

void Grouped::SetUp() { for (int g = 0; g < group_; g++) cudnnCreate(&handle_[g]); }
