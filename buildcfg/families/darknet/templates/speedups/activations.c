/* Activations. Their numbers differ among forks, so each is known by what it does. */

typedef void (*activate_code)(float *, int, int);
enum { ACTIVATIONS = 64, TEST_VALUES = 1000, PROBES = 4096 };

/* A ramp is x above zero, and slope * x below. That covers linear, relu and leaky, whatever their slopes. */
typedef struct { buildcfg_routine *of; enum { OTHER, RAMP, LOGISTIC } kind; float slope; } curve;

/* Values of both signs, from 2^-32 to 2^32. The one in the middle is -1. */
static float probe(int i) { return (i % 2 ? 1 : -1) * exp2f((i / 2 - PROBES / 4) / 32.f); }

static curve find_curve(buildcfg_routine *self, int activation)
{
    float y[PROBES];
    for (int i = 0; i < PROBES; ++i) y[i] = probe(i);
    ASK(((activate_code)self->own)(y, PROBES, activation));
    float slope = -y[PROBES / 2];
    int is_ramp = 1, is_logistic = 1;
    for (int i = 0; i < PROBES; ++i) {
        float x = probe(i);
        is_ramp &= are_close(x > 0 ? x : slope * x, y[i], 0);
        is_logistic &= are_close(1 / (1 + expf(-x)), y[i], 1e-30f);
    }
    return (curve){self, is_ramp ? RAMP : is_logistic ? LOGISTIC : OTHER, slope};
}

/* Runs the next statement for each piece of an array, on all cores. A piece has at most PIECE elements. */
enum { PIECE = 4096 };
#define FOR_PIECES(piece, total) \
    FOR_SHARES(share_, total, 16, buildcfg_threads_for(4. * (total))) \
        for (span piece = {share_.first, 0}; (piece.count = MIN(PIECE, share_.first + share_.count - piece.first)) > 0; \
             piece.first += piece.count)

static void find_sigmoids(long count, const float *x, float *sigmoids)
{
    float unused[PIECE];
    kernels()->swish(count, x, sigmoids, unused);
}

static void test_activate(test_case t) { ((activate_code)t.own)(t.data, TEST_VALUES, t.variant / WAYS); }

int buildcfg_activate(buildcfg_routine *self, float *x, int n, int activation)
{
    static __thread curve curves[ACTIVATIONS];
    if (activation < 0 || activation >= ACTIVATIONS || !is_large(n) || !may_hook()) return 0;
    if (curves[activation].of != self) curves[activation] = find_curve(self, activation);
    curve found = curves[activation];
    self_test how = {test_activate, 3, TEST_VALUES};
    if (found.kind == OTHER || !kernel_agrees(self, n, activation, how)) {
        if (!slices_agree(self, n, activation, how)) return 0;
        IN_PARALLEL(part, n, 16) ((activate_code)self->own)(x + part.first, part.count, activation);
    } else if (found.kind == LOGISTIC) {
        FOR_PIECES(piece, n) {
            float sigmoids[PIECE];
            find_sigmoids(piece.count, x + piece.first, sigmoids);
            memcpy(x + piece.first, sigmoids, piece.count * sizeof(float));
        }
    } else if (found.slope != 1)
        kernels()->ramp(n, found.slope, x, x);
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
