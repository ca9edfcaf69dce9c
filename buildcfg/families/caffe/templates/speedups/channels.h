// BatchNorm, Scale and Bias: the layers that have a number or two for each channel.
namespace buildcfg {

// The members of a BatchNorm layer. After Forward, `deviation` (variance_) holds sqrt(variance + eps). Caffe's
// own Backward reads that from a blob of the input's size, which is not filled here.
template <class Blob> struct BatchNorm {
    int channels;
    bool uses_global_statistics;
    Blob *mean, *deviation, *normalised, *batch_ones, *spatial_ones;
};

template <class Blob>
BatchNorm<Blob> batch_norm_members(int channels, bool uses_global_statistics, Blob *mean, Blob *deviation,
                                   Blob *normalised, Blob *batch_ones, Blob *spatial_ones) {
    BatchNorm<Blob> result = {channels, uses_global_statistics, mean, deviation, normalised, batch_ones, spatial_ones};
    return result;
}

// The only test of both passes, so that either both run or neither does. It also sets `p`.
template <class Blob> bool can_normalise(const BatchNorm<Blob> &layer, Blob *bottom, Blob *top, buildcfg_planes &p) {
    if (bottom->count() < 1 || layer.channels < 1) return false;
    p = planes(bottom->shape(0), layer.channels, bottom->count() / bottom->shape(0) / layer.channels);
    return bottom->count() == count(p) && top->count() == count(p) && layer.normalised->count() == count(p) &&
           layer.mean->count() == p.channels && layer.deviation->count() == p.channels &&
           starts_with_ones(*layer.batch_ones, p.images) && starts_with_ones(*layer.spatial_ones, p.size);
}

// `sums` are the moving sums of the mean and of the variance, and the sum of their weights.
template <class Blob, class Parameters>
bool batch_norm(Kernels k, const BatchNorm<Blob> &layer, const Parameters &sums, float decay, float eps,
                Blob *bottom, Blob *top) {
    buildcfg_planes p;
    if (!can_normalise(layer, bottom, top, p)) return false;
    const float *in = data(bottom);
    float *mean = mutable_data(layer.mean), *variance = mutable_data(layer.deviation);
    if (layer.uses_global_statistics) {
        const float weight = data(&*sums[2])[0], share = weight == 0 ? 0 : 1 / weight;
        const float *mean_sum = data(&*sums[0]), *variance_sum = data(&*sums[1]);
        for (long c = 0; c < p.channels; ++c) {
            mean[c] = share * mean_sum[c];
            variance[c] = share * variance_sum[c];
        }
    } else {
        const long samples = p.images * p.size;
        k.sum_channels(p, in, NULL, NULL, 1. / samples, 0, mean);
        k.sum_channels(p, in, in, mean, 1. / samples, 0, variance);
        const float unbiased = samples > 1 ? float(samples) / (samples - 1) : 1;
        float *mean_sum = mutable_data(&*sums[0]), *variance_sum = mutable_data(&*sums[1]);
        for (long c = 0; c < p.channels; ++c) {
            mean_sum[c] = decay * mean_sum[c] + mean[c];
            variance_sum[c] = decay * variance_sum[c] + unbiased * variance[c];
        }
        float &weight = *mutable_data(&*sums[2]);
        weight = decay * weight + 1;
    }
    std::vector<float> factor(p.channels);
    for (long c = 0; c < p.channels; ++c) {
        variance[c] = sqrtf(variance[c] + eps);
        factor[c] = 1 / variance[c];
    }
    float *out = mutable_data(top);
    k.scale_channels(p, in, mean, &factor[0], NULL, NULL, out);
    // A later layer may overwrite the top, which Backward then needs.
    if (!layer.uses_global_statistics) k.mix(count(p), 1, out, 0, NULL, mutable_data(layer.normalised));
    return true;
}

template <class Blob> bool batch_norm_back(Kernels k, const BatchNorm<Blob> &layer, Blob *top, Blob *bottom) {
    buildcfg_planes p;
    if (!can_normalise(layer, bottom, top, p)) return false;
    const float *gradient = diff(top), *deviation = data(layer.deviation);
    std::vector<float> factor(p.channels);
    for (long c = 0; c < p.channels; ++c) factor[c] = 1 / deviation[c];
    if (layer.uses_global_statistics) {
        k.scale_channels(p, gradient, NULL, &factor[0], NULL, NULL, mutable_diff(bottom));
        return true;
    }
    // dx = (dy - mean(dy * y) * y - mean(dy)) / deviation
    const float *y = data(layer.normalised), share = -1. / (p.images * p.size);
    std::vector<float> slope(p.channels), shift(p.channels);
    k.sum_channels(p, gradient, y, NULL, share, 0, &slope[0]);
    k.sum_channels(p, gradient, NULL, NULL, share, 0, &shift[0]);
    for (long c = 0; c < p.channels; ++c) {
        slope[c] *= factor[c];
        shift[c] *= factor[c];
    }
    k.mix_channels(p, &factor[0], gradient, &slope[0], y, &shift[0], mutable_diff(bottom));
    return true;
}

// Scale and Bias take their numbers from a second bottom, or else learn them.
template <class Blob, class Parameters> Blob *operand(const std::vector<Blob *> &bottom, const Parameters &learnt) {
    return bottom.size() > 1 ? bottom[1] : learnt[0].get();
}

template <class Blob> bool can_broadcast(buildcfg_planes p, Blob *numbers, Blob *bottom, Blob *top) {
    return count(p) > 0 && numbers->count() == p.channels && bottom->count() == count(p) &&
           top->count() == count(p) && numbers != bottom && numbers != top;
}

// Tells whether a Scale layer's inner layer adds a bias to `top` in place, along the axes of the scale.
template <class Layer, class Blob>
bool adds_along(buildcfg_planes p, Layer &layer, const std::vector<Blob *> &its_bottom, Blob *top) {
    if (strcmp(layer.type(), "Bias") || its_bottom.size() != 1 || its_bottom[0] != top) return false;
    if (layer.blobs()[0]->count() != p.channels) return false;
    return p.channels == 1 ||
           top->count(0, top->CanonicalAxisIndex(layer.layer_param().bias_param().axis())) == p.images;
}

template <class Blob, class Layer>
bool scale(Kernels k, buildcfg_planes p, Blob *factors, Layer *bias_layer, const std::vector<Blob *> &bias_bottom,
           Blob *kept_input, Blob *bottom, Blob *top) {
    const bool is_in_place = bottom == top;
    if (!can_broadcast(p, factors, bottom, top) || (is_in_place && kept_input->count() != count(p))) return false;
    if (bias_layer && !adds_along(p, *bias_layer, bias_bottom, top)) return false;
    const float *shift = bias_layer ? data(&*bias_layer->blobs()[0]) : NULL;
    float *copy = is_in_place ? mutable_data(kept_input) : NULL;
    k.scale_channels(p, data(bottom), NULL, data(factors), shift, copy, mutable_data(top));
    return true;
}

template <class Blob, class Layer>
bool scale_back(Kernels k, buildcfg_planes p, Blob *factors, const std::vector<bool> &learns, Layer *bias_layer,
                const std::vector<bool> &bias_propagates, const std::vector<Blob *> &bias_bottom, Blob *kept_input,
                Blob &ones, const std::vector<Blob *> &top, const std::vector<bool> &propagates,
                const std::vector<Blob *> &bottom) {
    const bool is_in_place = bottom[0] == top[0], is_learnt = bottom.size() == 1;
    const bool wants_factors = is_learnt ? learns[0] : propagates[1];
    if (!can_broadcast(p, factors, bottom[0], top[0])) return false;
    if (wants_factors) {
        // Caffe uses the bottom's diff as scratch space, and what it leaves there can be read.
        if (is_in_place ? kept_input->count() != count(p) : !propagates[0]) return false;
        if (!starts_with_ones(ones, p.images > p.size ? p.images : p.size)) return false;
    }
    if (bias_layer && learns.back()) bias_layer->Backward(top, bias_propagates, bias_bottom);
    if (wants_factors) {
        // With one image, Caffe overwrites the gradient, unless that is a single sum.
        const bool adds = is_learnt && (p.images > 1 || (p.channels == 1 && p.size > 1));
        const float *in = data(is_in_place ? kept_input : bottom[0]);
        k.sum_channels(p, diff(top[0]), in, NULL, 1, adds, mutable_diff(factors));
    }
    if (propagates[0]) k.scale_channels(p, diff(top[0]), NULL, data(factors), NULL, NULL, mutable_diff(bottom[0]));
    return true;
}

template <class Blob>
bool bias(Kernels k, buildcfg_planes p, int step, Blob *shifts, Blob &ones, Blob *bottom, Blob *top) {
    if (!can_broadcast(p, shifts, bottom, top) || step != p.channels * p.size) return false;
    if (!starts_with_ones(ones, p.size)) return false;
    k.scale_channels(p, data(bottom), NULL, NULL, data(shifts), NULL, mutable_data(top));
    return true;
}

template <class Blob>
bool bias_back(Kernels k, buildcfg_planes p, int step, Blob *shifts, const std::vector<bool> &learns, Blob &ones,
               Blob *top, const std::vector<bool> &propagates, const std::vector<Blob *> &bottom) {
    if (!can_broadcast(p, shifts, bottom[0], top) || step != p.channels * p.size) return false;
    if (!starts_with_ones(ones, p.size)) return false;
    if (propagates[0] && bottom[0] != top) k.mix(count(p), 1, diff(top), 0, NULL, mutable_diff(bottom[0]));
    const bool is_learnt = bottom.size() == 1;
    if (is_learnt ? learns[0] : propagates[1])
        k.sum_channels(p, diff(top), NULL, NULL, 1, is_learnt, mutable_diff(shifts));
    return true;
}

}  // namespace buildcfg
