/* Each channel's mean and variance over a batch, for batch normalisation in training. */

/* The sum of x - centre, or of its square, over one channel of every image. */
INLINE double channel_sum(const float *x, int batch, long channels, long size, float centre, const int squared)
{
    double total = 0;
    for (int image = 0; image < batch; ++image, x += channels * size) {
        vector sums = {0};
        long i = 0;
        for (; i + LANES <= size; i += LANES) {
            vector term = *(const vector *)(x + i) - centre;
            if (squared) term *= term;
            sums += term;
        }
        for (int lane = 0; lane < LANES; ++lane) total += sums[lane];
        for (; i < size; ++i) total += (x[i] - centre) * (squared ? x[i] - centre : 1);
    }
    return total;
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
    FOR_TASKS(channel, channels, static)
        mean[channel] = channel_sum(x + (long)channel * size, batch, channels, size, 0, 0) / ((double)batch * size);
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
    FOR_TASKS(channel, channels, static)
        variance[channel] =
            channel_sum(x + (long)channel * size, batch, channels, size, mean[channel], 1) / ((double)batch * size - 1);
    return 1;
}
