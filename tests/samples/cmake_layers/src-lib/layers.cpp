#include "darknet.hpp"

static void negate(float *x, int n) { scal_cpu(n, -1, x, 1); }

void forward_convolutional_layer(Darknet::Layer &l, Darknet::State state)
{
    TIMED(__func__);
    int m = l.n / l.groups, k = l.c / l.groups * l.size * l.size, n = l.out_w * l.out_h;
    fill_cpu(l.batch * l.n * n, 0, l.output, 1);
    for (int i = 0; i < l.batch * l.groups; ++i) {
        float *a = l.weights + i % l.groups * m * k;
        float *c = l.output + i * m * n;
        float *image = state.input + i * (l.c / l.groups) * l.h * l.w;
        float *b = state.workspace;
        if (l.size == 1) {
            b = image;
        } else {
            im2col_cpu(image, l.c / l.groups, l.h, l.w, l.size, l.stride_x, l.pad, b);
        }
        gemm_cpu(0, 0, m, n, k, 1, a, k, b, n, 1, c, n);
        if (l.negated && n) {
            negate(c, m * n);
        }
    }
}

void forward_maxpool_layer(Darknet::Layer &l, Darknet::State state)
{
    TIMED(__func__);
    int before = l.pad / 2;
    for (int out = 0; out < l.batch * l.c * l.out_h * l.out_w; ++out) {
        int top = out / l.out_w % l.out_h * l.stride_y - before, left = out % l.out_w * l.stride_x - before, found = -1;
        float best = -FLT_MAX;
        for (int y = std::max(top, 0); y < std::min(top + l.size, l.h); ++y)
            for (int x = std::max(left, 0); x < std::min(left + l.size, l.w); ++x) {
                int in = (out / l.out_w / l.out_h * l.h + y) * l.w + x;
                if (state.input[in] > best) best = state.input[in], found = in;
            }
        l.output[out] = best;
        if (state.train) l.indexes[out] = found;
    }
    if (l.negated) {
        std::puts("negated");
        negate(l.output, l.batch * l.c * l.out_h * l.out_w);
    }
}

void forward_shortcut_layer(Darknet::Layer &l, Darknet::State state)
{
    TIMED(__func__);
    int count = l.batch * l.c * l.h * l.w;
#pragma omp parallel for
    for (int i = 0; i < count; ++i) l.output[i] = state.input[i] + l.other[i];
}
