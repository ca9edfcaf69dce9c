/* The BLAS that buildcfg init chose. With OpenMP, our threads divide each product, and the library is
 * kept from starting a second pool that would fight them. Without OpenMP, it uses threads as it likes. */

/* A row-major c = alpha * a * b + beta * c, where `ta` and `tb` say that a or b is stored transposed. */
typedef struct {
    int ta, tb, m, n, k;
    float alpha;
    const float *a;
    int lda;
    const float *b;
    int ldb;
    float beta;
    float *c;
    int ldc;
} product;

#if defined(BUILDCFG_BLAS_openblas)
int openblas_get_parallel(void), openblas_get_num_threads(void);
void openblas_set_num_threads(int);
char *openblas_get_corename(void);
enum { SERIAL, PTHREADS };

static int blas_is_usable(void)
{
    /* On a processor that is newer than itself, OpenBLAS falls back to code for one of these. */
    static const char *const without_fma[] = {"Prescott", "Katmai", "Core2", "Nehalem", "Sandybridge", "Barcelona"};
    for (size_t i = 0; HAS_FMA && i < sizeof without_fma / sizeof *without_fma; ++i)
        if (!strcasecmp(openblas_get_corename(), without_fma[i])) return 0;
    /* A serial build need not be safe to call from two threads. */
    return openblas_get_parallel() != SERIAL;
}

/* The setting is the whole process's, so it is given back for NumPy and the like. An OpenMP build
 * needs none: it notices our threads by itself. */
static void restrain_blas(int change)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static int users, threads;
    if (!HAS_THREADS || openblas_get_parallel() != PTHREADS) return;
    pthread_mutex_lock(&lock);
    if (!users) threads = openblas_get_num_threads();
    users += change;
    openblas_set_num_threads(users ? 1 : threads);
    pthread_mutex_unlock(&lock);
}
#elif defined(BUILDCFG_BLAS_mkl)
int MKL_Set_Threading_Layer(int);
enum { MKL_THREADING_SEQUENTIAL = 1 };
static int blas_is_usable(void) { return 1; }

/* Its default would load Intel's OpenMP library beside the compiler's. */
static void restrain_blas(int change)
{
    if (HAS_THREADS && change > 0) MKL_Set_Threading_Layer(MKL_THREADING_SEQUENTIAL);
}
#elif defined(BUILDCFG_BLAS_blis)
/* Debian's libblas.so.3 of BLIS lacks it, and then uses one thread unless the environment says otherwise. */
void bli_thread_set_num_threads(long) __attribute__((weak));
static int blas_is_usable(void) { return 1; }

static void restrain_blas(int change)
{
    if (HAS_THREADS && change > 0 && bli_thread_set_num_threads) bli_thread_set_num_threads(1);
}
#else
/* Accelerate has no pool of its own: the system schedules its work. */
static void restrain_blas(int change) { (void)change; }
#ifdef BUILDCFG_BLAS_accelerate
static int blas_is_usable(void) { return 1; }
#else
#define WITHOUT_BLAS
static int blas_is_usable(void) { return 0; }
#endif
#endif

#ifdef WITHOUT_BLAS
static void multiply_by_blas(product p) { (void)p; }
#else
/* Every BLAS has Fortran's interface. It is column-major, so it is given the transposed product. */
void sgemm_(const char *, const char *, const int *, const int *, const int *, const float *, const float *,
            const int *, const float *, const int *, const float *, float *, const int *, size_t, size_t);

static void multiply_by_blas(product p)
{
    sgemm_(p.tb ? "T" : "N", p.ta ? "T" : "N", &p.n, &p.m, &p.k, &p.alpha, p.b, &p.ldb, p.a, &p.lda, &p.beta,
           p.c, &p.ldc, 1, 1);
}
#endif
