/* Shortcuts between layers of one shape. Others are left to the fork. */

int buildcfg_sum(long n, void *out, const void *x, const void *y)
{
    if (!is_large(n) || !may_hook() || !are_apart(x, out, n) || !are_apart(y, out, n)) return 0;
    kernels()->mix(n, 1, x, 1, y, out);
    return 1;
}

/* out = out_scale * out + add_scale * add. The older function has no scales. */
enum { PLAIN, SCALED };

static void call_shortcut(buildcfg_code own, int kind, int batch, int w, int h, int channels, float *add, float out_scale,
                          float add_scale, float *out)
{
    if (kind == SCALED)
        ((void (*)(int, int, int, int, float *, int, int, int, float, float, float *))own)(
            batch, w, h, channels, add, w, h, channels, out_scale, add_scale, out);
    else
        ((void (*)(int, int, int, int, float *, int, int, int, float *))own)(batch, w, h, channels, add, w, h, channels, out);
}

static void test_shortcut(test_case t)
{
    plant_nan(t);
    call_shortcut(t.own, t.variant / WAYS, TEST_BATCH, TEST_SIDE, TEST_SIDE, TEST_CHANNELS, t.data, test_factor(t),
                  t.number % 2 ? -.5f : 1, t.data + TEST_ARRAY);
}

static int shortcut(buildcfg_routine *self, int kind, int batch, int w, int h, int channels, float *add, float out_scale,
                    float add_scale, float *out)
{
    long size = (long)w * h, all = size * channels * batch;
    self_test how = {test_shortcut, FACTOR_CASES, 2 * TEST_ARRAY};
    if (!are_apart(add, out, all)) return 0;
    if (kernel_agrees(self, all, kind, how)) {
        kernels()->mix(all, out_scale, out, add_scale, add, out);
        return 1;
    }
    if (!slices_agree(self, all, kind, how)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        call_shortcut(self->own, kind, 1, w, h, part.count, add + plane * size, out_scale, add_scale, out + plane * size);
    return 1;
}

int buildcfg_shortcut(buildcfg_routine *self, int batch, int w, int h, int channels, float *add, int out_w, int out_h,
                      int out_channels, float out_scale, float add_scale, float *out)
{
    return w == out_w && h == out_h && channels == out_channels
           && shortcut(self, SCALED, batch, w, h, channels, add, out_scale, add_scale, out);
}

int buildcfg_plain_shortcut(buildcfg_routine *self, int batch, int w, int h, int channels, float *add, int out_w, int out_h,
                            int out_channels, float *out)
{
    return w == out_w && h == out_h && channels == out_channels && shortcut(self, PLAIN, batch, w, h, channels, add, 1, 1, out);
}

/* The function for any number of layers, with weights. Nearly every network gives it one layer and none. */

static int is_one_plain_layer(int size, int outputs, int batch, int layers, const int *sizes, const float *weights,
                              int weight_count, int normalization)
{
    return layers == 1 && sizes[0] == outputs && size == (long)outputs * batch && !weights && !weight_count
           && !normalization && is_large(size);
}

static void test_shortcuts(test_case t)
{
    int outputs = TEST_ARRAY / TEST_BATCH;
    float *add = t.data + TEST_ARRAY, *out = add + TEST_ARRAY;
    plant_nan(t);
    ((void (*)(int, int, int, int, int *, float **, float *, float *, float *, int, int))t.own)(
        TEST_ARRAY, outputs, TEST_BATCH, 1, &outputs, &add, out, t.data, NULL, 0, 0);
}

int buildcfg_shortcuts(buildcfg_routine *self, int size, int outputs, int batch, int layers, int *sizes, float **added,
                       float *out, float *in, float *weights, int weight_count, int normalization)
{
    return is_one_plain_layer(size, outputs, batch, layers, sizes, weights, weight_count, normalization)
           && passes_self_test(self, 0, (self_test){test_shortcuts, ARRAY_CASES, 3 * TEST_ARRAY})
           && buildcfg_sum(size, out, in, added[0]);
}

static void test_shortcuts_gradient(test_case t)
{
    int outputs = TEST_ARRAY / TEST_BATCH;
    float *added_delta = t.data + TEST_ARRAY, *in_delta = added_delta + TEST_ARRAY;
    float *in = in_delta + TEST_ARRAY, *added = in + TEST_ARRAY;
    plant_nan(t);
    ((void (*)(int, int, int, int, int *, float **, float *, float *, float *, float *, int, float *, float **, int))t.own)(
        TEST_ARRAY, outputs, TEST_BATCH, 1, &outputs, &added_delta, in_delta, t.data, NULL, NULL, 0, in, &added, 0);
}

int buildcfg_shortcuts_gradient(buildcfg_routine *self, int size, int outputs, int batch, int layers, int *sizes,
    float **added_deltas, float *in_delta, float *delta, float *weights, float *weight_updates, int weight_count, float *in,
    float **added, int normalization)
{
    (void)in, (void)added;
    if (weight_updates || !is_one_plain_layer(size, outputs, batch, layers, sizes, weights, weight_count, normalization))
        return 0;
    if (!are_apart(delta, in_delta, size) || !are_apart(delta, added_deltas[0], size)) return 0;
    if (!passes_self_test(self, 0, (self_test){test_shortcuts_gradient, ARRAY_CASES, 5 * TEST_ARRAY})) return 0;
    kernels()->mix(size, 1, delta, 1, in_delta, in_delta);
    kernels()->mix(size, 1, delta, 1, added_deltas[0], added_deltas[0]);
    return 1;
}
