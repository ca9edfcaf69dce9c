/* Upsampling by 2, and its gradient. */

typedef void (*upsample_code)(float *, int, int, int, int, int, int, float, float *);

static void test_upsample(test_case t)
{
    int side = t.number % 2 ? LARGEST_CONSTANT + 2 : TEST_SIDE, channels = t.number % 2 ? 1 : TEST_CHANNELS;
    plant_nan(t);
    ((upsample_code)t.own)(t.data, side, side - 1, channels, TEST_BATCH, 2, t.variant / WAYS, t.number ? .75f : 1,
                           t.data + TEST_ARRAY);
}

/* Each of these takes one line of `in`, and the two that it stands for in `out`. */

static void double_line(long w, float scale, const float *restrict in, float *restrict out)
{
    OMP(omp simd)
    for (long x = 0; x < w; ++x) out[2 * x] = out[2 * x + 1] = scale * in[x];
    memcpy(out + 2 * w, out, 2 * w * sizeof(float));
}

static void add_line_back(long w, float scale, float *restrict in, const float *restrict out)
{
    OMP(omp simd)
    for (long x = 0; x < w; ++x) in[x] += scale * (out[2 * x] + out[2 * x + 1] + out[2 * (w + x)] + out[2 * (w + x) + 1]);
}

int buildcfg_upsample(buildcfg_routine *self, float *in, int w, int h, int channels, int batch, int stride, int forward,
                      float scale, float *out)
{
    long size = (long)w * h, lines = (long)h * channels * batch, all = 4 * lines * w;
    self_test how = {test_upsample, ARRAY_CASES, 5 * TEST_ARRAY};
    if (stride != 2 || overlap(in, lines * w, out, all)) return 0;
    if (kernel_agrees(self, all, forward != 0, how)) {
        FOR_SHARES(part, lines, 1, buildcfg_threads_for(all))
            for (long at = part.first * w; at < (part.first + part.count) * w; at += w)
                if (forward) double_line(w, scale, in + at, out + 4 * at);
                else add_line_back(w, scale, in + at, out + 4 * at);
        return 1;
    }
    if (!slices_agree(self, all, forward != 0, how)) return 0;
    BY_CHANNELS(part, plane, batch, channels)
        ((upsample_code)self->own)(in + plane * size, w, h, part.count, 1, 2, forward, scale, out + 4 * plane * size);
    return 1;
}
