// Runs each case, and writes its arrays to the file `values`. Names the cases in which the fork's own loops ran.
#include <atomic>
#include <functional>
#include <vector>

#include "darknet.hpp"

enum { BATCH = 2, C = 12, H = 19, W = 23, SIZE = H * W, N = BATCH * C * SIZE };
static float x[N], y[N], out[4 * N], workspace[25 * N], mean[C], variance[C], sums[2 * C];
static int indexes[4 * N];
static std::atomic<long> blocks;
static FILE *values;

extern "C" void __sanitizer_cov_trace_pc() { blocks.fetch_add(1, std::memory_order_relaxed); }

template <int count> static void randomise(float (&array)[count], float offset = 0)
{
    static unsigned state = count;
    for (float &value : array) value = offset + (int)(state = state * 1664525 + 1013904223) / 1e9f;
}

static void write_array(const std::vector<float> &array)
{
    int count = array.size();
    std::fwrite(&count, sizeof count, 1, values);
    std::fwrite(array.data(), sizeof(float), count, values);
}

// The first call has the self-test, so it is the second that is counted.
static void run(const char *name, std::function<void()> call)
{
    for (int i = 0; i < 2; ++i) {
        randomise(x), randomise(y), randomise(out), randomise(mean), randomise(variance, 2.5f), randomise(sums);
        x[5] = 0, blocks = 0;
        call();
    }
    if (blocks > N / 2) std::printf("own: %s\n", name);
    write_array({y, y + N}), write_array({out, out + 4 * N}), write_array({sums, sums + 2 * C});
}

static void convolve(int filters, int groups, int size, int stride, int negated = 0)
{
    int pad = size / 2;
    Darknet::Layer l = {BATCH, W, H, C, filters, groups, size, stride, stride, pad, (W - 1) / stride + 1, (H - 1) / stride + 1,
                        negated, nullptr, y, out, nullptr};
    forward_convolutional_layer(l, {0, x, workspace});
}

static void pool(int size, int stride_x, int stride_y, int pad, int train, int negated = 0)
{
    Darknet::Layer l = {BATCH, W, H, C, 0, 0, size, stride_x, stride_y, pad, (W + pad - size) / stride_x + 1,
                        (H + pad - size) / stride_y + 1, negated, train ? indexes : nullptr, nullptr, out, nullptr};
    forward_maxpool_layer(l, {train, x, nullptr});
    if (train) std::copy(indexes, indexes + BATCH * C * l.out_h * l.out_w, y);
}

int main(int argc, char **)
{
    if (argc > 1) gradient_array(x, N, BY_CHANNEL, y);
    values = std::fopen("values", "wb");
    int outputs = N / BATCH;
    float *added = y;
    run("dense", [] { convolve(16, 1, 3, 1); });
    run("pointwise", [] { convolve(16, 2, 1, 1); });
    run("grouped", [] { convolve(9, 3, 3, 2); });
    run("depthwise", [] { convolve(C, C, 5, 1); });
    run("negated-convolution", [] { convolve(C, C, 3, 1, 1); });
    run("pool-2", [] { pool(2, 2, 2, 1, 0); });
    run("pool-13", [] { pool(13, 1, 1, 12, 0); });
    run("pool-3", [] { pool(3, 2, 1, 2, 1); });
    run("negated-pool", [] { pool(2, 2, 2, 1, 1, 1); });
    run("sum", [] { Darknet::Layer l = {BATCH, W, H, C}; l.output = out, l.other = y; forward_shortcut_layer(l, {0, x}); });
    run("shortcut", [] { shortcut_cpu(BATCH, W, H, C, x, W, H, C, y); });
    run("shortcuts", [&] { shortcut_multilayer_cpu(N, outputs, BATCH, 1, &outputs, &added, out, x, nullptr, 0, AS_GIVEN); });
    run("weighted", [&] { shortcut_multilayer_cpu(N, outputs, BATCH, 1, &outputs, &added, out, x, mean, 2, AS_GIVEN); });
    run("shortcuts-back", [&] {
        backward_shortcut_multilayer_cpu(N, outputs, BATCH, 1, &outputs, &added, out, x, nullptr, nullptr, 0, x, &added, AS_GIVEN);
    });
    run("upsample", [] { upsample_cpu(x, W, H, C, BATCH, 2, 1, .5f, out); });
    run("upsample-back", [] { upsample_cpu(y, W, H, C, BATCH, 2, 0, .5f, out); });
    run("logistic", [] { activate_array(y, N, LOGISTIC); });
    run("tanh", [] { activate_array(y, N, TANH); });
    run("relu-back", [] { gradient_array(x, N, RELU, y); });
    run("leaky-back", [] { gradient_array(x, N, LEAKY, y); });
    run("tanh-back", [] { gradient_array(x, N, TANH, y); });
    run("mish-back", [] { gradient_array_mish(N, x, y); });
    run("swish-back", [] { gradient_array_swish(x, N, out, y); });
    run("scal", [] { scal_cpu(N, .3f, y, 1); });
    run("scale", [] { scale_bias(y, mean, BATCH, C, SIZE); });
    run("normalize", [] { normalize_cpu(y, mean, variance, BATCH, C, SIZE); });
    run("bias-back", [] { backward_bias(sums, y, BATCH, C, SIZE); });
    run("scale-back", [] { backward_scale_cpu(x, y, BATCH, C, SIZE, sums); });
    run("mean-back", [] { mean_delta_cpu(y, variance, BATCH, C, SIZE, sums); });
    run("variance-back", [] { variance_delta_cpu(x, y, mean, variance, BATCH, C, SIZE, sums); });
    run("normalize-back", [] { normalize_delta_cpu(x, mean, variance, sums, sums + C, BATCH, C, SIZE, y); });
    return std::fclose(values);
}
