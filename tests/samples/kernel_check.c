/* Holds every kernel against plain loops in double precision, on seeded random shapes.
 *
 * usage: kernel_check ROUNDS [SLACK]. Prints the set's name and a checksum of all results, or the first difference.
 * Each array ends SLACK floats before a forbidden page, so reading or writing beyond it is a crash. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "kernels.h"

#define EACH(i, n) for (long i = 0; i < (n); ++i)

static const buildcfg_kernels *k;
static unsigned long long state = 1, checksum;
static int round_number, slack;

static int between(int low, int high)
{
    state = state * 6364136223846793005ull + 1442695040888963407ull;
    return low + (state >> 33) % (high - low + 1);
}

static struct { char *start; size_t bytes; } maps[32];
static int map_count;

static float *array(long count)
{
    size_t page = getpagesize(), bytes = ((count + slack) * 4 + page - 1) / page * page + 2 * page;
    char *start = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    mprotect(start + page, bytes - 2 * page, PROT_READ | PROT_WRITE);
    maps[map_count].start = start, maps[map_count++].bytes = bytes;
    float *values = (float *)(start + bytes - page) - slack - count;
    EACH(i, count) values[i] = between(-1000, 1000) / 1000.f;
    return values;
}

/* What is expected: `factor` times the present values, to which the loops add. */
static double *expecting(const float *values, long count, double factor)
{
    double *expected = malloc(count * sizeof(double) + 1);
    EACH(i, count) expected[i] = factor ? factor * values[i] : 0;
    return expected;
}

/* An output that must not be read holds NaN. */
static float *spoilt(float *values, long count)
{
    EACH(i, count) values[i] = NAN;
    return values;
}

static void compare(const char *what, const float *values, double *expected, long count, double tolerance)
{
    double largest = 1;
    EACH(i, count) if (fabs(expected[i]) > largest && fabs(expected[i]) < FLT_MAX) largest = fabs(expected[i]);
    EACH(i, count) {
        unsigned bits;
        memcpy(&bits, values + i, 4);
        checksum = checksum * 31 + bits;
        if (fabs(values[i] - expected[i]) <= tolerance * largest || (isnan(values[i]) && isnan(expected[i]))) continue;
        printf("%s, round %d, element %ld of %ld: %g, not %g\n", what, round_number, i, count, values[i], expected[i]);
        exit(1);
    }
    free(expected);
}

static void check_product(void)
{
    static const int limits[] = {1, 3, 20, 70, 600};
    static const float factors[] = {0, 1, 1, -.5f};
    buildcfg_product p = {.ta = between(0, 1), .tb = between(0, 1)};
    p.m = between(1, limits[between(0, 3)]), p.n = between(1, limits[between(0, 4)]);
    p.k = between(1, limits[between(0, 4)]);
    p.alpha = factors[between(0, 3)], p.beta = factors[between(0, 3)];
    int gap = between(0, 1) * 3;
    p.lda = (p.ta ? p.m : p.k) + gap, p.ldb = (p.tb ? p.k : p.n) + gap, p.ldc = p.n + gap;
    long count = (long)p.m * p.ldc - gap;
    p.a = array((p.ta ? p.k : p.m) * p.lda - gap), p.b = array((p.tb ? p.n : p.k) * p.ldb - gap), p.c = array(count);
    double *expected = expecting(p.c, count, 1);
    EACH(i, p.m) EACH(j, p.n) {
        double sum = 0;
        EACH(t, p.k)
            sum += (double)p.a[p.ta ? t * p.lda + i : i * p.lda + t] * p.b[p.tb ? j * p.ldb + t : t * p.ldb + j];
        expected[i * p.ldc + j] = p.alpha * sum + p.beta * p.c[i * p.ldc + j];
        if (!p.beta) p.c[i * p.ldc + j] = NAN;
    }
    k->multiply(p);
    compare("multiply", p.c, expected, count, 1e-5);
}

static buildcfg_axis make_axis(int longest, int size, int pad, int stride, int dilation)
{
    int reach = (size - 1) * dilation + 1, shortest = reach > 2 * pad ? reach - 2 * pad : 1;
    int length = shortest + between(0, longest);
    return (buildcfg_axis){length, size, pad, stride, dilation, (length + 2 * pad - reach) / stride + 1};
}

static buildcfg_axis any_axis(int longest)
{
    return make_axis(longest, between(1, 5), between(0, 3), between(1, 3), between(1, 2));
}

