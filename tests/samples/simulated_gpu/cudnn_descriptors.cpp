// cuDNN's handles and descriptors. The real library answers these calls without a GPU, and a test compares the two.
#include <dlfcn.h>

#include "cudnn.hpp"

namespace sim {
cudnnStatus_t cudnn_status(cudaError_t error)
{
    if (error == cudaErrorInvalidValue || error == cudaErrorInvalidResourceHandle) return CUDNN_STATUS_BAD_PARAM;
    if (error == cudaErrorNotSupported) return CUDNN_STATUS_NOT_SUPPORTED;
    return error ? CUDNN_STATUS_EXECUTION_FAILED : CUDNN_STATUS_SUCCESS;
}

static void at_least(int least, const vector<int> &numbers, const char *what)
{
    for (int number : numbers) REQUIRE(number >= least, string(what) + " of " + describe(numbers) + " is invalid");
}

static vector<int> listed(const int *numbers, int size)
{
    REQUIRE(numbers && size > 0, "a list is empty");
    SUPPORTED(size <= CUDNN_DIM_MAX, "there are too many dimensions");
    return {numbers, numbers + size};
}

static void give(const vector<int> &numbers, int room, int *to)
{
    if (to) std::copy_n(numbers.begin(), std::min<size_t>(room, numbers.size()), to);
}

static void give(const vector<int> &numbers, std::initializer_list<int *> places)
{
    size_t i = 0;
    for (int *place : places) *place = i < numbers.size() ? numbers[i++] : 0;
}

static Layout packed(cudnnDataType_t type, cudnnTensorFormat_t format, const vector<int> &sizes)
{
    at_least(1, sizes, "a size");
    REQUIRE(format == CUDNN_TENSOR_NCHW || format == CUDNN_TENSOR_NHWC, "the format is invalid");
    Layout layout = {type, sizes, sizes};
    bool channels_last = format == CUDNN_TENSOR_NHWC;
    long step = channels_last ? sizes[1] : 1;
    for (int i = sizes.size() - 1; i >= 0; --i) {
        SUPPORTED(step <= INT32_MAX, "the tensor is too large");
        layout.strides[i] = channels_last && i == 1 ? 1 : step;
        if (!channels_last || i != 1) step *= sizes[i];
    }
    return layout;
}

static void set_tensor(cudnnTensorDescriptor_t d, const Layout &layout)
{
    expect(d, "Tensor descriptor");
    at_least(1, layout.sizes, "a size");
    at_least(1, layout.strides, "a stride");
    d->Layout::operator=(layout);
}

static void set_filter(cudnnFilterDescriptor_t d, cudnnDataType_t type, cudnnTensorFormat_t format, const vector<int> &sizes)
{
    expect(d, "Filter descriptor");
    *d = {packed(type, format, sizes), format};
}

static void set_convolution(cudnnConvolutionDescriptor_t d, const vector<int> &pad, const vector<int> &stride,
                            const vector<int> &dilation, cudnnConvolutionMode_t mode, cudnnDataType_t type)
{
    expect(d, "Convolution descriptor");
    at_least(0, pad, "a padding");
    at_least(1, stride, "a stride");
    at_least(1, dilation, "a dilation");
    REQUIRE(mode == CUDNN_CONVOLUTION || mode == CUDNN_CROSS_CORRELATION, "the mode is invalid");
    *d = {pad, stride, dilation, mode, type, d->math, d->groups};
}

static void set_pooling(cudnnPoolingDescriptor_t d, const cudnnPoolingStruct &pooling)
{
    expect(d, "Pooling descriptor");
    at_least(1, pooling.window, "a window");
    at_least(0, pooling.pad, "a padding");
    at_least(1, pooling.stride, "a stride");
    *d = pooling;
}
}  // namespace sim

using namespace sim;

