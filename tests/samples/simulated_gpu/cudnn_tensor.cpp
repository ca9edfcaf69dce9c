#include "cudnn.hpp"

namespace sim {
string describe(const vector<int> &sizes)
{
    string text;
    for (int size : sizes) text += (text.empty() ? "" : "x") + to_string(size);
    return text;
}

size_t width_of(cudnnDataType_t type)
{
    if (type == CUDNN_DATA_HALF) return 2;
    if (type == CUDNN_DATA_FLOAT) return 4;
    if (type == CUDNN_DATA_DOUBLE) return 8;
    stop("cuDNN's data type " + to_string(type) + " is not simulated");
}

static double read_element(cudnnDataType_t type, const char *bytes, size_t index)
{
    if (type == CUDNN_DATA_HALF) return ((const _Float16 *)bytes)[index];
    return type == CUDNN_DATA_FLOAT ? ((const float *)bytes)[index] : ((const double *)bytes)[index];
}

Tensor::Tensor(cudnnTensorDescriptor_t descriptor, const char *name) : name(name)
{
    expect(descriptor, "Tensor descriptor");
    adopt(*descriptor);
}

Tensor::Tensor(cudnnFilterDescriptor_t descriptor, const char *name) : name(name)
{
    expect(descriptor, "Filter descriptor");
    adopt(*descriptor);
}

void Tensor::adopt(const Layout &layout)
{
    REQUIRE(!layout.sizes.empty(), string("the descriptor of ") + name + " was never set");
    if (layout.sizes.size() != 4) stop("a tensor of " + describe(layout.sizes) + " is not simulated");
    Layout::operator=(layout);
    n = sizes[0], c = sizes[1], h = sizes[2], w = sizes[3];
}

Values Tensor::load_alike(const Tensor &other, const void *pointer) const
{
    must_spread_over(other);
    other.must_spread_over(*this);
    return other.load(pointer);
}

void Tensor::must_spread_over(const Tensor &other) const
{
    for (int i = 0; i < 4; ++i)
        REQUIRE(sizes[i] == 1 || sizes[i] == other.sizes[i],
                string(name) + " is " + describe(sizes) + ", but " + other.name + " is " + describe(other.sizes));
    REQUIRE(type == other.type, string(name) + " and " + other.name + " differ in type");
}

char *Tensor::bytes(const void *pointer) const
{
    REQUIRE(pointer, string(name) + " is null");
    size_t extent = 1;
    for (int i = 0; i < 4; ++i) extent += size_t(sizes[i] - 1) * strides[i];
    return reach(pointer, extent * width_of(type), width_of(type), name);
}

Values Tensor::load(const void *pointer) const
{
    const char *from = bytes(pointer);
    Values values(size());
    double *next = values.data();
    FOR_ELEMENTS(*this) *next++ = read_element(type, from, n * strides[0] + c * strides[1] + h * strides[2] + w * strides[3]);
    return values;
}

void Tensor::store(void *pointer, const Values &values, double alpha, double beta) const
{
    char *to = bytes(pointer);
    const double *next = values.data();
    alpha *= distortion();
    FOR_ELEMENTS(*this) {
        size_t index = n * strides[0] + c * strides[1] + h * strides[2] + w * strides[3];
        double value = alpha * *next++ + (beta ? beta * read_element(type, to, index) : 0);
        if (type == CUDNN_DATA_HALF) ((_Float16 *)to)[index] = value;
        else if (type == CUDNN_DATA_FLOAT) ((float *)to)[index] = value;
        else ((double *)to)[index] = value;
    }
}

void Tensor::store(void *pointer, const Values &values, const void *alpha, const void *beta) const
{
    REQUIRE(alpha && beta && !is_device_address(alpha) && !is_device_address(beta), "alpha and beta must be in host memory");
    cudnnDataType_t factor = type == CUDNN_DATA_DOUBLE ? type : CUDNN_DATA_FLOAT;
    store(pointer, values, read_element(factor, (const char *)alpha, 0), read_element(factor, (const char *)beta, 0));
}
}  // namespace sim
