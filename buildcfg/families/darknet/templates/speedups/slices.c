/* Functions that treat each element or channel by itself. Every thread runs the fork's own code on a slice,
 * so the fork's arithmetic is kept, and a self-test has only to show that the slices add up to the whole. */

enum { TEST_SIDE = 9, TEST_PLANE = TEST_SIDE * TEST_SIDE, TEST_CHANNELS = LARGEST_CONSTANT + 1, TEST_BATCH = 2 };
enum { TEST_ARRAY = TEST_BATCH * TEST_CHANNELS * TEST_PLANE };

/* Runs the next statement for each share, as `name`. There are at least two, so that what a self-test shows
 * of the division holds for any number of threads. */
#define IN_PARALLEL(name, total, unit) FOR_SHARES(name, total, unit, MAX(omp_get_max_threads(), 2))

static int can_slice(buildcfg_routine *self, long elements, unsigned variant, void (*call)(test_case))
{
    return HAS_THREADS && is_large(elements) && passes_self_test(self, variant, (self_test){call, 1, 5 * TEST_ARRAY});
}

/* Runs the next statement for each share of each image's channels. `plane` counts through the whole batch. */
#define BY_CHANNELS(part, plane, batch, channels) \
    IN_PARALLEL(part, channels, 1) \
        for (long plane = part.first; plane < (long)(batch) * (channels); plane += (channels))

typedef void (*with_constant_code)(int, float, float *, int);
static void test_with_constant(test_case t) { ((with_constant_code)t.own)(TEST_ARRAY, .75f, t.data, 1); }

int buildcfg_with_constant(buildcfg_routine *self, int n, float alpha, float *x, int step)
{
    if (step != 1 || !can_slice(self, n, 0, test_with_constant)) return 0;
    IN_PARALLEL(part, n, 16) ((with_constant_code)self->own)(part.count, alpha, x + part.first, 1);
    return 1;
}

typedef void (*copy_code)(int, const float *, int, float *, int);
static void test_copy(test_case t) { ((copy_code)t.own)(TEST_ARRAY, t.data, 1, t.data + TEST_ARRAY, 1); }

int buildcfg_copy(buildcfg_routine *self, int n, const float *x, int x_step, float *y, int y_step)
{
    if (x_step != 1 || y_step != 1 || !are_apart(x, y, n) || !can_slice(self, n, 0, test_copy)) return 0;
    IN_PARALLEL(part, n, 16) ((copy_code)self->own)(part.count, x + part.first, 1, y + part.first, 1);
    return 1;
}

typedef void (*axpy_code)(int, float, const float *, int, float *, int);
static void test_axpy(test_case t) { ((axpy_code)t.own)(TEST_ARRAY, .75f, t.data, 1, t.data + TEST_ARRAY, 1); }

int buildcfg_axpy(buildcfg_routine *self, int n, float alpha, const float *x, int x_step, float *y, int y_step)
{
    if (x_step != 1 || y_step != 1 || !are_apart(x, y, n) || !can_slice(self, n, 0, test_axpy)) return 0;
    IN_PARALLEL(part, n, 16) ((axpy_code)self->own)(part.count, alpha, x + part.first, 1, y + part.first, 1);
    return 1;
}

typedef void (*by_channel_code)(float *, float *, int, int, int);

static void test_by_channel(test_case t)
{
    ((by_channel_code)t.own)(t.data, t.data + TEST_ARRAY, TEST_BATCH, TEST_CHANNELS, TEST_PLANE);
}

int buildcfg_by_channel(buildcfg_routine *self, float *x, float *values, int batch, int channels, int size)
{
    if (!can_slice(self, (long)batch * channels * size, 0, test_by_channel)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((by_channel_code)self->own)(x + plane * size, values + part.first, 1, part.count, size);
    return 1;
}

typedef void (*normalize_code)(float *, float *, float *, int, int, int);

static void test_normalize(test_case t)
{
    float *mean = t.data + TEST_ARRAY, *variance = mean + TEST_CHANNELS;
    for (int i = 0; i < TEST_CHANNELS; ++i) variance[i] += 2;
    ((normalize_code)t.own)(t.data, mean, variance, TEST_BATCH, TEST_CHANNELS, TEST_PLANE);
}

int buildcfg_normalize(buildcfg_routine *self, float *x, float *mean, float *variance, int batch,
    int channels, int size)
{
    if (!can_slice(self, (long)batch * channels * size, 0, test_normalize)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((normalize_code)self->own)(x + plane * size, mean + part.first, variance + part.first, 1, part.count, size);
    return 1;
}

typedef void (*shortcut_code)(int, int, int, int, float *, int, int, int, float, float, float *);

static void test_shortcut(test_case t)
{
    ((shortcut_code)t.own)(TEST_BATCH, TEST_SIDE, TEST_SIDE, TEST_CHANNELS, t.data, TEST_SIDE, TEST_SIDE,
                           TEST_CHANNELS, .75f, -.5f, t.data + TEST_ARRAY);
}

int buildcfg_shortcut(buildcfg_routine *self, int batch, int w, int h, int channels, float *add, int out_w, int out_h,
                      int out_channels, float out_scale, float add_scale, float *out)
{
    long size = (long)w * h, all = size * channels * batch;
    if (w != out_w || h != out_h || channels != out_channels || !are_apart(add, out, all)) return 0;
    if (!can_slice(self, all, 0, test_shortcut)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((shortcut_code)self->own)(1, w, h, part.count, add + plane * size, w, h, part.count, out_scale, add_scale,
                                   out + plane * size);
    return 1;
}

typedef void (*upsample_code)(float *, int, int, int, int, int, int, float, float *);

static void test_upsample(test_case t)
{
    ((upsample_code)t.own)(t.data, TEST_SIDE, TEST_SIDE, TEST_CHANNELS, TEST_BATCH, 2, t.variant, .75f,
                           t.data + TEST_ARRAY);
}

int buildcfg_upsample(buildcfg_routine *self, float *in, int w, int h, int channels, int batch, int stride, int forward,
                      float scale, float *out)
{
    long size = (long)w * h;
    if (stride != 2 || !can_slice(self, 4 * size * channels * batch, forward != 0, test_upsample)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((upsample_code)self->own)(in + plane * size, w, h, part.count, 1, 2, forward, scale, out + 4 * plane * size);
    return 1;
}