vector<int> cudnnConvolutionStruct::output(const Tensor &x, const Tensor &w) const
{
    expect(this, "Convolution descriptor");
    REQUIRE(pad.size() == 2, "the convolution was not set for two dimensions");
    REQUIRE(x.c == w.c * groups && w.n % groups == 0,
            "a filter of " + describe(w.sizes) + " in " + to_string(groups) + " groups does not fit " + describe(x.sizes));
    vector<int> sizes = {x.n, w.n};
    for (int i : {0, 1}) {
        int room = x.sizes[2 + i] + 2 * pad[i] - (w.sizes[2 + i] - 1) * dilation[i] - 1;
        REQUIRE(room >= 0, "the filter is larger than the padded image");
        sizes.push_back(1 + room / stride[i]);
    }
    return sizes;
}

vector<int> cudnnPoolingStruct::output(const Tensor &x) const
{
    expect(this, "Pooling descriptor");
    REQUIRE(pad.size() == 2, "the pooling was not set for two dimensions");
    return {x.n, x.c, 1 + (x.h + 2 * pad[0] - window[0]) / stride[0], 1 + (x.w + 2 * pad[1] - window[1]) / stride[1]};
}

size_t cudnnGetVersion() { return CUDNN_VERSION; }
size_t cudnnGetCudartVersion() { return CUDART_VERSION; }

// The real ones load a sub-library each. Here everything is in one file.
#define LOADED(Part) cudnnStatus_t cudnn##Part##VersionCheck() { return CUDNN_STATUS_SUCCESS; }
#if CUDNN_MAJOR < 9
LOADED(OpsInfer) LOADED(OpsTrain) LOADED(CnnInfer) LOADED(CnnTrain)
#else
LOADED(Ops) LOADED(Cnn)

// buildcfg verify goes on to open what this sub-library would, from where it would.
cudnnStatus_t cudnnGraphVersionCheck()
{
    return dlopen(CUDNN_FOLDER "/libcudnn_graph.so.9", RTLD_LAZY) ? CUDNN_STATUS_SUCCESS : CUDNN_STATUS_NOT_INITIALIZED;
}
#endif

const char *cudnnGetErrorString(cudnnStatus_t status)
{
    switch (status) {
    case CUDNN_STATUS_SUCCESS: return "CUDNN_STATUS_SUCCESS";
    case CUDNN_STATUS_BAD_PARAM: return "CUDNN_STATUS_BAD_PARAM";
    case CUDNN_STATUS_NOT_SUPPORTED: return "CUDNN_STATUS_NOT_SUPPORTED";
    case CUDNN_STATUS_EXECUTION_FAILED: return "CUDNN_STATUS_EXECUTION_FAILED";
    default: return "CUDNN_UNKNOWN_STATUS";
    }
}

cudnnStatus_t cudnnCreate(cudnnHandle_t *handle) CUDNN(create(handle, "cuDNN handle"); count("handles"))
cudnnStatus_t cudnnDestroy(cudnnHandle_t handle) CUDNN(destroy(handle, "cuDNN handle"))
cudnnStatus_t cudnnSetStream(cudnnHandle_t handle, cudaStream_t stream)
    CUDNN(expect(handle, "cuDNN handle"); expect_stream(stream); handle->stream = stream)
cudnnStatus_t cudnnGetStream(cudnnHandle_t handle, cudaStream_t *stream) CUDNN(expect(handle, "cuDNN handle"); *stream = handle->stream)

#define LIFETIME(Kind) \
    cudnnStatus_t cudnnCreate##Kind##Descriptor(cudnn##Kind##Descriptor_t *d) CUDNN(create(d, #Kind " descriptor")) \
    cudnnStatus_t cudnnDestroy##Kind##Descriptor(cudnn##Kind##Descriptor_t d) CUDNN(destroy(d, #Kind " descriptor"))
LIFETIME(Tensor)
LIFETIME(Filter)
LIFETIME(Convolution)
LIFETIME(Pooling)
LIFETIME(Activation)
LIFETIME(LRN)

#define ON(Kind, ...) CUDNN(expect(d, #Kind " descriptor"); __VA_ARGS__)

cudnnStatus_t cudnnSetTensor4dDescriptor(cudnnTensorDescriptor_t d, cudnnTensorFormat_t format, cudnnDataType_t type, int n, int c, int h, int w)
    CUDNN(set_tensor(d, packed(type, format, {n, c, h, w})))
