/* Max pooling of 2x2 windows that tile the image. Other shapes are few and small, and left to the fork. */

enum { POOLED_SIDE = LARGEST_CONSTANT + 2, POOLED_IMAGE = POOLED_SIDE * POOLED_SIDE };

/* The last test case has many equal values, of which the first must win. */
static void test_maxpool(test_case t)
{
    int planes = t.number ? POOLED_SIDE : 1, w = t.number ? 6 : POOLED_SIDE, h = t.number ? 4 : POOLED_SIDE;
    int batch = t.number ? 2 : 1, indexes[POOLED_IMAGE / 4] = {0};
    float *out = t.data + POOLED_IMAGE, *where = out + POOLED_IMAGE / 4;
    for (int i = 0; t.number == 3 && i < POOLED_IMAGE; ++i) t.data[i] = t.data[i] > 0;
    ((void (*)(const float *, float *, int *, int, int, int, int, int, int, int, int, int))t.own)(
        t.data, out, indexes, 2, 2, t.variant, w, h, w / 2, h / 2, planes, batch);
    for (int i = 0; i < POOLED_IMAGE / 4; ++i) where[i] = indexes[i] * t.scale;
}

int buildcfg_maxpool(buildcfg_routine *self, const float *in, float *out, int *indexes, int size, int stride, int pad,
                     int w, int h, int out_w, int out_h, int channels, int batch)
{
    long lines = (long)batch * channels * out_h;
    if (size != 2 || stride != 2 || pad < 0 || pad > 1 || w != 2 * out_w || h != 2 * out_h || !indexes) return 0;
    if (!is_large(lines * w) || !passes_self_test(self, pad, (self_test){test_maxpool, 4, 2 * POOLED_IMAGE})) return 0;
    windows all = {batch * channels, {h, 2, 0, 2, 1, out_h}, {w, 2, 0, 2, 1, out_w}};
    kernels()->max_pool(all, in, out, indexes, pixels(all));
    return 1;
}
