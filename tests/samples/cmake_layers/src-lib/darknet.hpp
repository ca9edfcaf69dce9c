// darknet's functions as a C++ fork has them: with a timing macro, references and a namespace.
#pragma once
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#ifdef WITH_TIMING
#define TIMED(name) static int calls; if (!calls++) std::puts(name)
#else
#define TIMED(name)
#endif

enum ACTIVATION { LINEAR, RELU, LEAKY, LOGISTIC, TANH, BY_CHANNEL };
enum NORMALIZATION { AS_GIVEN, ABSOLUTE };

namespace Darknet {
struct Layer {
    int batch, w, h, c, n, groups, size, stride_x, stride_y, pad, out_w, out_h, negated, *indexes;
    float *weights, *output, *other;
};
struct State {
    int train;
    float *input, *workspace;
};
}

void fill_cpu(int n, float value, float *x, int step);
void scal_cpu(int n, float factor, float *x, int step);
void gemm_cpu(int ta, int tb, int m, int n, int k, float alpha, float *a, int lda, float *b, int ldb, float beta, float *c, int ldc);
void im2col_cpu(float *image, int channels, int height, int width, int size, int stride, int pad, float *columns);
void forward_convolutional_layer(Darknet::Layer &l, Darknet::State state);
void forward_maxpool_layer(Darknet::Layer &l, Darknet::State state);
void forward_shortcut_layer(Darknet::Layer &l, Darknet::State state);
void shortcut_cpu(int batch, int w, int h, int c, float *add, int out_w, int out_h, int out_c, float *out);
void shortcut_multilayer_cpu(int size, int outputs, int batch, int n, int *sizes, float **added, float *out, float *in,
                             float *weights, int weight_count, NORMALIZATION how);
void backward_shortcut_multilayer_cpu(int size, int outputs, int batch, int n, int *sizes, float **added_deltas,
    float *in_delta, float *delta, float *weights, float *updates, int weight_count, float *in, float **added, NORMALIZATION how);
void upsample_cpu(float *in, int w, int h, int c, int batch, int stride, int forward, float scale, float *out);
void activate_array(float *x, int n, ACTIVATION a);
void gradient_array(const float *x, int n, ACTIVATION a, float *delta);
void gradient_array_mish(int n, const float *input, float *delta);
void gradient_array_swish(const float *x, int n, const float *sigmoid, float *delta);
void scale_bias(float *x, float *scales, int batch, int channels, int size);
void normalize_cpu(float *x, float *mean, float *variance, int batch, int channels, int size);
void backward_bias(float *updates, float *delta, int batch, int channels, int size);
void backward_scale_cpu(float *x, float *delta, int batch, int channels, int size, float *updates);
void mean_delta_cpu(float *delta, float *variance, int batch, int channels, int size, float *out);
void variance_delta_cpu(float *x, float *delta, float *mean, float *variance, int batch, int channels, int size, float *out);
void normalize_delta_cpu(float *x, float *mean, float *variance, float *mean_delta, float *variance_delta, int batch,
                         int channels, int size, float *delta);