/* The pixel that a tap of a place reads, or -1 for padding. */
static long pixel(buildcfg_windows w, long place, long tap)
{
    long y = place / w.x.places * w.y.stride - w.y.pad + tap / w.x.size * w.y.dilation;
    long x = place % w.x.places * w.x.stride - w.x.pad + tap % w.x.size * w.x.dilation;
    return y < 0 || y >= w.y.length || x < 0 || x >= w.x.length ? -1 : y * w.x.length + x;
}

#define SIZES(w) long pixels = w.y.length * w.x.length, places = w.y.places * w.x.places, taps = w.y.size * w.x.size

static void check_convolution(buildcfg_convolution c)
{
    buildcfg_windows w = c.input;
    SIZES(w);
    long depth = w.channels / c.groups, inputs = w.channels * pixels, outputs = c.filters * places;
    long count = c.filters * depth * taps;
    int add = between(0, 1);
    float *image = array(inputs), *weights = array(count), *gradient = array(outputs);
    float *output = array(outputs), *back = spoilt(array(inputs), inputs), *update = array(count);
    double *for_output = expecting(output, outputs, add), *for_back = expecting(back, inputs, 0);
    double *for_update = expecting(update, count, 1);
    EACH(place, places) EACH(tap, taps) {
        long at = pixel(w, place, tap);
        EACH(filter, at < 0 ? 0 : c.filters) EACH(channel, depth) {
            long in = (filter / (c.filters / c.groups) * depth + channel) * pixels + at;
            long weight = (filter * depth + channel) * taps + tap, out = filter * places + place;
            for_output[out] += (double)weights[weight] * image[in];
            for_back[in] += (double)weights[weight] * gradient[out];
            for_update[weight] += (double)image[in] * gradient[out];
        }
    }
    k->convolve(c, image, weights, add ? output : spoilt(output, outputs), add);
    k->convolve_back(c, gradient, weights, back);
    k->add_weight_gradient(c, image, gradient, update);
    compare("convolve", output, for_output, outputs, 1e-5);
    compare("convolve_back", back, for_back, inputs, 1e-5);
    compare("add_weight_gradient", update, for_update, count, 1e-5);
}

static buildcfg_windows square_windows(int channels, int longest, int size, int pad, int stride)
{
    buildcfg_axis y = make_axis(longest, size, pad, stride, 1), x = make_axis(longest, size, pad, stride, 1);
    return (buildcfg_windows){channels, y, x};
}

static void check_any_convolution(void)
{
    int groups = between(1, 3);
    buildcfg_windows w = {.channels = groups * between(1, 14)};
    w.y = any_axis(30), w.x = any_axis(40);
    check_convolution((buildcfg_convolution){w, groups * between(1, 14), groups});
}

static void check_pointwise(void)
{
    int groups = between(1, 2), filters = groups * between(1, 30), channels = groups * between(2, 40);
    check_convolution((buildcfg_convolution){square_windows(channels, between(0, 24), 1, 0, 1), filters, groups});
}

static void check_depthwise(void)
{
    int channels = between(1, 20), filters = channels * between(1, 2);
    buildcfg_windows w = square_windows(channels, 40, 3, 1, between(1, 2));
    if (between(0, 1)) w.y = any_axis(30), w.x = any_axis(40);
    check_convolution((buildcfg_convolution){w, filters, channels});
}

/* Winograd's method has one order for large images, and another for many weights. */
static void check_3x3(void)
{
    int is_large = round_number % 4 == 0, groups = is_large ? 1 : between(1, 2);
    int channels = groups * between(is_large ? 16 : 8, is_large ? 20 : 70);
    int filters = groups * between(16, is_large ? 20 : 70);
    buildcfg_windows w = square_windows(channels, is_large ? 130 : 16, 3, between(0, 2), 1);
    check_convolution((buildcfg_convolution){w, filters, groups});
}

static void check_columns(void)
{
    buildcfg_windows w = {.channels = between(1, 9)};
    w.y = any_axis(30), w.x = any_axis(40);
    SIZES(w);
    long inputs = w.channels * pixels, count = w.channels * taps * places;
    float *image = array(inputs), *columns = array(count);
    double *for_columns = expecting(columns, count, 0), *for_image = expecting(image, inputs, 1);
    EACH(channel, w.channels) EACH(tap, taps) EACH(place, places) {
        long at = pixel(w, place, tap);
        if (at < 0) continue;
        for_columns[(channel * taps + tap) * places + place] = image[channel * pixels + at];
        for_image[channel * pixels + at] += image[channel * pixels + at];
    }
    k->make_columns(w, image, columns);
    compare("make_columns", columns, for_columns, count, 0);
    k->add_columns_back(w, columns, image);
    compare("add_columns_back", image, for_image, inputs, 2e-6);
}

