// cuDNN's sums, activations, pooling and softmax.
#include "cudnn.hpp"

namespace sim {
static double activate(const cudnnActivationStruct &how, double x)
{
    switch (how.mode) {
    case CUDNN_ACTIVATION_SIGMOID: return 1 / (1 + std::exp(-x));
    case CUDNN_ACTIVATION_RELU: return std::max(x, 0.0);
    case CUDNN_ACTIVATION_TANH: return std::tanh(x);
    case CUDNN_ACTIVATION_CLIPPED_RELU: return std::min(std::max(x, 0.0), how.coefficient);
    case CUDNN_ACTIVATION_ELU: return x > 0 ? x : how.coefficient * std::expm1(x);
    default: throw Refusal{cudaErrorInvalidValue, "the mode is invalid"};
    }
}

static double slope(const cudnnActivationStruct &how, double x, double y)
{
    switch (how.mode) {
    case CUDNN_ACTIVATION_SIGMOID: return y * (1 - y);
    case CUDNN_ACTIVATION_RELU: return x > 0;
    case CUDNN_ACTIVATION_TANH: return 1 - y * y;
    case CUDNN_ACTIVATION_CLIPPED_RELU: return x > 0 && x < how.coefficient;
    case CUDNN_ACTIVATION_ELU: return x > 0 ? 1 : y + how.coefficient;
    default: throw Refusal{cudaErrorInvalidValue, "the mode is invalid"};
    }
}

// Visits each element of x that counts towards one of y, with its weight.
template <class Visit> void pool(cudnnPoolingDescriptor_t how, const Tensor &x, const Values &xs, const Tensor &y, Visit visit)
{
    expect(how, "Pooling descriptor");
    vector<int> sizes = how->output(x);
    // Caffe rounds the output's size up where cuDNN rounds it down, and the real library goes along.
    REQUIRE(y.n == x.n && y.c == x.c && y.h <= sizes[2] + 1 && y.w <= sizes[3] + 1,
            "y is " + describe(y.sizes) + ", but the pooling gives " + describe(sizes));
    REQUIRE(x.type == y.type, "x and y differ in type");
    SUPPORTED(how->pad[0] < how->window[0] && how->pad[1] < how->window[1], "the padding is as large as the window");
    vector<size_t> window;
    FOR_ELEMENTS(y) {
        int top = h * how->stride[0] - how->pad[0], left = w * how->stride[1] - how->pad[1];
        window.clear();
        for (int row = std::max(top, 0); row < std::min(top + how->window[0], x.h); ++row)
            for (int column = std::max(left, 0); column < std::min(left + how->window[1], x.w); ++column)
                window.push_back(x.at(n, c, row, column));
        if (window.empty()) continue;
        if (how->mode == CUDNN_POOLING_MAX || how->mode == CUDNN_POOLING_MAX_DETERMINISTIC) {
            visit(*std::max_element(window.begin(), window.end(), [&](size_t a, size_t b) { return xs[a] < xs[b]; }), y.at(n, c, h, w), 1.0);
            continue;
        }
        bool padded = how->mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING;
        for (size_t i : window) visit(i, y.at(n, c, h, w), 1.0 / (padded ? how->window[0] * how->window[1] : window.size()));
    }
}

// Visits the positions of each set of values that a softmax normalizes together.
template <class Visit> void distributions(const Tensor &x, cudnnSoftmaxMode_t mode, Visit visit)
{
    size_t image = x.size() / x.n, step = mode == CUDNN_SOFTMAX_MODE_CHANNEL ? x.h * x.w : 1;
    vector<size_t> members(image / step);
    for (int n = 0; n < x.n; ++n)
        for (size_t first = 0; first < step; ++first) {
            for (size_t i = 0; i < members.size(); ++i) members[i] = n * image + first + i * step;
            visit(members);
        }
}
}  // namespace sim

using namespace sim;

