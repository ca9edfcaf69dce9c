/* Biases, and the forward pass of batch normalisation. */

typedef void (*by_channel_code)(float *, float *, int, int, int);

static void test_by_channel(test_case t)
{
    plant_nan(t);
    ((by_channel_code)t.own)(t.data, t.data + TEST_ARRAY, TEST_BATCH, TEST_CHANNELS, TEST_PLANE);
}

/* `factors` or `shifts` is the values, and the other is NULL. */
static int by_channel(buildcfg_routine *self, planes p, float *x, float *factors, float *shifts)
{
    self_test how = {test_by_channel, ARRAY_CASES, TEST_ARRAY + TEST_CHANNELS};
    float *values = factors ? factors : shifts;
    if (kernel_agrees(self, elements(p), 0, how)) {
        kernels()->scale_channels(p, x, NULL, factors, shifts, NULL, x);
        return 1;
    }
    if (!slices_agree(self, elements(p), 0, how)) return 0;
    BY_CHANNELS(part, plane, p.images, p.channels)
        ((by_channel_code)self->own)(x + plane * p.size, values + part.first, 1, part.count, p.size);
    return 1;
}

int buildcfg_add_bias(buildcfg_routine *self, float *x, float *biases, int batch, int channels, int size)
{
    return by_channel(self, (planes){batch, channels, size}, x, NULL, biases);
}

int buildcfg_scale_bias(buildcfg_routine *self, float *x, float *scales, int batch, int channels, int size)
{
    return by_channel(self, (planes){batch, channels, size}, x, scales, NULL);
}

/* Forks differ in their epsilon and in where they add it. So a function is asked for each channel's factor, with
 * one pixel for each. These are its arguments, in one allocation that begins at `factors`. */
typedef struct { float *factors, *ones, *zeros; } one_pixel;

static one_pixel make_one_pixel(long channels)
{
    float *all = buildcfg_allocate(3 * channels);
    for (long i = 0; i < 3 * channels; ++i) all[i] = i < 2 * channels;
    return (one_pixel){all, all + channels, all + 2 * channels};
}

static float *as_variances(float *values, float scale)
{
    for (int i = 0; i < TEST_CHANNELS; ++i) values[i] = fabsf(values[i]) + scale / 8;
    return values;
}

typedef void (*normalize_code)(float *, float *, float *, int, int, int);

static void test_normalize(test_case t)
{
    float *mean = t.data + TEST_ARRAY, *variance = as_variances(mean + TEST_CHANNELS, t.scale);
    plant_nan(t);
    ((normalize_code)t.own)(t.data, mean, variance, TEST_BATCH, TEST_CHANNELS, TEST_PLANE);
    for (int i = 0; i < TEST_ARRAY; ++i) t.data[i] *= sqrtf(t.scale);
}

int buildcfg_normalize(buildcfg_routine *self, float *x, float *mean, float *variance, int batch, int channels, int size)
{
    planes p = {batch, channels, size};
    self_test how = {test_normalize, ARRAY_CASES, TEST_ARRAY + 2 * TEST_CHANNELS};
    if (kernel_agrees(self, elements(p), 0, how)) {
        one_pixel pixel = make_one_pixel(channels);
        ASK(((normalize_code)self->own)(pixel.factors, pixel.zeros, variance, 1, channels, 1));
        kernels()->scale_channels(p, x, mean, pixel.factors, NULL, NULL, x);
        free(pixel.factors);
        return 1;
    }
    if (!slices_agree(self, elements(p), 0, how)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((normalize_code)self->own)(x + plane * size, mean + part.first, variance + part.first, 1, part.count, size);
    return 1;
}

static void test_mean(test_case t)
{
    ((void (*)(float *, int, int, int, float *))t.own)(
        t.data, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, t.data + TEST_ARRAY);
}

int buildcfg_mean(buildcfg_routine *self, const float *x, int batch, int channels, int size, float *mean)
{
    if (!is_large((long)batch * channels * size)) return 0;
    if (!passes_self_test(self, 0, (self_test){test_mean, 3, 2 * TEST_ARRAY})) return 0;
    kernels()->sum_channels((planes){batch, channels, size}, x, NULL, NULL, 1. / batch / size, 0, mean);
    return 1;
}

static void test_variance(test_case t)
{
    float *mean = t.data + TEST_ARRAY, *variance = mean + TEST_CHANNELS;
    ((void (*)(float *, float *, int, int, int, float *))t.own)(
        t.data, mean, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, variance);
    for (int i = 0; i < TEST_CHANNELS; ++i) variance[i] /= t.scale;
}

int buildcfg_variance(buildcfg_routine *self, const float *x, const float *mean, int batch, int channels,
    int size, float *variance)
{
    if (!is_large((long)batch * channels * size)) return 0;
    if (!passes_self_test(self, 0, (self_test){test_variance, 3, 2 * TEST_ARRAY})) return 0;
    float factor = 1 / ((double)batch * size - 1);
    kernels()->sum_channels((planes){batch, channels, size}, x, x, mean, factor, 0, variance);
    return 1;
}
