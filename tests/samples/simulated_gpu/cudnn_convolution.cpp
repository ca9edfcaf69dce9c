// cuDNN's convolutions: which algorithms apply, what workspace they need, and the three passes.
#include "cudnn.hpp"

namespace sim {
enum Pass { Forward, BackwardData, BackwardFilter };
enum Method { PLAIN, INDEXED, UNFOLDED, FFT, FFT_TILING, WINOGRAD, WINOGRAD_NONFUSED, NOT_IMPLEMENTED };

struct Algorithm {
    int number;
    Method method;
};

// For each pass, in the order that the heuristics prefer.
static const vector<Algorithm> ALGORITHMS[] = {
    {{CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED, WINOGRAD_NONFUSED},
     {CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD, WINOGRAD},
     {CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, INDEXED},
     {CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM, PLAIN},
     {CUDNN_CONVOLUTION_FWD_ALGO_GEMM, UNFOLDED},
     {CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING, FFT_TILING},
     {CUDNN_CONVOLUTION_FWD_ALGO_FFT, FFT},
     {CUDNN_CONVOLUTION_FWD_ALGO_DIRECT, NOT_IMPLEMENTED}},
    {{CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED, WINOGRAD_NONFUSED},
     {CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD, WINOGRAD},
     {CUDNN_CONVOLUTION_BWD_DATA_ALGO_1, INDEXED},
     {CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, PLAIN},
     {CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING, FFT_TILING},
     {CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT, FFT}},
    {{CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED, WINOGRAD_NONFUSED},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1, UNFOLDED},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3, INDEXED},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0, PLAIN},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING, FFT_TILING},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT, FFT},
     {CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD, NOT_IMPLEMENTED}},
};

// To ten bits of mantissa, the nearest.
static void round_to_tf32(Values &values)
{
    for (double &value : values) {
        int exponent;
        double mantissa = std::frexp(value, &exponent);
        value = std::ldexp(std::round(mantissa * 2048), exponent - 11);
    }
}

// One pass of y = x * w, with descriptors that agree.
struct Convolution {
    Pass pass;
    Tensor x, w, y;
    cudnnConvolutionStruct how;

    Convolution(Pass pass, cudnnTensorDescriptor_t image, cudnnFilterDescriptor_t filter, cudnnConvolutionDescriptor_t d, cudnnTensorDescriptor_t result)
        : pass(pass), x(image, "x"), w(filter, "w"), y(result, "y")
    {
        expect(d, "Convolution descriptor");
        vector<int> sizes = d->output(x, w);
        how = *d;
        REQUIRE(y.sizes == sizes, "y is " + describe(y.sizes) + ", but the convolution gives " + describe(sizes));
        REQUIRE(x.type == w.type && x.type == y.type, "x, w and y differ in type");
        SUPPORTED(how.type == x.type || (x.type == CUDNN_DATA_HALF && how.type == CUDNN_DATA_FLOAT),
                  "the convolution's type does not go with that of the tensors");
    }

    Method method_of(int number) const
    {
        for (const Algorithm &algorithm : ALGORITHMS[pass])
            if (algorithm.number == number) return algorithm.method;
        throw Refusal{cudaErrorInvalidValue, "there is no algorithm " + to_string(number)};
    }

    bool supports(Method method) const
    {
        if (pass != Forward && option("BACKWARD") == "unsupported") return false;
        bool dense = how.dilation == vector<int>{1, 1};
        bool transformable = dense && how.stride == vector<int>{1, 1} && x.type != CUDNN_DATA_DOUBLE;
        bool in_float = how.type == CUDNN_DATA_FLOAT;
        bool fourier = transformable && in_float && w.h > how.pad[0] && w.w > how.pad[1];
        switch (method) {
        case PLAIN: return true;
        case INDEXED: case UNFOLDED: return dense;
        case FFT: return fourier && x.h + 2 * how.pad[0] <= 256 && x.w + 2 * how.pad[1] <= 256;
        case FFT_TILING: return fourier && w.h <= 32 && w.w <= 32 && (pass != BackwardFilter || x.h == 1 || x.w == 1);
        case WINOGRAD: return transformable && in_float && w.h == 3 && w.w == 3;
        case WINOGRAD_NONFUSED: return transformable && w.h == w.w && (w.h == 3 || (w.h == 5 && in_float));
        default: return false;
        }
    }