cudnnStatus_t cudnnSetTensor4dDescriptorEx(cudnnTensorDescriptor_t d, cudnnDataType_t type, int n, int c, int h, int w, int ns, int cs, int hs, int ws)
    CUDNN(set_tensor(d, {type, {n, c, h, w}, {ns, cs, hs, ws}}))
cudnnStatus_t cudnnSetTensorNdDescriptor(cudnnTensorDescriptor_t d, cudnnDataType_t type, int rank, const int *sizes, const int *strides)
    CUDNN(set_tensor(d, {type, listed(sizes, rank), listed(strides, rank)}))
cudnnStatus_t cudnnGetTensor4dDescriptor(cudnnTensorDescriptor_t d, cudnnDataType_t *type, int *n, int *c, int *h, int *w, int *ns, int *cs, int *hs, int *ws)
    ON(Tensor, *type = d->type; give(d->sizes, {n, c, h, w}); give(d->strides, {ns, cs, hs, ws}))
cudnnStatus_t cudnnGetTensorNdDescriptor(cudnnTensorDescriptor_t d, int room, cudnnDataType_t *type, int *rank, int *sizes, int *strides)
    ON(Tensor, *type = d->type; *rank = d->sizes.size(); give(d->sizes, room, sizes); give(d->strides, room, strides))
cudnnStatus_t cudnnDeriveBNTensorDescriptor(cudnnTensorDescriptor_t d, cudnnTensorDescriptor_t of, cudnnBatchNormMode_t mode)
    CUDNN(Tensor x(of, "x"); bool each = mode == CUDNN_BATCHNORM_PER_ACTIVATION;
          set_tensor(d, packed(x.type == CUDNN_DATA_HALF ? CUDNN_DATA_FLOAT : x.type, CUDNN_TENSOR_NCHW, {1, x.c, each ? x.h : 1, each ? x.w : 1})))

cudnnStatus_t cudnnSetFilter4dDescriptor(cudnnFilterDescriptor_t d, cudnnDataType_t type, cudnnTensorFormat_t format, int k, int c, int h, int w)
    CUDNN(set_filter(d, type, format, {k, c, h, w}))
cudnnStatus_t cudnnSetFilterNdDescriptor(cudnnFilterDescriptor_t d, cudnnDataType_t type, cudnnTensorFormat_t format, int rank, const int *sizes)
    CUDNN(set_filter(d, type, format, listed(sizes, rank)))
cudnnStatus_t cudnnGetFilter4dDescriptor(cudnnFilterDescriptor_t d, cudnnDataType_t *type, cudnnTensorFormat_t *format, int *k, int *c, int *h, int *w)
    ON(Filter, *type = d->type; *format = d->format; give(d->sizes, {k, c, h, w}))
cudnnStatus_t cudnnGetFilterNdDescriptor(cudnnFilterDescriptor_t d, int room, cudnnDataType_t *type, cudnnTensorFormat_t *format, int *rank, int *sizes)
    ON(Filter, *type = d->type; *format = d->format; *rank = d->sizes.size(); give(d->sizes, room, sizes))

cudnnStatus_t cudnnSetConvolution2dDescriptor(cudnnConvolutionDescriptor_t d, int ph, int pw, int sh, int sw, int dh, int dw,
                                              cudnnConvolutionMode_t mode, cudnnDataType_t type)
    CUDNN(set_convolution(d, {ph, pw}, {sh, sw}, {dh, dw}, mode, type))
cudnnStatus_t cudnnSetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t d, int rank, const int *pad, const int *stride, const int *dilation,
                                              cudnnConvolutionMode_t mode, cudnnDataType_t type)
    CUDNN(set_convolution(d, listed(pad, rank), listed(stride, rank), listed(dilation, rank), mode, type))
cudnnStatus_t cudnnGetConvolution2dDescriptor(cudnnConvolutionDescriptor_t d, int *ph, int *pw, int *sh, int *sw, int *dh, int *dw,
                                              cudnnConvolutionMode_t *mode, cudnnDataType_t *type)
    ON(Convolution, give(d->pad, {ph, pw}); give(d->stride, {sh, sw}); give(d->dilation, {dh, dw}); *mode = d->mode; *type = d->type)
