// cuDNN's descriptors, and tensors as the operations see them: packed NCHW doubles.
#pragma once
#include <cudnn.h>

#include "device.hpp"

namespace sim {
using Values = vector<double>;

struct Layout {
    cudnnDataType_t type;
    vector<int> sizes, strides;
};

// A layout that has been checked, and has four dimensions.
struct Tensor : Layout {
    const char *name;
    int n, c, h, w;

    Tensor(cudnnTensorDescriptor_t descriptor, const char *name);
    Tensor(cudnnFilterDescriptor_t descriptor, const char *name);
    size_t size() const { return size_t(n) * c * h * w; }
    size_t at(int i, int j, int y, int x) const { return ((size_t(i) * c + j) * h + y) * w + x; }
    // Where that element is when this tensor is broadcast along its dimensions of size 1.
    size_t spread(int i, int j, int y, int x) const { return at(i % n, j % c, y % h, x % w); }
    void must_spread_over(const Tensor &other) const;
    Values load(const void *pointer) const;
    // Loads another tensor, which must have the sizes and type of this one.
    Values load_alike(const Tensor &other, const void *pointer) const;
    // Writes alpha * values + beta * what is there, which is not read if beta is zero.
    void store(void *pointer, const Values &values, double alpha = 1, double beta = 0) const;
    void store(void *pointer, const Values &values, const void *alpha, const void *beta) const;

private:
    void adopt(const Layout &layout);
    char *bytes(const void *pointer) const;
};

string describe(const vector<int> &sizes);
size_t width_of(cudnnDataType_t type);
cudnnStatus_t cudnn_status(cudaError_t error);
}  // namespace sim

struct cudnnContext {
    cudaStream_t stream;
};
struct cudnnTensorStruct : sim::Layout {};
struct cudnnFilterStruct : sim::Layout {
    cudnnTensorFormat_t format;
};
struct cudnnConvolutionStruct {
    std::vector<int> pad, stride, dilation;
    cudnnConvolutionMode_t mode;
    cudnnDataType_t type;
    cudnnMathType_t math;
    int groups = 1;

    std::vector<int> output(const sim::Tensor &x, const sim::Tensor &w) const;
};
struct cudnnPoolingStruct {
    std::vector<int> window, pad, stride;
    cudnnPoolingMode_t mode;
    cudnnNanPropagation_t nan;

    std::vector<int> output(const sim::Tensor &x) const;
};
struct cudnnActivationStruct {
    cudnnActivationMode_t mode;
    double coefficient;
};
struct cudnnLRNStruct {
    int window = 5;
    double alpha = 1e-4, beta = 0.75, k = 2;
};

#define CUDNN(...) { BEGIN __VA_ARGS__; END(sim::cudnn_status) }
#define BEGIN_WITH_HANDLE BEGIN sim::expect(handle, "cuDNN handle"); if (sim::fault) return CUDNN_STATUS_EXECUTION_FAILED;
// Visits the elements of a tensor in order, as (n, c, h, w).
#define FOR_ELEMENTS(tensor) \
    for (int n = 0; n < (tensor).n; ++n) \
        for (int c = 0; c < (tensor).c; ++c) \
            for (int h = 0; h < (tensor).h; ++h) \
                for (int w = 0; w < (tensor).w; ++w)
