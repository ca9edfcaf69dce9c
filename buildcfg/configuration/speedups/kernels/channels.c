/* Kernels that work channel by channel: scaling, statistics and local response normalisation. */

/* Runs the next statement for each plane, with its offset as `at`. */
#define FOR_PLANES(at, channel, p) \
    FOR_SHARES(share_, p.images * p.channels, 1, buildcfg_threads_for((double)p.images * p.channels * p.size)) \
        for (long at = share_.first * p.size, end_ = at + share_.count * p.size, channel = share_.first % p.channels; \
             at < end_; at += p.size, channel = channel + 1 < p.channels ? channel + 1 : 0)

static void scale_channels(planes p, const float *in, const float *centre, const float *factor, const float *shift,
                           float *copy, float *out)
{
    FOR_PLANES(at, channel, p) {
        float c = centre ? centre[channel] : 0, f = factor ? factor[channel] : 1, s = shift ? shift[channel] : 0;
        const float *from = in + at;
        float *to = out + at;
        long size = p.size;
        if (copy && copy != in) memcpy(copy + at, from, size * sizeof(float));
        MAP(to, size, (AT(from) - c) * f + s);
    }
}

static void mix_channels(planes p, const float *a, const float *x, const float *b, const float *y, const float *shift,
                         float *out)
{
    FOR_PLANES(at, channel, p) {
        float u = a[channel], v = b[channel], s = shift ? shift[channel] : 0;
        const float *first = x + at, *second = y + at;
        float *to = out + at;
        long size = p.size;
        MAP(to, size, u * AT(first) + v * AT(second) + s);
    }
}

static double sum_plane(const float *x, const float *y, long size, float centre)
{
    /* A float gathers too much error over a large plane, so it sums only so many terms. */
    enum { RUN = 64 * LANES };
    double total = 0;
    long i = 0;
    while (i + LANES <= size) {
        vector sums = {0};
        for (long end = MIN(i + RUN, size); i + LANES <= end; i += LANES)
            if (y) sums += (load(x + i) - centre) * (load(y + i) - centre);
            else sums += load(x + i) - centre;
        total += sum_of_lanes(sums);
    }
    for (; i < size; ++i) total += (x[i] - centre) * (y ? y[i] - centre : 1);
    return total;
}

static void sum_channels(planes p, const float *x, const float *y, const float *centre, float factor, float keep,
                         float *sums)
{
    FOR_SHARES(part, p.channels, 1, buildcfg_threads_for((double)p.images * p.channels * p.size))
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            double total = 0;
            for (long image = 0; image < p.images; ++image) {
                long at = (image * p.channels + channel) * p.size;
                total += sum_plane(x + at, y ? y + at : NULL, p.size, centre ? centre[channel] : 0);
            }
            sums[channel] = (keep ? keep * sums[channel] : 0) + factor * total;
        }
}

/* out = in * scale ^ -beta, for one plane. */
OUTLINED void divide_by_power(buildcfg_lrn n, const float *in, const float *scale, float *out)
{
    long size = n.planes.size;
    int is_positive = n.k >= FLT_MIN && n.alpha >= 0;
    if (!is_positive)
        for (long i = 0; i < size; ++i) out[i] = in[i] * powf(scale[i], -n.beta);
    else
        for (long i = 0; i < size; i += LANES) {
            vector s = load_some(scale + i, size - i);
            vector power = exponential(at_least(at_most(-n.beta * logarithm(s), 87), -87));
            store_some(out + i, load_some(in + i, size - i) * choose(s == s, power, s), size - i);
        }
}

/* The planes in a channel's window, as offsets from its own. */
static span neighbours(buildcfg_lrn n, long channel)
{
    long before = MIN(n.size / 2, channel), after = MIN(n.size / 2, n.planes.channels - 1 - channel);
    return (span){-before * n.planes.size, before + 1 + after};
}

static void lrn(buildcfg_lrn n, const float *in, float *scale, float *out)
{
    FOR_PLANES(at, channel, n.planes) {
        span window = neighbours(n, channel);
        float k = n.k, weight = n.alpha / n.size;
        for (long i = 0, size = n.planes.size; i < size; i += LANES) {
            vector squares = {0};
            for (long j = 0; j < window.count; ++j) {
                vector value = load_some(in + at + window.first + j * size + i, size - i);
                squares += value * value;
            }
            store_some(scale + at + i, k + weight * squares, size - i);
        }
        divide_by_power(n, in + at, scale + at, out + at);
    }
}

static void lrn_back(buildcfg_lrn n, const float *in, const float *scale, const float *out, const float *out_gradient,
                     float *in_gradient)
{
    FOR_PLANES(at, channel, n.planes) {
        span window = neighbours(n, channel);
        float *to = in_gradient + at, weight = 2 * n.alpha * n.beta / n.size;
        divide_by_power(n, out_gradient + at, scale + at, to);
        for (long i = 0, size = n.planes.size; i < size; i += LANES) {
            vector ratios = {0};
            for (long j = 0, from = at + window.first + i; j < window.count; ++j, from += size)
                ratios += load_some(out_gradient + from, size - i) * load_some(out + from, size - i)
                          / load_some(scale + from, size - i);
            vector through_scale = weight * load_some(in + at + i, size - i) * ratios;
            store_some(to + i, load_some(to + i, size - i) - through_scale, size - i);
        }
    }
}
