// The helpers of BaseConvolutionLayer, which Convolution and Deconvolution call for each image.
namespace buildcfg {

// Counts the places as im2col does.
inline buildcfg_axis convolution_axis(int length, int size, int pad, int stride, int dilation) {
    buildcfg_axis axis = {length, size, pad, stride, dilation, 0};
    if (length > 0 && size > 0 && pad >= 0 && stride > 0 && dilation > 0)
        axis.places = (length + 2 * pad - dilation * (size - 1) - 1) / stride + 1;
    return axis;
}

inline buildcfg_windows windows(int channels, buildcfg_axis y, buildcfg_axis x) {
    buildcfg_windows result = {channels, y, x};
    return result;
}

// For a layer with any number of axes. Gives windows without places unless there are two.
inline buildcfg_windows windows(int channels, int axes, const int *image, const std::vector<int> &columns,
                                const int *size, const int *pad, const int *stride, const int *dilation) {
    const buildcfg_windows none = buildcfg_windows();
    if (axes != 2 || image[0] != channels || columns.size() != 3) return none;
    buildcfg_axis y = convolution_axis(image[1], size[0], pad[0], stride[0], dilation ? dilation[0] : 1);
    buildcfg_axis x = convolution_axis(image[2], size[1], pad[1], stride[1], dilation ? dilation[1] : 1);
    // With force_nd_im2col, it is this shape that counts.
    bool agrees = columns[0] == channels * y.size * x.size && columns[1] == y.places && columns[2] == x.places;
    return agrees ? windows(channels, y, x) : none;
}

// The sizes and offsets with which the layer would multiply, for each group.
struct Products {
    int filters, groups, places, depth, weight_offset, column_offset, output_offset;
    bool skips_columns;
};

inline Products products(int filters, int groups, int places, int depth, int weight_offset, int column_offset,
                         int output_offset, bool skips_columns) {
    Products result = {filters, groups, places, depth, weight_offset, column_offset, output_offset, skips_columns};
    return result;
}

inline bool is_identity(buildcfg_axis axis) { return axis.size == 1 && axis.stride == 1 && axis.pad == 0; }

// The only test of the three functions below. A pass may reuse the columns that an earlier one made, so
// either all of them run or none does.
inline bool can_convolve(Kernels k, buildcfg_windows w, Products p) {
    if (w.y.places < 1 || w.x.places < 1 || w.channels < 1 || p.filters < 1 || p.groups < 1) return false;
    if (w.channels % p.groups || p.filters % p.groups) return false;
    if (p.skips_columns && !(is_identity(w.y) && is_identity(w.x))) return false;
    const bool is_depthwise = p.groups > 1 && p.groups == w.channels;
    if (!k.has_fma && !is_depthwise) return false;
    const long filters = p.filters / p.groups, places = p.places, depth = p.depth;
    return places == long(w.y.places) * w.x.places && depth == long(w.channels / p.groups) * w.y.size * w.x.size &&
           p.weight_offset == filters * depth && p.column_offset == depth * places &&
           p.output_offset == filters * places;
}

inline buildcfg_convolution convolution(buildcfg_windows w, Products p) {
    buildcfg_convolution result = {w, p.filters, p.groups};
    return result;
}

inline long image_count(buildcfg_windows w) { return long(w.channels) * w.y.length * w.x.length; }

// Thanks to its column buffer, Caffe can convolve in place. The kernels need a copy of the input for that.
inline const float *apart(const float *in, long in_count, const float *out, long out_count,
                          std::vector<float> &copy) {
    if (!overlap(in, in_count, out, out_count)) return in;
    copy.assign(in, in + in_count);
    return &copy[0];
}

inline bool convolve(Kernels k, buildcfg_windows w, Products p, const void *image, const void *weights,
                     void *output) {
    if (!can_convolve(k, w, p)) return false;
    std::vector<float> copy;
    const float *in = apart(floats(image), image_count(w), floats(output), long(p.filters) * p.places, copy);
    k.convolve(convolution(w, p), in, floats(weights), floats(output), 0);
    return true;
}

inline bool convolve_back(Kernels k, buildcfg_windows w, Products p, const void *output, const void *weights,
                          void *image) {
    if (!can_convolve(k, w, p)) return false;
    std::vector<float> copy;
    const float *in = apart(floats(output), long(p.filters) * p.places, floats(image), image_count(w), copy);
    k.convolve_back(convolution(w, p), in, floats(weights), floats(image));
    return true;
}

inline bool add_weight_gradient(Kernels k, buildcfg_windows w, Products p, const void *image, const void *output,
                                void *weights) {
    if (!can_convolve(k, w, p)) return false;
    k.add_weight_gradient(convolution(w, p), floats(image), floats(output), floats(weights));
    return true;
}

template <class Blob>
bool add_bias(Kernels k, int filters, int places, Blob &ones, const void *bias, void *output) {
    if (!starts_with_ones(ones, places)) return false;
    k.scale_channels(planes(1, filters, places), floats(output), NULL, NULL, floats(bias), NULL, floats(output));
    return true;
}

template <class Blob>
bool add_bias_gradient(Kernels k, int filters, int places, Blob &ones, const void *output, void *bias) {
    if (!starts_with_ones(ones, places)) return false;
    k.sum_channels(planes(1, filters, places), floats(output), NULL, NULL, 1, 1, floats(bias));
    return true;
}

}  // namespace buildcfg
