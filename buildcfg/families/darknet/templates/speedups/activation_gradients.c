/* The gradients of activations. Each multiplies `delta` in place. */

typedef void (*gradient_code)(const float *, int, int, float *);

static curve find_gradient_curve(buildcfg_routine *self, int activation)
{
    float x[PROBES], factors[PROBES];
    /* relu's output is often exactly zero, and forks differ on which side that belongs to. */
    for (int i = 0; i < PROBES; ++i) x[i] = i ? probe(i) : 0, factors[i] = 1;
    ASK(((gradient_code)self->own)(x, PROBES, activation, factors));
    float slope = factors[PROBES / 2];
    int is_ramp = 1;
    for (int i = 0; i < PROBES; ++i) is_ramp &= are_close(x[i] > 0 ? 1 : slope, factors[i], 0);
    return (curve){self, is_ramp ? RAMP : OTHER, slope};
}

static void test_gradient(test_case t)
{
    plant_nan(t);
    ((gradient_code)t.own)(t.data + TEST_VALUES, TEST_VALUES, t.variant / WAYS, t.data);
}

int buildcfg_gradient(buildcfg_routine *self, const float *x, int n, int activation, float *delta)
{
    static __thread curve curves[ACTIVATIONS];
    if (activation < 0 || activation >= ACTIVATIONS || !is_large(n) || !are_apart(x, delta, n) || !may_hook()) return 0;
    if (curves[activation].of != self) curves[activation] = find_gradient_curve(self, activation);
    curve found = curves[activation];
    self_test how = {test_gradient, ARRAY_CASES, 2 * TEST_VALUES};
    if (found.kind == RAMP && kernel_agrees(self, n, activation, how)) {
        if (found.slope != 1) kernels()->ramp_back(n, found.slope, x, delta, delta);
        return 1;
    }
    if (!slices_agree(self, n, activation, how)) return 0;
    IN_PARALLEL(part, n, 16) ((gradient_code)self->own)(x + part.first, part.count, activation, delta + part.first);
    return 1;
}

typedef void (*mish_gradient_code)(int, const float *, float *);

/* The inputs are spread over the bend, and in the last case beyond the usual threshold of 20. */
static void test_mish_gradient(test_case t)
{
    float *x = t.data + TEST_VALUES, gain = (t.number < 3 ? 4 : 32) / t.scale;
    for (int i = 0; i < TEST_VALUES; ++i) x[i] *= gain;
    plant_nan(t);
    ((mish_gradient_code)t.own)(TEST_VALUES, x, t.data);
}

int buildcfg_mish_gradient(buildcfg_routine *self, int n, const float *input, float *delta)
{
    self_test how = {test_mish_gradient, ARRAY_CASES, 2 * TEST_VALUES};
    if (!are_apart(input, delta, n)) return 0;
    if (kernel_agrees(self, n, 0, how)) {
        FOR_PIECES(piece, n) {
            const float *x = input + piece.first;
            float sigmoids[PIECE], *to = delta + piece.first;
            find_sigmoids(piece.count, x, sigmoids);
            /* With s for the sigmoid and u for 1 - s, tanh(softplus(x)) is s * (1 + u) / (1 + u * u). */
            OMP(omp simd)
            for (long i = 0; i < piece.count; ++i) {
                float s = sigmoids[i], u = 1 - s, r = 1 / (1 + u * u);
                to[i] *= s * r * (1 + u + 4 * u * u * r * x[i]);
            }
        }
        return 1;
    }
    if (!slices_agree(self, n, 0, how)) return 0;
    IN_PARALLEL(part, n, 16) ((mish_gradient_code)self->own)(part.count, input + part.first, delta + part.first);
    return 1;
}

typedef void (*swish_gradient_code)(const float *, int, const float *, float *);

static void test_swish_gradient(test_case t)
{
    plant_nan(t);
    ((swish_gradient_code)t.own)(t.data + TEST_VALUES, TEST_VALUES, t.data + 2 * TEST_VALUES, t.data);
}

/* It has no exponential to save, so slices are as fast as a kernel would be. */
int buildcfg_swish_gradient(buildcfg_routine *self, const float *x, int n, const float *sigmoid, float *delta)
{
    if (!are_apart(x, delta, n) || !are_apart(sigmoid, delta, n)) return 0;
    if (!slices_agree(self, n, 0, (self_test){test_swish_gradient, 1, 3 * TEST_VALUES})) return 0;
    IN_PARALLEL(part, n, 16)
        ((swish_gradient_code)self->own)(x + part.first, part.count, sigmoid + part.first, delta + part.first);
    return 1;
}