/* The last window may hang over the end, or stop short of it. */
static buildcfg_axis pooling_axis(int size)
{
    buildcfg_axis a = make_axis(between(0, 3) ? 40 : 0, size, between(0, size / 2), between(1, 3), 1);
    if (between(0, 1) && a.places * a.stride < a.length + a.pad) ++a.places;
    return a;
}

static int counted(buildcfg_axis a, long place)
{
    return fmin(place * a.stride - a.pad + a.size, a.length + a.pad) - (place * a.stride - a.pad);
}

static void check_pooling(void)
{
    int size = between(1, 5);
    buildcfg_windows w = {.channels = between(1, 20)};
    w.y = pooling_axis(size), w.x = pooling_axis(between(0, 1) ? size : between(1, 7));
    SIZES(w);
    long inputs = w.channels * pixels, outputs = w.channels * places, step = between(0, 1) * pixels;
    float *in = array(inputs), *out = array(outputs), *gradient = array(outputs), *back = array(inputs);
    int *indexes = (int *)array(outputs);
    double *means = expecting(out, outputs, 0), *mean_back = expecting(back, inputs, 0);
    EACH(channel, w.channels) EACH(place, places) EACH(tap, taps) {
        long at = pixel(w, place, tap), area = counted(w.y, place / w.x.places) * counted(w.x, place % w.x.places);
        if (at < 0) continue;
        means[channel * places + place] += in[channel * pixels + at] / (double)area;
        mean_back[channel * pixels + at] += gradient[channel * places + place] / (double)area;
    }
    k->average_pool(w, in, spoilt(out, outputs));
    k->average_pool_back(w, gradient, spoilt(back, inputs));
    compare("average_pool", out, means, outputs, 2e-6);
    compare("average_pool_back", back, mean_back, inputs, 2e-6);

    EACH(i, inputs) in[i] = between(0, 9) ? roundf(3 * in[i]) : NAN;
    double *maxima = expecting(out, outputs, 0), *where = expecting(out, outputs, 0);
    double *max_back = expecting(back, inputs, 0);
    EACH(channel, w.channels) EACH(place, places) {
        long best = -1, i = channel * places + place;
        maxima[i] = -FLT_MAX;
        EACH(tap, taps) {
            long at = pixel(w, place, tap);
            if (at >= 0 && in[channel * pixels + at] > maxima[i]) maxima[i] = in[channel * pixels + at], best = at;
        }
        where[i] = best < 0 ? -1 : channel * step + best;
        if (best >= 0) max_back[channel * pixels + best] += gradient[i];
    }
    k->max_pool(w, in, out, indexes, step);
    compare("max_pool", out, maxima, outputs, 0);
    EACH(i, outputs) out[i] = indexes[i];
    compare("max_pool's indexes", out, where, outputs, 0);
    k->max_pool(w, in, out, indexes, 0);
    k->max_pool_back(w, gradient, indexes, spoilt(back, inputs));
    compare("max_pool_back", back, max_back, inputs, 2e-6);
}

static buildcfg_planes any_planes(void)
{
    long images = between(1, 3), channels = between(1, 20), size = between(1, between(0, 1) ? 20 : 1500);
    return (buildcfg_planes){images, channels, size};
}

static void check_lrn(void)
{
    buildcfg_planes p = any_planes();
    buildcfg_lrn n = {.planes = p, .size = 2 * between(0, 3) + 1};
    n.k = between(0, 2), n.alpha = between(1, 40) / 10.f, n.beta = between(1, 4) / 4.f;
    long count = p.images * p.channels * p.size;
    float *in = array(count), *scale = array(count), *out = array(count);
    float *gradient = array(count), *back = array(count);
    EACH(i, count) in[i] = 4 * in[i] + copysignf(1, in[i]);
    double *for_scale = expecting(in, count, 0), *for_out = expecting(in, count, 0);
    double *for_back = expecting(in, count, 0);
#define EACH_NEIGHBOUR(j, i) \
    for (long d = -n.size / 2, c = i / p.size % p.channels, j; j = i + d * p.size, d <= n.size / 2; ++d) \
        if (c + d >= 0 && c + d < p.channels)
    EACH(i, count) {
        for_scale[i] = n.k;
        EACH_NEIGHBOUR(j, i) for_scale[i] += (double)n.alpha / n.size * in[j] * in[j];
        for_out[i] = in[i] * pow(for_scale[i], -n.beta);
        for_back[i] += gradient[i] * pow(for_scale[i], -n.beta);
        EACH_NEIGHBOUR(j, i)
            for_back[j] -= 2. * n.alpha * n.beta / n.size * gradient[i] * for_out[i] / for_scale[i] * in[j];
    }
    k->lrn(n, in, scale, out);
    k->lrn_back(n, in, scale, out, gradient, back);
    compare("lrn's scale", scale, for_scale, count, 2e-6);
    compare("lrn", out, for_out, count, 2e-6);
    compare("lrn_back", back, for_back, count, 1e-5);
}

