/* darknet's speed-ups on the CPU, as one unit. Each part uses only those before it. */
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "hooks.h"

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PIECES(total, size) (((total) + (size) - 1) / (size))
#define ROUNDED_UP(total, size) (PIECES(total, size) * (size))

#include "threads.c"
#include "self_test.c"
#include "vectors.c"
#include "blas.c"
#include "product.c"
#include "columns.c"
#include "winograd.c"
#include "convolution.c"
#include "activations.c"
#include "pooling.c"
#include "slices.c"
#include "statistics.c"
