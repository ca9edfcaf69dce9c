#ifndef BLOB_HPP
#define BLOB_HPP
#include <math.h>
#include <stdio.h>

#include <vector>

// Each function that can be hooked says when its own code runs.
#define RAN(name) puts("ran " name)
#define EACH(i, count) for (int i = 0; i < (count); ++i)

enum CBLAS_TRANSPOSE { CblasNoTrans, CblasTrans };

namespace caffe {
using std::vector;

struct Caffe {
  enum Mode { CPU, GPU };
  static Mode mode() { return CPU; }
};

template <typename Dtype> class Blob {
 public:
  Blob(int n = 0, int c = 1, int h = 1, int w = 1, Dtype value = 0) : data(n * c * h * w, value), diff(data) {
    sizes[0] = n, sizes[1] = c, sizes[2] = h, sizes[3] = w;
  }
  int shape(int axis) const { return sizes[axis]; }
  int num() const { return sizes[0]; }
  int channels() const { return sizes[1]; }
  int height() const { return sizes[2]; }
  int width() const { return sizes[3]; }
  int count(int from = 0, int to = 4) const { return from == to ? 1 : sizes[from] * count(from + 1, to); }
  int CanonicalAxisIndex(int axis) const { return axis; }
  const Dtype* cpu_data() const { return &data[0]; }
  const Dtype* cpu_diff() const { return &diff[0]; }
  Dtype* mutable_cpu_data() { return &data[0]; }
  Dtype* mutable_cpu_diff() { return &diff[0]; }

  vector<Dtype> data, diff;
  int sizes[4];
};

template <typename Dtype> void caffe_cpu_gemm(CBLAS_TRANSPOSE, CBLAS_TRANSPOSE, int, int, int, Dtype, const Dtype*,
                                              const Dtype*, Dtype, Dtype*);
template <typename Dtype> void caffe_cpu_gemv(CBLAS_TRANSPOSE, int, int, Dtype, const Dtype*, const Dtype*, Dtype, Dtype*);
template <typename Dtype> void caffe_axpy(int, Dtype, const Dtype*, Dtype*);
template <typename Dtype> void caffe_cpu_axpby(int, Dtype, const Dtype*, Dtype, Dtype*);
template <typename Dtype> void caffe_scal(int, Dtype, Dtype*);
template <typename Dtype> void caffe_add(int, const Dtype*, const Dtype*, Dtype*);
template <typename Dtype> void caffe_set(int, Dtype, Dtype*);
template <typename Dtype> void im2col_cpu(const Dtype*, const vector<int>&, Dtype*);
}  // namespace caffe
#endif
