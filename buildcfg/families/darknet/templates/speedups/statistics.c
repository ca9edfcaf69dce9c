/* Each channel's mean and variance over a batch, for batch normalisation in training. */

static void test_mean(test_case t)
{
    ((void (*)(float *, int, int, int, float *))t.own)(
        t.data, TEST_BATCH, TEST_CHANNELS, TEST_PLANE, t.data + TEST_ARRAY);
}

int buildcfg_mean(buildcfg_routine *self, const float *x, int batch, int channels, int size, float *mean)
{
    if (!is_large((long)batch * channels * size)) return 0;
    if (!passes_self_test(self, 0, (self_test){test_mean, 3, 2 * TEST_ARRAY})) return 0;
    kernels()->sum_channels((buildcfg_planes){batch, channels, size}, x, NULL, NULL, 1. / batch / size, 0, mean);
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
    kernels()->sum_channels((buildcfg_planes){batch, channels, size}, x, x, mean, factor, 0, variance);
    return 1;
}
