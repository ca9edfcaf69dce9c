/* What a hooked copy of a fork's source sees of the speed-ups.
 *
 * A hook returns 1 if it has done its function's work, and 0 to let the function go on. The symbols are
 * weak, so that a program which links the fork's static library without speedups.o still works. */
#ifndef BUILDCFG_HOOKS_H
#define BUILDCFG_HOOKS_H

/* Stands after gemm. Without its hook, nothing would make the columns that im2col has left to it. */
#ifdef __cplusplus
#define BUILDCFG_GEMM_IS_HOOKED extern "C" { int buildcfg_gemm_is_hooked = 1; }
extern "C" {
#else
#define BUILDCFG_GEMM_IS_HOOKED int buildcfg_gemm_is_hooked = 1;
#endif

typedef void (*buildcfg_code)(void);

/* One of the fork's functions, and what has been found out about it. */
typedef struct {
    const char *name;
    buildcfg_code own;
    unsigned verdicts[32];
} buildcfg_routine;

#define BUILDCFG_WEAK __attribute__((weak, visibility("hidden")))

#define BUILDCFG_HOOK_AS(hook, name, function, ...) { \
    static buildcfg_routine buildcfg_self = {name, (buildcfg_code)function, {0}}; \
    if (buildcfg_##hook && buildcfg_##hook(&buildcfg_self, __VA_ARGS__)) return; }
#define BUILDCFG_HOOK(hook, function, ...) BUILDCFG_HOOK_AS(hook, #function, function, __VA_ARGS__)

/* Stands before a call of im2col whose columns only the gemm after it will read. */
#define BUILDCFG_FUSE(im2col) (buildcfg_fuse ? buildcfg_fuse((buildcfg_code)im2col) : (void)0)
BUILDCFG_WEAK void buildcfg_fuse(buildcfg_code im2col);

#define BUILDCFG_DECLARE(hook, ...) BUILDCFG_WEAK int buildcfg_##hook(buildcfg_routine *self, __VA_ARGS__)
BUILDCFG_DECLARE(gemm, int, int, int, int, int, float, const float *, int, const float *, int, float, float *, int);
BUILDCFG_DECLARE(im2col, const float *, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(col2im, const float *, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(im2col_dilated, const float *, int, int, int, int, int, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(col2im_dilated, const float *, int, int, int, int, int, int, int, int, int, int, int, float *);
BUILDCFG_DECLARE(maxpool, const float *, float *, int *, int, int, int, int, int, int, int, int, int);
BUILDCFG_DECLARE(activate, float *, int, int);
BUILDCFG_DECLARE(gradient, const float *, int, int, float *);
BUILDCFG_DECLARE(mish, const float *, int, float *, float *);
BUILDCFG_DECLARE(swish, const float *, int, float *, float *);
BUILDCFG_DECLARE(with_constant, int, float, float *, int);
BUILDCFG_DECLARE(copy, int, const float *, int, float *, int);
BUILDCFG_DECLARE(axpy, int, float, const float *, int, float *, int);
BUILDCFG_DECLARE(by_channel, float *, float *, int, int, int);
BUILDCFG_DECLARE(normalize, float *, float *, float *, int, int, int);
BUILDCFG_DECLARE(mean, const float *, int, int, int, float *);
BUILDCFG_DECLARE(variance, const float *, const float *, int, int, int, float *);
BUILDCFG_DECLARE(shortcut, int, int, int, int, float *, int, int, int, float, float, float *);
BUILDCFG_DECLARE(upsample, float *, int, int, int, int, int, int, float, float *);

#ifdef __cplusplus
}
#endif
#endif
