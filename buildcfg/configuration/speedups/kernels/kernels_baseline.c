#define SET_NAME "baseline"
#define SET_SYMBOL buildcfg_baseline_kernels
#include "kernel_set.c"
