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
    ramp found = ramps[activation].is;
    if (!found.holds) {
        IN_PARALLEL(part, n, 16) ((activate_code)self->own)(x + part.first, part.count, activation);
    } else if (found.slope != 1)
        kernels()->ramp(n, found.slope, x, x);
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
    kernels()->mish(n, x, input, out);
    return 1;
}

int buildcfg_swish(buildcfg_routine *self, const float *x, int n, float *sigmoid, float *out)
{
    if (!can_keep(self, x, n, sigmoid, out)) return 0;
    kernels()->swish(n, x, sigmoid, out);
    return 1;
}