    // Invented, but growing as the method's would. No size is a multiple of 8, so that a slice after it is misaligned.
    size_t workspace(Method method) const
    {
        size_t planes = size_t(x.n) * (x.c + y.c) + size_t(w.n) * w.c, elements = 0;
        size_t tiles = size_t(y.h + 3) / 4 * ((y.w + 3) / 4);
        if (method == INDEXED) elements = size_t(y.h) * y.w + w.c * w.h * w.w;
        if (method == UNFOLDED) elements = size_t(y.n) * y.h * y.w * w.c * w.h * w.w;
        if (method == FFT) elements = 2 * planes * (x.h + w.h) * (x.w + w.w);
        if (method == FFT_TILING) elements = 2 * planes * 32 * 17;
        if (method == WINOGRAD) elements = 16 * size_t(w.n) * w.c;
        if (method == WINOGRAD_NONFUSED) elements = (w.h + 3) * (w.w + 3) * (tiles * x.n * (x.c + y.c) + size_t(w.n) * w.c);
        size_t size = elements ? elements * width_of(x.type) / 8 * 8 + 4 : 0;
        return pass != Forward && option("BACKWARD") == "large" ? size + 2 * total_memory() : size;
    }

    // Asking about an algorithm that does not apply is no violation.
    cudnnStatus_t ask(int number, size_t *size) const
    {
        count("workspace_queries");
        if (!supports(method_of(number))) return CUDNN_STATUS_NOT_SUPPORTED;
        *size = workspace(method_of(number));
        return CUDNN_STATUS_SUCCESS;
    }

    template <class Performance> void rank(int room, int *found, Performance *ranked) const
    {
        REQUIRE(room > 0 && found && ranked, "there is no room for the answer");
        count("heuristic_queries");
        *found = 0;
        vector<Algorithm> order = ALGORITHMS[pass];
        // The real heuristics depend on the batch, so a smaller one may need more workspace.
        if (option("RANKING") == "by-batch" && x.n > 1) std::rotate(order.begin(), order.begin() + 1, order.end());
        for (bool usable : {true, false})
            for (const Algorithm &algorithm : order) {
                if (supports(algorithm.method) != usable || *found == room) continue;
                Performance &entry = ranked[(*found)++] = {};
                entry.algo = decltype(entry.algo)(algorithm.number);
                entry.status = usable ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_SUPPORTED;
                entry.time = -1;
                entry.memory = usable ? workspace(algorithm.method) : 0;
            }
    }

    // Overwrites the workspace, as the real algorithm would.
    void claim(int number, void *space, size_t size) const
    {
        Method method = method_of(number);
        SUPPORTED(supports(method), "algorithm " + to_string(number) + " does not support these descriptors");
        size_t needed = workspace(method);
        if (!needed) return;
        REQUIRE(space && size >= needed, "the workspace is too small: algorithm " + to_string(number) + " needs " +
                                             to_string(needed) + " bytes, and got " + to_string(space ? size : 0));
        memset(reach(space, needed, 16, "the workspace"), GARBAGE, needed);
    }

    Values input(const Tensor &tensor, const void *pointer) const
    {
        Values values = tensor.load(pointer);
        const char *allowed = getenv("NVIDIA_TF32_OVERRIDE");
        bool forbidden = how.math == CUDNN_FMA_MATH || (allowed && !strcmp(allowed, "0"));
        if (architecture() >= 80 && tensor.type == CUDNN_DATA_FLOAT && !forbidden) round_to_tf32(values);
        return values;
    }

    // Visits the positions in x, w and y of every product in the convolution's sum.
    template <class Visit> void products(Visit visit) const
    {
        int per_group = w.n / how.groups, step = how.stride[1];
        for (int image = 0; image < x.n; ++image)
            for (int k = 0; k < w.n; ++k)
                for (int c = 0; c < w.c; ++c)
                    for (int r = 0; r < w.h; ++r)
                        for (int s = 0; s < w.w; ++s) {
                            size_t weight = how.mode == CUDNN_CONVOLUTION ? w.at(k, c, w.h - 1 - r, w.w - 1 - s) : w.at(k, c, r, s);
                            for (int p = 0; p < y.h; ++p) {
                                int row = p * how.stride[0] + r * how.dilation[0] - how.pad[0];
                                if (row < 0 || row >= x.h) continue;
                                size_t from = x.at(image, k / per_group * w.c + c, row, 0), to = y.at(image, k, p, 0);
                                for (int q = 0, column = s * how.dilation[1] - how.pad[1]; q < y.w; ++q, column += step)
                                    if (column >= 0 && column < x.w) visit(from + column, weight, to + q);
                            }
                        }
    }
};
}  // namespace sim

using namespace sim;

