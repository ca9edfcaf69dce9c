/* What a hooked copy of a fork's source sees of the speed-ups.
 *
 * A hook returns 1 if it has done its function's work, and 0 to let the function go on. The symbols are
 * weak, so that a program which links the fork's static library without speedups.o still works. */
#ifndef BUILDCFG_HOOKS_H
#define BUILDCFG_HOOKS_H

/* A copy makes this 0 in a build whose macros bring in code that buildcfg init has not examined. */
#define BUILDCFG_APPLIES 1

/* Stands after gemm. Without its hook, nothing would make the columns that im2col has left to it. */
#ifdef __cplusplus
#define BUILDCFG_GEMM_IS_HOOKED extern "C" { int buildcfg_gemm_is_hooked = BUILDCFG_APPLIES; }
extern "C" {
#else
#define BUILDCFG_GEMM_IS_HOOKED int buildcfg_gemm_is_hooked = BUILDCFG_APPLIES;
#endif

typedef void (*buildcfg_code)(void);

/* One of the fork's functions, and what has been found out about it. */
typedef struct {
    const char *name;
    buildcfg_code own;
    int was_reported;
    unsigned verdicts[64];
} buildcfg_routine;

#define BUILDCFG_WEAK __attribute__((weak, visibility("hidden")))

#define BUILDCFG_HOOK_AS(hook, name, function, ...) { \
    static buildcfg_routine buildcfg_self = {name, (buildcfg_code)function, 0, {0}}; \
    if (BUILDCFG_APPLIES && buildcfg_##hook && buildcfg_##hook(&buildcfg_self, __VA_ARGS__)) return; }
#define BUILDCFG_HOOK(hook, function, ...) BUILDCFG_HOOK_AS(hook, #function, function, __VA_ARGS__)

/* Stands before a call of im2col whose columns only the gemm after it will read. */
#define BUILDCFG_FUSE(im2col) (buildcfg_fuse ? buildcfg_fuse((buildcfg_code)im2col) : (void)0)
BUILDCFG_WEAK void buildcfg_fuse(buildcfg_code im2col);

/* Stands before a loop that does nothing but out[i] = x[i] + y[i]. */
#define BUILDCFG_INSTEAD_OF_SUM(n, out, x, y) \
    if (BUILDCFG_ARE_FLOATS(out, x, y) && buildcfg_sum && buildcfg_sum(n, out, x, y)) {} else
#define BUILDCFG_ARE_FLOATS(out, x, y) \
    (BUILDCFG_IS_FLOAT(*(out)) && BUILDCFG_IS_FLOAT(*(x)) && BUILDCFG_IS_FLOAT(*(y)))
#define BUILDCFG_IS_FLOAT(value) (sizeof(value) == sizeof(float) && (__typeof__(+(value))).5 > 0)
BUILDCFG_WEAK int buildcfg_sum(long n, void *out, const void *x, const void *y);

#define BUILDCFG_DECLARE(hook, ...) BUILDCFG_WEAK int buildcfg_##hook(buildcfg_routine *self, __VA_ARGS__)
BUILDCFG_DECLARE(gemm, int, int, int, int, int, float, const float *, int, const float *, int, float, float *, int);
BUILDCFG_DECLARE(im2col, const float *, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(col2im, const float *, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(im2col_dilated, const float *, int, int, int, int, int, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(col2im_dilated, const float *, int, int, int, int, int, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(maxpool, const float *, int, float *, int *, int, int, int, int, int, int, int, int, int, int, int);
BUILDCFG_DECLARE(activate, float *, int, int);
BUILDCFG_DECLARE(gradient, const float *, int, int, float *);
BUILDCFG_DECLARE(mish, const float *, int, float *, float *);
BUILDCFG_DECLARE(swish, const float *, int, float *, float *);
BUILDCFG_DECLARE(mish_gradient, int, const float *, float *);
BUILDCFG_DECLARE(swish_gradient, const float *, int, const float *, float *);
BUILDCFG_DECLARE(fill, int, float, float *, int);
BUILDCFG_DECLARE(scale, int, float, float *, int);
BUILDCFG_DECLARE(copy, int, const float *, int, float *, int);
BUILDCFG_DECLARE(axpy, int, float, const float *, int, float *, int);
BUILDCFG_DECLARE(add_bias, float *, float *, int, int, int);
BUILDCFG_DECLARE(scale_bias, float *, float *, int, int, int);
BUILDCFG_DECLARE(normalize, float *, float *, float *, int, int, int);
BUILDCFG_DECLARE(mean, const float *, int, int, int, float *);
BUILDCFG_DECLARE(variance, const float *, const float *, int, int, int, float *);
BUILDCFG_DECLARE(bias_gradient, float *, const float *, int, int, int);
BUILDCFG_DECLARE(scale_gradient, const float *, const float *, int, int, int, float *);
BUILDCFG_DECLARE(mean_gradient, const float *, const float *, int, int, int, float *);
BUILDCFG_DECLARE(variance_gradient, const float *, const float *, const float *, const float *, int, int, int, float *);
BUILDCFG_DECLARE(normalize_gradient, const float *, const float *, const float *, const float *, const float *, int, int,
                 int, float *);
BUILDCFG_DECLARE(plain_shortcut, int, int, int, int, float *, int, int, int, float *);
BUILDCFG_DECLARE(shortcuts, int, int, int, int, int *, float **, float *, float *, float *, int, int);
BUILDCFG_DECLARE(shortcuts_gradient, int, int, int, int, int *, float **, float *, float *, float *, float *, int, float *,
                 float **, int);
BUILDCFG_DECLARE(shortcut, int, int, int, int, float *, int, int, int, float, float, float *);
BUILDCFG_DECLARE(upsample, float *, int, int, int, int, int, int, float, float *);

#ifdef __cplusplus
}
#endif
#endif
