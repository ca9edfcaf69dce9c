/* The backward pass of biases and batch normalisation. */

/* A self-test's arrays. All but `delta` and `sums` are near 1, so that results are in proportion to the scale. */
typedef struct { float *delta, *x, *mean, *variance, *sums, *other_sums; } gradient_arrays;

static gradient_arrays test_arrays(test_case t)
{
    float *x = t.data + TEST_ARRAY, *mean = x + TEST_ARRAY, *variance = mean + TEST_CHANNELS;
    for (float *value = x; value < variance + TEST_CHANNELS; ++value) *value /= t.scale;
    for (int i = 0; i < TEST_CHANNELS; ++i) variance[i] += 2;
    plant_nan(t);
    return (gradient_arrays){t.data, x, mean, variance, variance + TEST_CHANNELS, variance + 2 * TEST_CHANNELS};
}

static int is_usual_gradient(buildcfg_routine *self, planes p, void (*call)(test_case))
{
    self_test how = {call, ARRAY_CASES, 2 * TEST_ARRAY + 4 * TEST_CHANNELS};
    return is_large(elements(p)) && passes_self_test(self, 0, how);
}

static void test_bias_gradient(test_case t)
{
    gradient_arrays a = test_arrays(t);
    ((by_channel_code)t.own)(a.sums, a.delta, TEST_BATCH, TEST_CHANNELS, TEST_PLANE);
}

int buildcfg_bias_gradient(buildcfg_routine *self, float *updates, const float *delta, int batch, int channels, int size)
{
    planes p = {batch, channels, size};
    if (!is_usual_gradient(self, p, test_bias_gradient)) return 0;
    kernels()->sum_channels(p, delta, NULL, NULL, 1, 1, updates);
    return 1;
}

typedef void (*two_arrays_code)(const float *, const float *, int, int, int, float *);

static void test_scale_gradient(test_case t)
{
    gradient_arrays a = test_arrays(t);
    ((two_arrays_code)t.own)(a.x, a.delta, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, a.sums);
}

int buildcfg_scale_gradient(buildcfg_routine *self, const float *x, const float *delta, int batch, int channels, int size,
                            float *updates)
{
    planes p = {batch, channels, size};
    if (!is_usual_gradient(self, p, test_scale_gradient)) return 0;
    kernels()->sum_channels(p, x, delta, NULL, 1, 1, updates);
    return 1;
}

static void test_mean_gradient(test_case t)
{
    gradient_arrays a = test_arrays(t);
    ((two_arrays_code)t.own)(a.delta, a.variance, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, a.sums);
}

int buildcfg_mean_gradient(buildcfg_routine *self, const float *delta, const float *variance, int batch, int channels,
                           int size, float *out)
{
    planes p = {batch, channels, size};
    if (!is_usual_gradient(self, p, test_mean_gradient)) return 0;
    one_pixel pixel = make_one_pixel(channels);
    ASK(((two_arrays_code)self->own)(pixel.ones, variance, 1, channels, 1, pixel.factors));
    kernels()->sum_channels(p, delta, NULL, NULL, 1, 0, out);
    for (int i = 0; i < channels; ++i) out[i] *= pixel.factors[i];
    free(pixel.factors);
    return 1;
}

typedef void (*variance_gradient_code)(const float *, const float *, const float *, const float *, int, int, int, float *);

static void test_variance_gradient(test_case t)
{
    gradient_arrays a = test_arrays(t);
    ((variance_gradient_code)t.own)(a.x, a.delta, a.mean, a.variance, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, a.sums);
}

/* The mean is taken off each term. Taken off the sum, it would cancel most of the digits in a flat channel. */
static float sum_centred_products(long count, const float *x, float mean, const float *delta)
{
    float sum = 0;
    OMP(omp simd reduction(+ : sum))
    for (long i = 0; i < count; ++i) sum += (x[i] - mean) * delta[i];
    return sum;
}

int buildcfg_variance_gradient(buildcfg_routine *self, const float *x, const float *delta, const float *mean,
                               const float *variance, int batch, int channels, int size, float *out)
{
    planes p = {batch, channels, size};
    if (!is_usual_gradient(self, p, test_variance_gradient)) return 0;
    one_pixel pixel = make_one_pixel(channels);
    ASK(((variance_gradient_code)self->own)(pixel.ones, pixel.ones, pixel.zeros, variance, 1, channels, 1, pixel.factors));
    FOR_SHARES(part, channels, 1, buildcfg_threads_for(elements(p)))
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            double sum = 0;
            for (long start = channel * size; start < elements(p); start += (long)channels * size)
                sum += sum_centred_products(size, x + start, mean[channel], delta + start);
            out[channel] = pixel.factors[channel] * sum;
        }
    free(pixel.factors);
    return 1;
}

typedef void (*normalize_gradient_code)(
    const float *, const float *, const float *, const float *, const float *, int, int, int, float *);

static void test_normalize_gradient(test_case t)
{
    gradient_arrays a = test_arrays(t);
    /* They are divided by the number of pixels, which would hide a difference. */
    for (int i = 0; i < 2 * TEST_CHANNELS; ++i) a.sums[i] *= TEST_PLANE;
    ((normalize_gradient_code)t.own)(
        a.x, a.mean, a.variance, a.sums, a.other_sums, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, a.delta);
}

int buildcfg_normalize_gradient(buildcfg_routine *self, const float *x, const float *mean, const float *variance,
    const float *mean_delta, const float *variance_delta, int batch, int channels, int size, float *delta)
{
    planes p = {batch, channels, size};
    if (!are_apart(x, delta, elements(p)) || !is_usual_gradient(self, p, test_normalize_gradient)) return 0;
    one_pixel pixel = make_one_pixel(channels);
    const float *zeros = pixel.zeros;
    ASK(((normalize_gradient_code)self->own)(zeros, zeros, variance, zeros, zeros, 1, channels, 1, pixel.factors));
    float *slopes = pixel.ones, *shifts = pixel.zeros;
    for (int i = 0; i < channels; ++i) {
        slopes[i] = 2. * variance_delta[i] / batch / size;
        shifts[i] = (double)mean_delta[i] / batch / size - (double)slopes[i] * mean[i];
    }
    kernels()->mix_channels(p, pixel.factors, delta, slopes, x, shifts, delta);
    free(pixel.factors);
    return 1;
}
