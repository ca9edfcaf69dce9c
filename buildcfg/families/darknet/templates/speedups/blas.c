/* The BLAS that buildcfg init chose, for where it beats the kernels: on a CPU without FMA, or in a build
 * without OpenMP, since it has threads of its own. With OpenMP, our threads divide each product, and the
 * library is kept from using a second pool that would fight them. Its settings are left as they were found. */

#if defined(BUILDCFG_BLAS_openblas)
int openblas_get_parallel(void), openblas_get_num_threads(void);
void openblas_set_num_threads(int);
char *openblas_get_corename(void);
enum { SERIAL, PTHREADS };

static int blas_is_usable(void)
{
    /* On a processor that is newer than itself, OpenBLAS falls back to code for one of these. */
    static const char *const without_fma[] = {"Prescott", "Katmai", "Core2", "Nehalem", "Sandybridge", "Barcelona"};
    for (size_t i = 0; kernels()->has_fma && i < sizeof without_fma / sizeof *without_fma; ++i)
        if (!strcasecmp(openblas_get_corename(), without_fma[i])) return 0;
    /* A serial build has no threads to offer, and need not be safe to call from two of ours. */
    return openblas_get_parallel() != SERIAL;
}

/* An OpenMP build needs no telling: it notices our threads by itself. */
static int set_process_threads(int count)
{
    int before = openblas_get_num_threads();
    if (openblas_get_parallel() == PTHREADS) openblas_set_num_threads(count);
    return before;
}
#define set_own_threads(count) (count)
#elif defined(BUILDCFG_BLAS_mkl)
int MKL_Set_Num_Threads_Local(int);
static int blas_is_usable(void) { return 1; }
#define set_process_threads(count) (count)
#define set_own_threads(count) MKL_Set_Num_Threads_Local(count)
#elif defined(BUILDCFG_BLAS_blis) || defined(BUILDCFG_BLAS_accelerate)
/* BLIS uses one thread unless it is told otherwise, and the system schedules Accelerate's work. */
static int blas_is_usable(void) { return 1; }
#define set_process_threads(count) (count)
#define set_own_threads(count) (count)
#else
#define WITHOUT_BLAS
#endif

#ifdef WITHOUT_BLAS
static int blas_is_faster(void) { return 0; }
static void multiply_by_blas(product p) { (void)p; }
#else
static int blas_is_faster(void)
{
    static __thread int known, is_faster;
    if (!known) known = 1, is_faster = !(HAS_THREADS && kernels()->has_fma) && blas_is_usable();
    return is_faster;
}

/* Every BLAS has Fortran's interface. It is column-major, so it is given the transposed product. */
void sgemm_(const char *, const char *, const int *, const int *, const int *, const float *, const float *,
            const int *, const float *, const int *, const float *, float *, const int *, size_t, size_t);

static void call_blas(product p)
{
    sgemm_(p.tb ? "T" : "N", p.ta ? "T" : "N", &p.n, &p.m, &p.k, &p.alpha, p.b, &p.ldb, p.a, &p.lda, &p.beta,
           p.c, &p.ldc, 1, 1);
}

/* `change` is +1 before a product and -1 after it. The program may run several at once. */
static void restrain_blas(int change)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static int users, before;
    pthread_mutex_lock(&lock);
    if (!users) before = set_process_threads(1);
    users += change;
    if (!users) (void)set_process_threads(before);
    pthread_mutex_unlock(&lock);
}

static void multiply_by_blas(product p)
{
    if (!HAS_THREADS) {
        call_blas(p);
        return;
    }
    restrain_blas(+1);
    int by_rows = p.m > p.n;
    FOR_SHARES(share, by_rows ? p.m : p.n, 16, buildcfg_threads_for((double)p.m * p.n * p.k / 8)) {
        product part = p;
        if (by_rows) part.m = share.count, part.a += share.first * (p.ta ? 1 : p.lda), part.c += share.first * p.ldc;
        else part.n = share.count, part.b += share.first * (p.tb ? p.ldb : 1), part.c += share.first;
        int before = set_own_threads(1);
        call_blas(part);
        (void)set_own_threads(before);
    }
    restrain_blas(-1);
}
#endif
