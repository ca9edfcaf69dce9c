// cuDNN's local response normalization, across channels and within one, and batch normalization.
#include "cudnn.hpp"

namespace sim {
// y = x / (k + alpha * the mean of the squares around x) ^ beta
struct LocalResponse {
    Tensor shape;
    cudnnLRNStruct how;
    bool across;
    Values xs, scales;
    double share;

    LocalResponse(cudnnLRNDescriptor_t d, bool across, const Tensor &shape, const Values &xs) : shape(shape), across(across), xs(xs)
    {
        expect(d, "LRN descriptor");
        how = *d;
        share = how.alpha / (across ? how.window : how.window * how.window);
        scales.assign(xs.size(), how.k);
        neighbours([&](size_t centre, size_t i) { scales[centre] += share * xs[i] * xs[i]; });
    }

    template <class Visit> void neighbours(Visit visit) const
    {
        int first = -(how.window - 1) / 2, end = first + how.window;
        FOR_ELEMENTS(shape) for (int i = first; i < end; ++i) {
            size_t centre = shape.at(n, c, h, w);
            if (across && c + i >= 0 && c + i < shape.c) visit(centre, shape.at(n, c + i, h, w));
            if (across || h + i < 0 || h + i >= shape.h) continue;
            for (int j = std::max(w + first, 0); j < std::min(w + end, shape.w); ++j) visit(centre, shape.at(n, c, h + i, j));
        }
    }

    Values forward(Values values) const
    {
        for (size_t i = 0; i < values.size(); ++i) values[i] *= std::pow(scales[i], -how.beta);
        return values;
    }

    Values backward(const Values &dys) const
    {
        Values direct = forward(dys), dxs = direct;
        neighbours([&](size_t centre, size_t i) { dxs[i] -= 2 * share * how.beta * xs[i] * xs[centre] * direct[centre] / scales[centre]; });
        return dxs;
    }
};

static void claim_scratch(const Tensor &shape, const void *means, void *first, void *second)
{
    if (means) stop("divisive normalization with means is not simulated");
    for (void *scratch : {first, second}) shape.store(scratch, Values(shape.size(), NAN));
}

struct BatchNorm {
    Tensor shape, each;
    Values xs, mean, variance, inverse;
    double members;

    BatchNorm(cudnnBatchNormMode_t mode, const Tensor &shape, const Values &xs, cudnnTensorDescriptor_t parameters, double epsilon)
        : shape(shape), each(parameters, "a parameter"), xs(xs), mean(each.size()), variance(mean), members(shape.size() / each.size())
    {
        bool spatial = mode != CUDNN_BATCHNORM_PER_ACTIVATION;
        vector<int> sizes = {1, shape.c, spatial ? 1 : shape.h, spatial ? 1 : shape.w};
        REQUIRE(each.sizes == sizes, "the parameters are " + describe(each.sizes) + ", and not " + describe(sizes));
        REQUIRE(each.type == (shape.type == CUDNN_DATA_HALF ? CUDNN_DATA_FLOAT : shape.type), "the parameters have the wrong type");
        REQUIRE(epsilon >= CUDNN_BN_MIN_EPSILON, "epsilon is too small");
        elements([&](size_t i, size_t p) { mean[p] += xs[i] / members; });
        elements([&](size_t i, size_t p) { variance[p] += (xs[i] - mean[p]) * (xs[i] - mean[p]) / members; });
        invert(epsilon);
    }

    // Visits each element, with the position of its parameters.
    template <class Visit> void elements(Visit visit) const { FOR_ELEMENTS(shape) visit(shape.at(n, c, h, w), each.spread(n, c, h, w)); }

    void invert(double epsilon)
    {
        inverse = variance;
        for (double &value : inverse) value = 1 / std::sqrt(value + epsilon);
    }

    double normalized(size_t i, size_t p) const { return (xs[i] - mean[p]) * inverse[p]; }

    Values forward(const void *scale, const void *bias) const
    {
        Values scales = each.load(scale), biases = each.load(bias), ys(xs.size());
        elements([&](size_t i, size_t p) { ys[i] = scales[p] * normalized(i, p) + biases[p]; });
        return ys;
    }
};
}  // namespace sim

using namespace sim;