#define QUERIES(Name, Kind, ...) \
    cudnnStatus_t cudnnGetConvolution##Name##AlgorithmMaxCount(cudnnHandle_t handle, int *number) \
        { BEGIN_WITH_HANDLE *number = ALGORITHMS[Name].size(); END(cudnn_status) } \
    cudnnStatus_t cudnnGetConvolution##Name##Algorithm_v7(cudnnHandle_t handle, __VA_ARGS__, int room, int *found, \
                                                          cudnnConvolution##Kind##AlgoPerf_t *ranked) \
        { BEGIN_WITH_HANDLE Convolution(Name, x, w, d, y).rank(room, found, ranked); END(cudnn_status) } \
    cudnnStatus_t cudnnGetConvolution##Name##WorkspaceSize(cudnnHandle_t handle, __VA_ARGS__, cudnnConvolution##Kind##Algo_t algorithm, size_t *size) \
        { BEGIN_WITH_HANDLE return Convolution(Name, x, w, d, y).ask(algorithm, size); END(cudnn_status) }

QUERIES(Forward, Fwd, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t w, cudnnConvolutionDescriptor_t d, cudnnTensorDescriptor_t y)
QUERIES(BackwardData, BwdData, cudnnFilterDescriptor_t w, cudnnTensorDescriptor_t y, cudnnConvolutionDescriptor_t d, cudnnTensorDescriptor_t x)
QUERIES(BackwardFilter, BwdFilter, cudnnTensorDescriptor_t x, cudnnTensorDescriptor_t y, cudnnConvolutionDescriptor_t d, cudnnFilterDescriptor_t w)

cudnnStatus_t cudnnConvolutionForward(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xd, const void *x, cudnnFilterDescriptor_t wd,
                                      const void *w, cudnnConvolutionDescriptor_t d, cudnnConvolutionFwdAlgo_t algorithm, void *space, size_t size,
                                      const void *beta, cudnnTensorDescriptor_t yd, void *y)
{
    BEGIN_WITH_HANDLE
    Convolution it(Forward, xd, wd, d, yd);
    it.claim(algorithm, space, size);
    Values xs = it.input(it.x, x), ws = it.input(it.w, w), ys(it.y.size());
    it.products([&](size_t i, size_t j, size_t k) { ys[k] += xs[i] * ws[j]; });
    it.y.store(y, ys, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnConvolutionBackwardData(cudnnHandle_t handle, const void *alpha, cudnnFilterDescriptor_t wd, const void *w, cudnnTensorDescriptor_t yd,
                                           const void *dy, cudnnConvolutionDescriptor_t d, cudnnConvolutionBwdDataAlgo_t algorithm, void *space, size_t size,
                                           const void *beta, cudnnTensorDescriptor_t xd, void *dx)
{
    BEGIN_WITH_HANDLE
    Convolution it(BackwardData, xd, wd, d, yd);
    it.claim(algorithm, space, size);
    Values xs(it.x.size()), ws = it.input(it.w, w), ys = it.input(it.y, dy);
    it.products([&](size_t i, size_t j, size_t k) { xs[i] += ws[j] * ys[k]; });
    it.x.store(dx, xs, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnConvolutionBackwardFilter(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t xd, const void *x, cudnnTensorDescriptor_t yd,
                                             const void *dy, cudnnConvolutionDescriptor_t d, cudnnConvolutionBwdFilterAlgo_t algorithm, void *space, size_t size,
                                             const void *beta, cudnnFilterDescriptor_t wd, void *dw)
{
    BEGIN_WITH_HANDLE
    Convolution it(BackwardFilter, xd, wd, d, yd);
    it.claim(algorithm, space, size);
    Values xs = it.input(it.x, x), ws(it.w.size()), ys = it.input(it.y, dy);
    it.products([&](size_t i, size_t j, size_t k) { ws[j] += xs[i] * ys[k]; });
    it.w.store(dw, ws, alpha, beta);
    END(cudnn_status)
}

cudnnStatus_t cudnnConvolutionBackwardBias(cudnnHandle_t handle, const void *alpha, cudnnTensorDescriptor_t yd, const void *dy, const void *beta,
                                           cudnnTensorDescriptor_t bd, void *db)
{
    BEGIN_WITH_HANDLE
    Tensor y(yd, "dy"), bias(bd, "db");
    bias.must_spread_over(y);
    REQUIRE(bias.sizes == (vector<int>{1, y.c, 1, 1}), "db needs one value for each channel");
    Values ys = y.load(dy), sums(y.c);
    FOR_ELEMENTS(y) sums[c] += ys[y.at(n, c, h, w)];
    bias.store(db, sums, alpha, beta);
    END(cudnn_status)
}