cudnnStatus_t cudnnAddTensor(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t ad, const void *a, const void *beta,
                             cudnnTensorDescriptor_t cd, void *sum)
{
    BEGIN_WITH_HANDLE
    Tensor from(ad, "A"), to(cd, "C");
    from.must_spread_over(to);
    Values small = from.load(a), spread(to.size());
    FOR_ELEMENTS(to) spread[to.at(n, c, h, w)] = small[from.spread(n, c, h, w)];
    to.store(sum, spread, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnTransformTensor(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xd, const void *x, const void *beta,
                                   cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Tensor from(xd, "x"), to(yd, "y");
    REQUIRE(from.sizes == to.sizes, "x is " + describe(from.sizes) + ", but y is " + describe(to.sizes));
    to.store(y, from.load(x), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnActivationForward(cudnnHandle_t handle, cudnnActivationDescriptor_t how, const void *alpha, cudnnTensorDescriptor_t xd,
                                     const void *x, const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    expect(how, "Activation descriptor");
    Tensor to(yd, "y");
    Values values = to.load_alike({xd, "x"}, x);
    for (double &value : values) value = activate(*how, value);
    to.store(y, values, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnActivationBackward(cudnnHandle_t handle, cudnnActivationDescriptor_t how, const void *alpha, cudnnTensorDescriptor_t yd,
                                      const void *y, cudnnTensorDescriptor_t dyd, const void *dy, cudnnTensorDescriptor_t xd, const void *x,
                                      const void *beta, cudnnTensorDescriptor_t dxd, void *dx)
{
    BEGIN_WITH_HANDLE
    expect(how, "Activation descriptor");
    Tensor to(dxd, "dx");
    Values xs = to.load_alike({xd, "x"}, x), ys = to.load_alike({yd, "y"}, y), values = to.load_alike({dyd, "dy"}, dy);
    for (size_t i = 0; i < values.size(); ++i) values[i] *= slope(*how, xs[i], ys[i]);
    to.store(dx, values, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnPoolingForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t how, const void *alpha, cudnnTensorDescriptor_t xd,
                                  const void *x, const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Tensor from(xd, "x"), to(yd, "y");
    Values xs = from.load(x), ys(to.size());
    pool(how, from, xs, to, [&](size_t i, size_t j, double weight) { ys[j] += weight * xs[i]; });
    to.store(y, ys, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnPoolingBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t how, const void *alpha, cudnnTensorDescriptor_t yd,
                                   const void *y, cudnnTensorDescriptor_t dyd, const void *dy, cudnnTensorDescriptor_t xd, const void *x,
                                   const void *beta, cudnnTensorDescriptor_t dxd, void *dx)
{
    BEGIN_WITH_HANDLE
    Tensor from(dyd, "dy"), to(dxd, "dx");
    from.load_alike({yd, "y"}, y);
    Values dys = from.load(dy), dxs(to.size());
    pool(how, to, to.load_alike({xd, "x"}, x), from, [&](size_t i, size_t j, double weight) { dxs[i] += weight * dys[j]; });
    to.store(dx, dxs, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnSoftmaxForward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode, const void *alpha,
                                  cudnnTensorDescriptor_t xd, const void *x, const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Tensor to(yd, "y");
    Values values = to.load_alike({xd, "x"}, x);
    distributions(to, mode, [&](const vector<size_t> &members) {
        double largest = -INFINITY, sum = 0;
        for (size_t i : members) largest = std::max(largest, values[i]);
        for (size_t i : members) sum += std::exp(values[i] -= largest);
        for (size_t i : members) values[i] = algorithm == CUDNN_SOFTMAX_LOG ? values[i] - std::log(sum) : std::exp(values[i]) / sum;
    });
    to.store(y, values, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnSoftmaxBackward(cudnnHandle_t handle, cudnnSoftmaxAlgorithm_t algorithm, cudnnSoftmaxMode_t mode, const void *alpha,
                                   cudnnTensorDescriptor_t yd, const void *y, cudnnTensorDescriptor_t dyd, const void *dy, const void *beta,
                                   cudnnTensorDescriptor_t dxd, void *dx)
{
    BEGIN_WITH_HANDLE
    Tensor to(dxd, "dx");
    Values ys = to.load_alike({yd, "y"}, y), values = to.load_alike({dyd, "dy"}, dy);
    bool logarithm = algorithm == CUDNN_SOFTMAX_LOG;
    distributions(to, mode, [&](const vector<size_t> &members) {
        double sum = 0;
        for (size_t i : members) sum += logarithm ? values[i] : values[i] * ys[i];
        for (size_t i : members) values[i] = logarithm ? values[i] - std::exp(ys[i]) * sum : ys[i] * (values[i] - sum);
    });
    to.store(dx, values, alpha, beta);
    END(cudnn_status)
}
