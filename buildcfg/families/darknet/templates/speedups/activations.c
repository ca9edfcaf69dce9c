/* Activations and their gradients. Their numbers differ among forks, so each is known by what it does. */

typedef void (*activate_code)(float *, int, int);
typedef void (*gradient_code)(const float *, int, int, float *);
enum { ACTIVATIONS = 64, TEST_VALUES = 1000 };

/* f(x) = x above zero, and slope * x below. That covers linear, relu and leaky, whatever their slopes. */
typedef struct { int holds; float slope; } ramp;

static ramp find_ramp(activate_code own, int activation)
{
    enum { STEPS = 4096 };
    float x[STEPS], y[STEPS];
    for (int i = 0; i < STEPS; ++i) x[i] = y[i] = (i % 2 ? 1 : -1) * exp2f((i / 2 - STEPS / 4) / 32.f);
    ++inside;
    own(y, STEPS, activation);
    --inside;
    ramp found = {1, -y[STEPS / 2]};
    for (int i = 0; i < STEPS; ++i) found.holds &= are_close(x[i] > 0 ? x[i] : found.slope * x[i], y[i], 0);
    return found;
}

static void test_activate(test_case t) { ((activate_code)t.own)(t.data, TEST_VALUES, t.variant); }

int buildcfg_activate(buildcfg_routine *self, float *x, int n, int activation)
{
    static __thread struct { buildcfg_routine *of; ramp is; } ramps[ACTIVATIONS];
    if (!is_large(n) || activation < 0 || activation >= ACTIVATIONS) return 0;
    if (!passes_self_test(self, activation, (self_test){test_activate, 3, TEST_VALUES})) return 0;
    if (ramps[activation].of != self)
        ramps[activation].of = self, ramps[activation].is = find_ramp((activate_code)self->own, activation);
    int is_ramp = ramps[activation].is.holds;
    float slope = ramps[activation].is.slope;
    if (is_ramp && slope == 1) return 1;
    IN_PARALLEL(part, n, 16) {
        float *from = x + part.first, below = slope;
        if (is_ramp)
            for (long i = 0; i < part.count; ++i) from[i] *= from[i] > 0 ? 1 : below;
        else
            ((activate_code)self->own)(from, part.count, activation);
    }
    return 1;
}

static void test_gradient(test_case t) { ((gradient_code)t.own)(t.data, TEST_VALUES, t.variant, t.data + TEST_VALUES); }

int buildcfg_gradient(buildcfg_routine *self, const float *x, int n, int activation, float *delta)
{
    if (!is_large(n) || activation < 0 || !are_apart(x, delta, n)) return 0;
    if (!passes_self_test(self, activation, (self_test){test_gradient, 3, 2 * TEST_VALUES})) return 0;
    IN_PARALLEL(part, n, 16) ((gradient_code)self->own)(x + part.first, part.count, activation, delta + part.first);
    return 1;
}

/* exp(x) in a form that the compiler can vectorise: a power of two, times a series in the remainder. */
INLINE float exponential(float x)
{
    x = x < -87 ? -87 : x > 87 ? 87 : x;
    int32_t power = (int32_t)(x * 1.44269504f + 127.5f);
    float whole = power - 127, r = x - whole * 0.693359375f + whole * 2.12194440e-4f;
    union { int32_t bits; float value; } scale = {power << 23};
    float tail = 1 / 24.f + r * (1 / 120.f + r * (1 / 720.f));
    return scale.value * (1 + r * (1 + r * (1 / 2.f + r * (1 / 6.f + r * tail))));
}

/* Mish and swish each keep something for the backward pass. The values are spread over their bends, and
 * scaled back afterwards, since the usual formulas are exact only in proportion to their input. */
static void test_keeping(test_case t)
{
    float *x = t.data, *kept = x + TEST_VALUES, *out = kept + TEST_VALUES, gain = t.number < 3 ? 4 : 32;
    for (int i = 0; i < TEST_VALUES; ++i) x[i] *= gain;
    ((void (*)(float *, int, float *, float *))t.own)(x, TEST_VALUES, kept, out);
    for (int i = 0; i < TEST_VALUES; ++i) out[i] /= gain;
}

static int can_keep(buildcfg_routine *self, const float *x, int n, const float *kept, const float *out)
{
    return is_large(n) && (x == out || are_apart(x, out, n)) && are_apart(x, kept, n) && are_apart(out, kept, n)
           && passes_self_test(self, 0, (self_test){test_keeping, 4, 3 * TEST_VALUES});
}

int buildcfg_mish(buildcfg_routine *self, const float *x, int n, float *input, float *out)
{
    if (!can_keep(self, x, n, input, out)) return 0;
    IN_PARALLEL(part, n, 16)
        for (long i = part.first; i < part.first + part.count; ++i) {
            /* tanh(log(1 + e)) is q / (q + 2). */
            float value = x[i], e = exponential(value > 20 ? 20 : value), q = e * (e + 2);
            input[i] = value, out[i] = value * (q / (q + 2));
        }
    return 1;
}

int buildcfg_swish(buildcfg_routine *self, const float *x, int n, float *sigmoid, float *out)
{
    if (!can_keep(self, x, n, sigmoid, out)) return 0;
    IN_PARALLEL(part, n, 16)
        for (long i = part.first; i < part.first + part.count; ++i) {
            float value = x[i], gate = 1 / (1 + exponential(-value));
            sigmoid[i] = gate, out[i] = value * gate;
        }
    return 1;
}
