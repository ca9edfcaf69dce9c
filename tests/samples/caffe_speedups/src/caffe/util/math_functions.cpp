#include "caffe/blob.hpp"

namespace caffe {
template <>
void caffe_cpu_gemm<float>(CBLAS_TRANSPOSE TransA, CBLAS_TRANSPOSE TransB, int M, int N, int K, float alpha,
                           const float* A, const float* B, float beta, float* C) {
  RAN("gemm");
  EACH(i, M) EACH(j, N) {
    float sum = 0;
    EACH(p, K) sum += A[TransA ? p * M + i : i * K + p] * B[TransB ? j * K + p : p * N + j];
    C[i * N + j] = alpha * sum + beta * C[i * N + j];
  }
}

template <>
void caffe_cpu_gemv<float>(CBLAS_TRANSPOSE TransA, int M, int N, float alpha, const float* A, const float* x,
                           float beta, float* y) {
  RAN("gemv");
  EACH(i, TransA ? N : M) y[i] *= beta;
  EACH(i, M) EACH(j, N) y[TransA ? j : i] += alpha * A[i * N + j] * x[TransA ? i : j];
}

template <> void caffe_axpy<float>(int N, float alpha, const float* X, float* Y) {
  RAN("axpy");
  EACH(i, N) Y[i] += alpha * X[i];
}

template <> void caffe_axpy<double>(int N, double alpha, const double* X, double* Y) {
  EACH(i, N) Y[i] += X[i] * alpha;
}

template <> void caffe_cpu_axpby<float>(int N, float alpha, const float* X, float beta, float* Y) {
  RAN("axpby");
  EACH(i, N) Y[i] *= beta;
  EACH(i, N) Y[i] += alpha * X[i];
}

template <> void caffe_scal<float>(int N, float alpha, float* X) {
  RAN("scal");
  EACH(i, N) X[i] *= alpha;
}

template <> void caffe_add<float>(int n, const float* a, const float* b, float* y) {
  RAN("add");
  EACH(i, n) y[i] = a[i] + b[i];
}

template <typename Dtype> void caffe_set(int N, Dtype alpha, Dtype* Y) {
  RAN("set");
  while (N--) *Y++ = alpha;
}
template void caffe_set(int, float, float*);
template void caffe_set(int, int, int*);
}  // namespace caffe
