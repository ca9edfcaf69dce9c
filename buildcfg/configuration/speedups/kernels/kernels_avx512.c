#define SET_NAME "avx512"
#define SET_SYMBOL buildcfg_avx512_kernels
#define SET_IS_GUARDED
#include "kernel_set.c"