/* Checks a call that works in place on x. `value` is what element i becomes. */
#define CHECK_IN_PLACE(call, value) { \
    double *expected = expecting(x, count, 0); \
    EACH(i, count) expected[i] = (value); \
    k->call; \
    compare(#call, x, expected, count, 1e-6); }

static void check_elements(void)
{
    buildcfg_planes p = any_planes();
    long count = p.images * p.channels * p.size;
    float *x = array(count), *y = array(count), *kept = array(count), *sums = array(p.channels);
    float *a = array(p.channels), *b = array(p.channels), *c = array(p.channels);
#define OF(values) values[i / p.size % p.channels]
    double *for_sums = expecting(sums, p.channels, .5), *for_products = expecting(sums, p.channels, 0);
    EACH(i, count) OF(for_sums) += 2. * x[i], OF(for_products) += ((double)x[i] - OF(c)) * (y[i] - OF(c));
    k->sum_channels(p, x, NULL, NULL, 2, .5f, sums);
    compare("sum_channels", sums, for_sums, p.channels, 1e-5);
    k->sum_channels(p, x, y, c, 1, 0, spoilt(sums, p.channels));
    compare("sum_channels of products", sums, for_products, p.channels, 1e-5);

    double *before = expecting(x, count, 1);
    CHECK_IN_PLACE(scale_channels(p, x, a, b, c, kept, x), (x[i] - OF(a)) * OF(b) + OF(c))
    compare("scale_channels' copy", kept, before, count, 0);
    CHECK_IN_PLACE(scale_channels(p, x, NULL, NULL, c, NULL, x), x[i] + OF(c))
    CHECK_IN_PLACE(mix_channels(p, a, x, b, y, c, x), OF(a) * x[i] + OF(b) * y[i] + OF(c))
    CHECK_IN_PLACE(mix(count, 2, y, -3, x, x), 2 * y[i] - 3 * x[i])
    CHECK_IN_PLACE(mix(count, 9, x, 0, NULL, x), 9 * x[i])
    x[between(0, count - 1)] = NAN;
    CHECK_IN_PLACE(ramp_back(count, .5f, y, x, x), y[i] > 0 ? x[i] : .5 * x[i])
    CHECK_IN_PLACE(ramp(count, .25f, x, x), x[i] > 0 ? x[i] : .25 * x[i])
    before = expecting(x, count, 1);
    CHECK_IN_PLACE(mish(count, x, kept, x), x[i] * tanh(log1p(exp(x[i]))))
    compare("mish's input", kept, before, count, 0);
    before = expecting(x, count, 0);
    EACH(i, count) x[i] = 100 * y[i] * y[i] * y[i], before[i] = 1 / (1 + exp(-x[i]));
    CHECK_IN_PLACE(swish(count, x, kept, x), x[i] * before[i])
    compare("swish's sigmoid", kept, before, count, 1e-6);
    x[0] = -INFINITY, x[count - 1] = NAN;
    CHECK_IN_PLACE(ramp(count, 0, x, x), x[i] < 0 ? 0 : x[i])
    CHECK_IN_PLACE(mix(count, 7, NULL, 0, NULL, x), 7)
}

int main(int argc, char **argv)
{
    static void (*const checks[])(void) = {
        check_product, check_product, check_product, check_any_convolution, check_pointwise, check_depthwise,
        check_3x3, check_columns, check_pooling, check_lrn, check_elements};
    k = buildcfg_choose_kernels();
    slack = argc > 2 ? atoi(argv[2]) : 0;
    for (; k && argc > 1 && round_number < atoi(argv[1]); ++round_number)
        for (size_t i = 0; i < sizeof checks / sizeof *checks; ++i) {
            checks[i]();
            while (map_count) --map_count, munmap(maps[map_count].start, maps[map_count].bytes);
        }
    printf("%s %llx\n", k ? k->name : "none", checksum);
    return 0;
}
