#define SET_NAME "avx2"
#define SET_SYMBOL buildcfg_avx2_kernels
#define SET_IS_GUARDED
#include "kernel_set.c"
