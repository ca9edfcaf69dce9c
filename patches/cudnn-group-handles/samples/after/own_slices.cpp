#include <cudnn.h>
// Added by buildcfg: a layer's groups take turns on this many handles and streams.
#define BUILDCFG_CUDNN_HANDLES 6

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
    if (g < BUILDCFG_CUDNN_HANDLES) {
      check(cudaStreamCreate(&stream_[g]));
      check(cudnnCreate(&handle_[g]));
      check(cudnnSetStream(handle_[g], stream_[g]));
    } else {
      stream_[g] = stream_[g % BUILDCFG_CUDNN_HANDLES];
      handle_[g] = handle_[g % BUILDCFG_CUDNN_HANDLES];
    }
    workspace[g] = NULL;
  }
  size_t total = each * (this->group_ * PASSES);
  check(cudaMalloc(&storage_, total));
  for (int g = 0; g < (this->group_ * PASSES); g++) {
    workspace[g] = reinterpret_cast<char *>(storage_) + g*each;
  }
}

template <typename Dtype> void Grouped<Dtype>::Forward() {
  // A slice is used from another stream than its own, so slices cannot be shared.
  for (int g = 0; g < group_; g++) convolve(handle_[g], workspace[2*group_ + g]);
}

template <typename Dtype> Grouped<Dtype>::~Grouped() {
  for (int g = 0; g < this->group_ * PASSES && g < BUILDCFG_CUDNN_HANDLES; g++) {
    cudaStreamDestroy(stream_[g]);
    cudnnDestroy(handle_[g]);
  }
}

template struct Grouped<float>;
