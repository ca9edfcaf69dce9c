#include <cudnn.h>

#define PASSES 3
void check(int status);

template <typename Dtype> struct Grouped {
  void SetUp(size_t each);
  void Forward();
  ~Grouped();
  int group_;
  cudaStream_t *stream_;
  cudnnHandle_t *handle_;
  void **workspace, *storage_;
};

void convolve(cudnnHandle_t handle, void *workspace);

template <typename Dtype> void Grouped<Dtype>::SetUp(size_t each) {
  for (int g = 0; g < this->group_ * PASSES; g++) {
    check(cudaStreamCreate(&stream_[g]));
    check(cudnnCreate(&handle_[g]));
    check(cudnnSetStream(handle_[g], stream_[g]));
    workspace[g] = NULL;
  }
  size_t total = each * (this->group_ * PASSES);
  check(cudaMalloc(&storage_, total));
  for (int g = 0; g < (this->group_ * PASSES); g++) {
    workspace[g] = reinterpret_cast<char *>(storage_) + g*each;
  }
}

template <typename Dtype> void Grouped<Dtype>::Forward() {
  for (int g = 0; g < group_; g++) convolve(handle_[2*group_ + g], workspace[2*group_ + g]);
}

template <typename Dtype> Grouped<Dtype>::~Grouped() {
  for (int g = 0; g < this->group_ * PASSES; g++) {
    cudaStreamDestroy(stream_[g]);
    cudnnDestroy(handle_[g]);
  }
}

template struct Grouped<float>;
