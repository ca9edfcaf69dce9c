/* Chooses among the sets of kernels when the program runs. The build says which sets there are. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "kernels.h"
#include "threads.h"

extern HIDDEN const buildcfg_kernels buildcfg_baseline_kernels, buildcfg_avx2_kernels, buildcfg_avx512_kernels;
static const buildcfg_kernels *chosen;

enum { NONE, BASELINE, AVX2, AVX512 };

static int highest_allowed(void)
{
    static const char *const names[] = {"none", "baseline", "avx2", "avx512"};
    const char *name = getenv("BUILDCFG_KERNELS");
    if (!name || !*name) return AVX512;
    for (int level = NONE; level <= AVX512; ++level)
        if (!strcmp(name, names[level])) return level;
    fprintf(stderr, "buildcfg: BUILDCFG_KERNELS=%s is ignored. It can be none, baseline, avx2 or avx512.\n", name);
    return AVX512;
}

#ifdef BUILDCFG_WITH_avx2
#include <cpuid.h>

/* buildcfg verify skips this section. A test of the CPU anywhere else may guard code of the fork's. */
#ifdef __ELF__
__attribute__((section("buildcfg_cpu_test"), noinline))
#endif
static int highest_supported(void)
{
    enum { FMA_OSXSAVE_AVX = 1 << 12 | 1 << 27 | 1 << 28, HAS_AVX2 = 1 << 5, HAS_AVX512F = 1 << 16 };
    /* The registers that the operating system has to save. */
    enum { AVX_STATE = 0x06, AVX512_STATE = 0xe6 };
    unsigned a, b, c, d, last_leaf, saved;
    __cpuid(0, last_leaf, b, c, d);
    __cpuid(1, a, b, c, d);
    if (last_leaf < 7 || (c & FMA_OSXSAVE_AVX) != FMA_OSXSAVE_AVX) return BASELINE;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    __cpuid_count(7, 0, a, b, c, d);
    if ((saved & AVX_STATE) != AVX_STATE || !(b & HAS_AVX2)) return BASELINE;
    return (saved & AVX512_STATE) == AVX512_STATE && b & HAS_AVX512F ? AVX512 : AVX2;
}
#else
static int highest_supported(void) { return BASELINE; }
#endif

static void choose(void)
{
    int allowed = highest_allowed(), supported = highest_supported(), level = MIN(allowed, supported);
    if (level >= BASELINE) chosen = &buildcfg_baseline_kernels;
#ifdef BUILDCFG_WITH_avx2
    if (level >= AVX2) chosen = &buildcfg_avx2_kernels;
#endif
#ifdef BUILDCFG_WITH_avx512
    if (level >= AVX512) chosen = &buildcfg_avx512_kernels;
#endif
}

const buildcfg_kernels *buildcfg_choose_kernels(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, choose);
    return chosen;
}
