#include "darknet.hpp"

#define EACH_PIXEL for (int i = 0; i < batch * channels * size; ++i)
#define CHANNEL (i / size % channels)

void fill_cpu(int n, float value, float *x, int step) { while (n--) x[n * step] = value; }
void scal_cpu(int n, float factor, float *x, int step) { while (n--) x[n * step] *= factor; }

void shortcut_cpu(int batch, int w, int h, int c, float *add, int out_w, int out_h, int out_c, float *out)
{
    for (int i = 0; i < batch * w * h * c; ++i) out[i] += add[i];
}

void shortcut_multilayer_cpu(int size, int outputs, int batch, int n, int *sizes, float **added, float *out, float *in,
                             float *weights, int weight_count, NORMALIZATION how)
{
    for (int i = 0; i < size; ++i) out[i] = in[i] + (weights ? weights[0] : 1) * added[0][i];
}

void backward_shortcut_multilayer_cpu(int size, int outputs, int batch, int n, int *sizes, float **added_deltas,
    float *in_delta, float *delta, float *weights, float *updates, int weight_count, float *in, float **added, NORMALIZATION how)
{
    for (int i = 0; i < size; ++i) in_delta[i] += delta[i], added_deltas[0][i] += delta[i];
}

void upsample_cpu(float *in, int w, int h, int c, int batch, int stride, int forward, float scale, float *out)
{
    for (int i = 0; i < batch * c * h * w * stride * stride; ++i) {
        int from = i / (w * stride) / stride * w + i % (w * stride) / stride;
        if (forward) out[i] = scale * in[from];
        else in[from] += scale * out[i];
    }
}

static float logistic(float x) { return 1 / (1 + std::exp(-x)); }

void activate_array(float *x, int n, ACTIVATION a)
{
    TIMED(__func__);
    for (int i = 0; i < n; ++i) x[i] = a == LOGISTIC ? logistic(x[i]) : std::tanh(x[i]);
}

static void refuse(const char *why)
{
    std::puts(why);
    std::exit(3);
}

static float gradient(float x, ACTIVATION a)
{
    switch (a) {
    case BY_CHANNEL: refuse("it has no gradient by element");
    case RELU: return x > 0;
    case LEAKY: return x > 0 ? 1 : .1f;
    case TANH: return 1 - x * x;
    default: return 1;
    }
}

void gradient_array(const float *x, int n, ACTIVATION a, float *delta)
{
    for (int i = 0; i < n; ++i) delta[i] *= gradient(x[i], a);
}

void gradient_array_mish(int n, const float *input, float *delta)
{
    for (int i = 0; i < n; ++i) {
        float t = std::tanh(std::log1p(std::exp(input[i])));
        delta[i] *= t + input[i] * logistic(input[i]) * (1 - t * t);
    }
}

void gradient_array_swish(const float *x, int n, const float *sigmoid, float *delta)
{
    for (int i = 0; i < n; ++i) delta[i] *= sigmoid[i] + x[i] * (1 - sigmoid[i]);
}

void scale_bias(float *x, float *scales, int batch, int channels, int size) { EACH_PIXEL x[i] *= scales[CHANNEL]; }

void normalize_cpu(float *x, float *mean, float *variance, int batch, int channels, int size)
{
    EACH_PIXEL x[i] = (x[i] - mean[CHANNEL]) / (std::sqrt(variance[CHANNEL]) + .01f);
}

void backward_bias(float *updates, float *delta, int batch, int channels, int size) { EACH_PIXEL updates[CHANNEL] += delta[i]; }

void backward_scale_cpu(float *x, float *delta, int batch, int channels, int size, float *updates)
{
    EACH_PIXEL updates[CHANNEL] += x[i] * delta[i];
}

void mean_delta_cpu(float *delta, float *variance, int batch, int channels, int size, float *out)
{
    fill_cpu(channels, 0, out, 1);
    EACH_PIXEL out[CHANNEL] -= delta[i] / std::sqrt(variance[CHANNEL] + .01f);
}

void variance_delta_cpu(float *x, float *delta, float *mean, float *variance, int batch, int channels, int size, float *out)
{
    fill_cpu(channels, 0, out, 1);
    EACH_PIXEL out[CHANNEL] -= delta[i] * (x[i] - mean[CHANNEL]) * std::pow(variance[CHANNEL] + .01f, -1.5f) / 2;
}

void normalize_delta_cpu(float *x, float *mean, float *variance, float *mean_delta, float *variance_delta, int batch,
                         int channels, int size, float *delta)
{
    EACH_PIXEL delta[i] = delta[i] / std::sqrt(variance[CHANNEL] + .01f)
        + (2 * variance_delta[CHANNEL] * (x[i] - mean[CHANNEL]) + mean_delta[CHANNEL]) / (batch * size);
}