cudnnStatus_t cudnnLRNCrossChannelForward(cudnnHandle_t handle, cudnnLRNDescriptor_t how, cudnnLRNMode_t, const void *alpha,
                                          cudnnTensorDescriptor_t xd, const void *x, const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Tensor to(yd, "y");
    LocalResponse it(how, true, to, to.load_alike({xd, "x"}, x));
    to.store(y, it.forward(it.xs), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnLRNCrossChannelBackward(cudnnHandle_t handle, cudnnLRNDescriptor_t how, cudnnLRNMode_t, const void *alpha,
                                           cudnnTensorDescriptor_t yd, const void *y, cudnnTensorDescriptor_t dyd, const void *dy,
                                           cudnnTensorDescriptor_t xd, const void *x, const void *beta, cudnnTensorDescriptor_t dxd, void *dx)
{
    BEGIN_WITH_HANDLE
    Tensor to(dxd, "dx");
    to.load_alike({yd, "y"}, y);
    LocalResponse it(how, true, to, to.load_alike({xd, "x"}, x));
    to.store(dx, it.backward(to.load_alike({dyd, "dy"}, dy)), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnDivisiveNormalizationForward(cudnnHandle_t handle, cudnnLRNDescriptor_t how, cudnnDivNormMode_t, const void *alpha,
                                                cudnnTensorDescriptor_t xd, const void *x, const void *means, void *scratch, void *scratch2,
                                                const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Tensor to(yd, "y");
    claim_scratch({xd, "the scratch space"}, means, scratch, scratch2);
    LocalResponse it(how, false, to, to.load_alike({xd, "x"}, x));
    to.store(y, it.forward(it.xs), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnDivisiveNormalizationBackward(cudnnHandle_t handle, cudnnLRNDescriptor_t how, cudnnDivNormMode_t, const void *alpha,
                                                 cudnnTensorDescriptor_t xd, const void *x, const void *means, const void *dy, void *scratch,
                                                 void *scratch2, const void *beta, cudnnTensorDescriptor_t dxd, void *dx, void *)
{
    BEGIN_WITH_HANDLE
    Tensor to(dxd, "dx");
    claim_scratch({xd, "the scratch space"}, means, scratch, scratch2);
    LocalResponse it(how, false, to, to.load_alike({xd, "x"}, x));
    to.store(dx, it.backward(to.load_alike({xd, "dy"}, dy)), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnBatchNormalizationForwardInference(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
                                                      cudnnTensorDescriptor_t xd, const void *x, cudnnTensorDescriptor_t yd, void *y,
                                                      cudnnTensorDescriptor_t pd, const void *scale, const void *bias, const void *mean,
                                                      const void *variance, double epsilon)
{
    BEGIN_WITH_HANDLE
    Tensor to(yd, "y");
    BatchNorm it(mode, to, to.load_alike({xd, "x"}, x), pd, epsilon);
    it.mean = it.each.load(mean);
    it.variance = it.each.load(variance);
    it.invert(epsilon);
    to.store(y, it.forward(scale, bias), alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnBatchNormalizationForwardTraining(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
                                                     cudnnTensorDescriptor_t xd, const void *x, cudnnTensorDescriptor_t yd, void *y,
                                                     cudnnTensorDescriptor_t pd, const void *scale, const void *bias, double factor,
                                                     void *running_mean, void *running_variance, double epsilon, void *saved_mean, void *saved_inverse)
{
    BEGIN_WITH_HANDLE
    REQUIRE(!running_mean == !running_variance && !saved_mean == !saved_inverse, "only one of a pair of results is null");
    Tensor to(yd, "y");
    BatchNorm it(mode, to, to.load_alike({xd, "x"}, x), pd, epsilon);
    to.store(y, it.forward(scale, bias), alpha, beta);
    if (running_mean) {
        it.each.store(running_mean, it.mean, factor, 1 - factor);
        // The running variance is the unbiased one.
        it.each.store(running_variance, it.variance, factor * it.members / std::max(it.members - 1, 1.0), 1 - factor);
    }
    if (saved_mean) {
        it.each.store(saved_mean, it.mean);
        it.each.store(saved_inverse, it.inverse);
    }
    END(cudnn_status)
}

cudnnStatus_t cudnnBatchNormalizationBackward(cudnnHandle_t handle, cudnnBatchNormMode_t mode, const void *alpha, const void *beta,
                                              const void *parameter_alpha, const void *parameter_beta, cudnnTensorDescriptor_t xd, const void *x,
                                              cudnnTensorDescriptor_t dyd, const void *dy, cudnnTensorDescriptor_t dxd, void *dx,
                                              cudnnTensorDescriptor_t pd, const void *scale, void *dscale, void *dbias, double epsilon,
                                              const void *saved_mean, const void *saved_inverse)
{
    BEGIN_WITH_HANDLE
    REQUIRE(!saved_mean == !saved_inverse, "only one of the saved results is null");
    Tensor to(dxd, "dx");
    BatchNorm it(mode, to, to.load_alike({xd, "x"}, x), pd, epsilon);
    if (saved_mean) it.mean = it.each.load(saved_mean), it.inverse = it.each.load(saved_inverse);
    Values values = to.load_alike({dyd, "dy"}, dy), scales = it.each.load(scale), dscales(scales.size()), dbiases(scales.size());
    it.elements([&](size_t i, size_t p) { dscales[p] += values[i] * it.normalized(i, p), dbiases[p] += values[i]; });
    it.elements([&](size_t i, size_t p) {
        values[i] = scales[p] * it.inverse[p] * (values[i] - (dbiases[p] + it.normalized(i, p) * dscales[p]) / it.members);
    });
    to.store(dx, values, alpha, beta);
    it.each.store(dscale, dscales, parameter_alpha, parameter_beta);
    it.each.store(dbias, dbiases, parameter_alpha, parameter_beta);
    END(cudnn_status)
}
