/* fill, scal, copy and axpy. */

/* Code often has a branch of its own for a factor of 0 or 1. */
enum { FACTOR_CASES = ARRAY_CASES + 2 };

static float test_factor(test_case t)
{
    static const float factors[FACTOR_CASES] = {.75f, -1.5f, .75f, 0, 1, -1};
    return factors[t.number];
}

typedef void (*with_constant_code)(int, float, float *, int);

static void test_with_constant(test_case t)
{
    plant_nan(t);
    ((with_constant_code)t.own)(TEST_ARRAY, test_factor(t), t.data, 1);
}

/* `scaled` is x, or NULL to fill it. */
static int with_constant(buildcfg_routine *self, int n, float alpha, const float *scaled, float *x)
{
    self_test how = {test_with_constant, FACTOR_CASES, TEST_ARRAY};
    if (kernel_agrees(self, n, 0, how)) {
        kernels()->mix(n, alpha, scaled, 0, NULL, x);
        return 1;
    }
    if (!slices_agree(self, n, 0, how)) return 0;
    IN_PARALLEL(part, n, 16) ((with_constant_code)self->own)(part.count, alpha, x + part.first, 1);
    return 1;
}

int buildcfg_fill(buildcfg_routine *self, int n, float alpha, float *x, int step)
{
    return step == 1 && with_constant(self, n, alpha, NULL, x);
}

int buildcfg_scale(buildcfg_routine *self, int n, float alpha, float *x, int step)
{
    return step == 1 && with_constant(self, n, alpha, x, x);
}

typedef void (*copy_code)(int, const float *, int, float *, int);

static void test_copy(test_case t)
{
    plant_nan(t);
    ((copy_code)t.own)(TEST_ARRAY, t.data, 1, t.data + TEST_ARRAY, 1);
}

int buildcfg_copy(buildcfg_routine *self, int n, const float *x, int x_step, float *y, int y_step)
{
    self_test how = {test_copy, ARRAY_CASES, 2 * TEST_ARRAY};
    if (x_step != 1 || y_step != 1 || !are_apart(x, y, n)) return 0;
    if (kernel_agrees(self, n, 0, how)) {
        FOR_SHARES(part, n, 16, buildcfg_threads_for(n)) memcpy(y + part.first, x + part.first, part.count * sizeof(float));
        return 1;
    }
    if (!slices_agree(self, n, 0, how)) return 0;
    IN_PARALLEL(part, n, 16) ((copy_code)self->own)(part.count, x + part.first, 1, y + part.first, 1);
    return 1;
}

typedef void (*axpy_code)(int, float, const float *, int, float *, int);

static void test_axpy(test_case t)
{
    plant_nan(t);
    ((axpy_code)t.own)(TEST_ARRAY, test_factor(t), t.data, 1, t.data + TEST_ARRAY, 1);
}

int buildcfg_axpy(buildcfg_routine *self, int n, float alpha, const float *x, int x_step, float *y, int y_step)
{
    self_test how = {test_axpy, FACTOR_CASES, 2 * TEST_ARRAY};
    if (x_step != 1 || y_step != 1 || !are_apart(x, y, n)) return 0;
    if (kernel_agrees(self, n, 0, how)) {
        kernels()->mix(n, alpha, x, 1, y, y);
        return 1;
    }
    if (!slices_agree(self, n, 0, how)) return 0;
    IN_PARALLEL(part, n, 16) ((axpy_code)self->own)(part.count, alpha, x + part.first, 1, y + part.first, 1);
    return 1;
}
