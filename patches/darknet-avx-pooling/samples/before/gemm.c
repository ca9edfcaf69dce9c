#include <stdio.h>

static int is_avx(void) { return 1; }

/* One line, whose first two places are pooled together. */
void forward_maxpool_layer_avx(const float *in, float *out, int size, int w, int pad, int stride)
{
    int place = 0;
    if (stride == 1 && is_avx() == 1) {
        for (int x = 0; x < size - pad / 2; ++x)
            for (int lane = 0; lane < 2; ++lane)
                if (in[x + lane] > out[lane]) out[lane] = in[x + lane];
        place = 2;
    }
    for (; place < w; ++place)
        for (int x = place - pad / 2; x < place - pad / 2 + size; ++x)
            if (x >= 0 && x < w && in[x] > out[place]) out[place] = in[x];
}

int main(void)
{
    float in[] = {9, 1, 2, 3}, out[4] = {0};
    forward_maxpool_layer_avx(in, out, 3, 4, 2, 1);
    printf("%g %g %g %g\n", out[0], out[1], out[2], out[3]);
    return 0;
}