cudnnStatus_t cudnnGetConvolutionNdDescriptor(cudnnConvolutionDescriptor_t d, int room, int *rank, int *pad, int *stride, int *dilation,
                                              cudnnConvolutionMode_t *mode, cudnnDataType_t *type)
    ON(Convolution, SUPPORTED(room <= CUDNN_DIM_MAX - 2, "too many dimensions were asked for"); *rank = d->pad.size();
       give(d->pad, room, pad); give(d->stride, room, stride); give(d->dilation, room, dilation); *mode = d->mode; *type = d->type)
cudnnStatus_t cudnnSetConvolutionGroupCount(cudnnConvolutionDescriptor_t d, int groups)
    ON(Convolution, at_least(1, {groups}, "a group count"); d->groups = groups)
cudnnStatus_t cudnnGetConvolutionGroupCount(cudnnConvolutionDescriptor_t d, int *groups) ON(Convolution, *groups = d->groups)
cudnnStatus_t cudnnSetConvolutionMathType(cudnnConvolutionDescriptor_t d, cudnnMathType_t math) ON(Convolution, d->math = math)
cudnnStatus_t cudnnGetConvolutionMathType(cudnnConvolutionDescriptor_t d, cudnnMathType_t *math) ON(Convolution, *math = d->math)
cudnnStatus_t cudnnGetConvolution2dForwardOutputDim(cudnnConvolutionDescriptor_t d, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t filter,
                                                    int *n, int *c, int *h, int *w)
    ON(Convolution, give(d->output({x, "x"}, {filter, "w"}), {n, c, h, w}))
cudnnStatus_t cudnnGetConvolutionNdForwardOutputDim(cudnnConvolutionDescriptor_t d, cudnnTensorDescriptor_t x, cudnnFilterDescriptor_t filter,
                                                    int room, int *sizes)
    ON(Convolution, give(d->output({x, "x"}, {filter, "w"}), room, sizes))

cudnnStatus_t cudnnSetPooling2dDescriptor(cudnnPoolingDescriptor_t d, cudnnPoolingMode_t mode, cudnnNanPropagation_t nan,
                                          int h, int w, int ph, int pw, int sh, int sw)
    CUDNN(set_pooling(d, {{h, w}, {ph, pw}, {sh, sw}, mode, nan}))
cudnnStatus_t cudnnSetPoolingNdDescriptor(cudnnPoolingDescriptor_t d, cudnnPoolingMode_t mode, cudnnNanPropagation_t nan,
                                          int rank, const int *window, const int *pad, const int *stride)
    CUDNN(set_pooling(d, {listed(window, rank), listed(pad, rank), listed(stride, rank), mode, nan}))
cudnnStatus_t cudnnGetPooling2dDescriptor(cudnnPoolingDescriptor_t d, cudnnPoolingMode_t *mode, cudnnNanPropagation_t *nan,
                                          int *h, int *w, int *ph, int *pw, int *sh, int *sw)
    ON(Pooling, *mode = d->mode; *nan = d->nan; give(d->window, {h, w}); give(d->pad, {ph, pw}); give(d->stride, {sh, sw}))
cudnnStatus_t cudnnGetPooling2dForwardOutputDim(cudnnPoolingDescriptor_t d, cudnnTensorDescriptor_t x, int *n, int *c, int *h, int *w)
    ON(Pooling, give(d->output({x, "x"}), {n, c, h, w}))

cudnnStatus_t cudnnSetActivationDescriptor(cudnnActivationDescriptor_t d, cudnnActivationMode_t mode, cudnnNanPropagation_t, double coefficient)
    ON(Activation, *d = {mode, coefficient})
cudnnStatus_t cudnnSetLRNDescriptor(cudnnLRNDescriptor_t d, unsigned window, double alpha, double beta, double k)
    ON(LRN, REQUIRE(window >= CUDNN_LRN_MIN_N && window <= CUDNN_LRN_MAX_N && k >= CUDNN_LRN_MIN_K && beta >= CUDNN_LRN_MIN_BETA,
                    "a parameter is out of range");
       *d = {int(window), alpha, beta, k})
