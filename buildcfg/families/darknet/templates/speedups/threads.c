/* Divides work among OpenMP's threads, which are the ones that the fork's own loops use. */

typedef struct { long first, count; } span;

/* While it is set, hooks stand aside: the thread is running the fork's own code on our behalf. */
static __thread int inside;

#ifdef _OPENMP
enum { HAS_THREADS = 1 };
#define OMP(directive) _Pragma(#directive)
#else
enum { HAS_THREADS = 0 };
#define OMP(directive)
#define omp_get_max_threads() 1
#define omp_get_thread_num() 0
#define omp_in_parallel() 0
#define omp_get_wtime() 0.
#endif

static int thread_count(void) { return omp_get_max_threads(); }
static int is_nested(void) { return inside || omp_in_parallel(); }

/* On a busy machine, every parallel loop ends by waiting milliseconds for a thread that has no core. When
 * three of the last eight did, the calling thread does all tasks itself for a while. Results are the same. */
static __thread struct { unsigned char stalls; double until; } crowding;

typedef struct { int is_open, is_shared; double start, own_end; } region;

static region open_region(int tasks)
{
    double now = omp_get_wtime();
    ++inside;
    return (region){1, tasks > 1 && now >= crowding.until, now, now};
}

static int finish_tasks(region *r)
{
    if (omp_get_thread_num() == 0) r->own_end = omp_get_wtime();
    return 0;
}

static void close_region(region *r)
{
    double now = omp_get_wtime(), waited = now - r->own_end;
    --inside, r->is_open = 0;
    if (!r->is_shared) return;
    int stalled = waited > 1e-3 && waited > (r->own_end - r->start) * (thread_count() - 1);
    crowding.stalls = crowding.stalls << 1 | stalled;
    if (stalled && __builtin_popcount(crowding.stalls) >= 3) crowding.until = now + MIN(30 * waited, .5);
}

/* Runs the next statement for each task. `how` is OpenMP's schedule. */
#define FOR_TASKS(task, count, how) \
    for (region region_ = open_region(count); region_.is_open; close_region(&region_)) \
        OMP(omp parallel if (region_.is_shared)) \
        for (int once_ = 1; once_; once_ = finish_tasks(&region_)) \
            OMP(omp for schedule(how) nowait) \
            for (int task = 0; task < (count); ++task)

/* One of `parts` nearly equal shares of `total`. All but the last are multiples of `unit`. */
static span share(long total, long unit, int part, int parts)
{
    long units = PIECES(total, unit);
    long first = MIN(units * part / parts * unit, total), end = MIN(units * (part + 1) / parts * unit, total);
    return (span){first, end - first};
}

/* Runs the next statement for each share, as `name`. There are at least two, so that what a self-test shows
 * of the division holds for any number of threads. */
#define IN_PARALLEL(name, total, unit) \
    for (int parts_ = MAX(thread_count(), 2); parts_; parts_ = 0) \
        FOR_TASKS(part_, parts_, static) \
            for (span name = share(total, unit, part_, parts_); name.count; name.count = 0)

static float *allocate(size_t floats)
{
    void *memory;
    if (posix_memalign(&memory, 64, floats * sizeof(float))) {
        fputs("buildcfg: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

enum { FOR_PRODUCT, FOR_CONVOLUTION, USES };
static pthread_key_t scratch_keys[USES];

static void make_scratch_keys(void)
{
    for (int use = 0; use < USES; ++use) pthread_key_create(&scratch_keys[use], free);
}

/* Memory that lasts as long as the thread, since fresh pages cost more than the work done in them. */
static float *scratch(int use, size_t floats)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static __thread size_t sizes[USES];
    pthread_once(&once, make_scratch_keys);
    if (sizes[use] < floats) {
        free(pthread_getspecific(scratch_keys[use]));
        pthread_setspecific(scratch_keys[use], allocate(floats));
        sizes[use] = floats;
    }
    return pthread_getspecific(scratch_keys[use]);
}
