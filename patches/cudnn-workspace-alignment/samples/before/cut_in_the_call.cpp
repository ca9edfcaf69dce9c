#include <cudnn.h>

void convolve(void *workspace, size_t size);

struct Grouped {
  int group_;
  size_t lengths_[1], total_;
  void *workspace_;

  void Reshape(cudnnHandle_t handle, cudnnConvolutionFwdAlgo_t algorithm) {
    size_t size = 0;
    lengths_[0] = 0;
    cudnnGetConvolutionForwardWorkspaceSize(handle, 0, 0, 0, 0,
                                            algorithm, &size);
    lengths_[0] = size;
    total_ = size * group_;
  }

  void Forward(int g) { convolve((char *)workspace_ + lengths_[0] * g, lengths_[0]); }
};
