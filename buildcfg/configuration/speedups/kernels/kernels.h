/* The CPU kernels that darknet's and Caffe's hooks share.
 *
 * Arrays are float32, row-major, with images as [channel][y][x]. They need no alignment. A kernel divides
 * its work among OpenMP's threads, keeps nothing between calls, and accepts empty arrays. An output may be
 * one of the inputs only where that is said. */
#ifndef BUILDCFG_KERNELS_H
#define BUILDCFG_KERNELS_H
#ifdef __cplusplus
extern "C" {
#endif

/* c = alpha * a * b + beta * c, where `ta` and `tb` say that a or b is stored transposed. c is m x n. If
 * beta is 0, c is not read. */
typedef struct {
    int ta, tb, m, n, k;
    float alpha;
    const float *a;
    int lda;
    const float *b;
    int ldb;
    float beta;
    float *c;
    int ldc;
} buildcfg_product;

/* A sliding window along one axis. It stands at `places` places, the first of which starts `pad` pixels
 * before the image. What lies outside the image, at either end, is padding. */
typedef struct { int length, size, pad, stride, dilation, places; } buildcfg_axis;
typedef struct { int channels; buildcfg_axis y, x; } buildcfg_windows;

/* `input.channels` and `filters` count all groups. Weights are [filter][channel of its group][y][x]. */
typedef struct { buildcfg_windows input; int filters, groups; } buildcfg_convolution;

/* An array that is [images][channels][size]. */
typedef struct { long images, channels, size; } buildcfg_planes;

/* Local response normalisation across an odd number of channels, `size`:
 * scale = k + alpha / size * (sum of squares), and out = in * scale ^ -beta. */
typedef struct { buildcfg_planes planes; int size; float k, alpha, beta; } buildcfg_lrn;

typedef struct {
    const char *name; /* baseline, avx2 or avx512 */
    /* Without fused multiply-add, a good BLAS beats `multiply` and the dense convolutions. */
    int has_fma;

    void (*multiply)(buildcfg_product p);

    /* Each of these takes one image. With `add`, the output gains the result. */
    void (*convolve)(buildcfg_convolution c, const float *image, const float *weights, float *output, int add);
    void (*convolve_back)(
        buildcfg_convolution c, const float *output_gradient, const float *weights, float *image_gradient);
    void (*add_weight_gradient)(
        buildcfg_convolution c, const float *image, const float *output_gradient, float *weight_gradient);
    /* im2col, and a col2im that adds to the image. */
    void (*make_columns)(buildcfg_windows w, const float *image, float *columns);
    void (*add_columns_back)(buildcfg_windows w, const float *columns, float *image);

    /* Pooling has a dilation of 1, and `w.channels` counts the planes of a whole batch.
     *
     * The first of equal maxima wins, and a window with nothing above -FLT_MAX gives that, at index -1. Other
     * indexes are plane * index_step + y * width + x. `indexes` may be NULL. */
    void (*max_pool)(buildcfg_windows w, const float *in, float *out, int *indexes, long index_step);
    /* For indexes with a step of 0. */
    void (*max_pool_back)(buildcfg_windows w, const float *out_gradient, const int *indexes, float *in_gradient);
    /* A window's area includes up to `pad` pixels of padding at each end. */
    void (*average_pool)(buildcfg_windows w, const float *in, float *out);
    void (*average_pool_back)(buildcfg_windows w, const float *out_gradient, float *in_gradient);

    void (*lrn)(buildcfg_lrn n, const float *in, float *scale, float *out);
    void (*lrn_back)(buildcfg_lrn n, const float *in, const float *scale, const float *out,
                     const float *out_gradient, float *in_gradient);

    /* In all that follow, `out` may be any of the inputs of its shape. */

    /* out = (in - centre) * factor + shift, each by channel or NULL. `copy`, unless NULL, gets `in`. */
    void (*scale_channels)(buildcfg_planes p, const float *in, const float *centre, const float *factor,
                           const float *shift, float *copy, float *out);
    /* out = a * x + b * y + shift, with a, b and shift by channel. */
    void (*mix_channels)(buildcfg_planes p, const float *a, const float *x, const float *b, const float *y,
                         const float *shift, float *out);
    /* sums = keep * sums + factor * (each channel's sum of x - centre, or of (x - centre) * (y - centre)).
     * `y` and `centre` may be NULL. If `keep` is 0, `sums` is not read. */
    void (*sum_channels)(buildcfg_planes p, const float *x, const float *y, const float *centre, float factor,
                         float keep, float *sums);

    /* out = a * x + b * y. If y is NULL, out = a * x; if x is too, every element is a. */
    void (*mix)(long n, float a, const float *x, float b, const float *y, float *out);
    /* out = x above zero, and slope * x otherwise. With a slope of 0, negative values give +0. NaN stays NaN. */
    void (*ramp)(long n, float slope, const float *x, float *out);
    /* out = gradient where x is above zero, and slope * gradient otherwise. */
    void (*ramp_back)(long n, float slope, const float *x, const float *gradient, float *out);
    /* `kept` gets what the backward pass needs: the input for mish, and its sigmoid for swish. */
    void (*mish)(long n, const float *x, float *kept, float *out);
    void (*swish)(long n, const float *x, float *kept, float *out);
} buildcfg_kernels;

/* Returns the best kernels that this CPU can run. BUILDCFG_KERNELS in the environment can name a lesser
 * set, or `none`, which gives NULL. Weak, so that a program which links a fork's static library without
 * speedups.o still works. */
__attribute__((weak, visibility("hidden"))) const buildcfg_kernels *buildcfg_choose_kernels(void);

#ifdef __cplusplus
}
#endif
#endif
