/* Divides work among OpenMP's threads, which are the ones that a fork's own loops use. */
#ifndef BUILDCFG_THREADS_H
#define BUILDCFG_THREADS_H
#include <stddef.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define PIECES(total, size) (((total) + (size) - 1) / (size))
#define ROUNDED_UP(total, size) (PIECES(total, size) * (size))
#define HIDDEN __attribute__((visibility("hidden")))
#define INLINE static inline __attribute__((always_inline))

#ifdef _OPENMP
#include <omp.h>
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

typedef struct { long first, count; } span;

/* One of `parts` nearly equal shares of `total`. All but the last are multiples of `unit`. */
HIDDEN span buildcfg_share(long total, long unit, int part, int parts);

/* How many threads to wake for about this many simple operations on floats. */
HIDDEN int buildcfg_threads_for(double operations);

typedef struct { int is_open, is_shared; double start, own_end; } region;
HIDDEN region buildcfg_open_region(int threads);
HIDDEN int buildcfg_finish_tasks(region *r);
HIDDEN void buildcfg_close_region(region *r);
/* Tells whether the caller is a task, or in one of the fork's parallel loops. */
HIDDEN int buildcfg_is_in_region(void);

/* Runs the next statement on every thread, or on the caller alone if `threads` is 1. */
#define ON_THREADS(threads) \
    for (region region_ = buildcfg_open_region(threads); region_.is_open; buildcfg_close_region(&region_)) \
        OMP(omp parallel if (region_.is_shared)) \
        for (int once_ = 1; once_; once_ = buildcfg_finish_tasks(&region_))

/* Runs the next statement for each thread's share of `total`, as `name`. */
#define FOR_SHARES(name, total, unit, threads) \
    for (int parts_ = threads; parts_; parts_ = 0) \
        ON_THREADS(parts_) \
            OMP(omp for schedule(static) nowait) \
            for (int part_ = 0; part_ < parts_; ++part_) \
                for (span name = buildcfg_share(total, unit, part_, parts_); name.count; name.count = 0)

/* Each thread starts on a share of the tasks, the same one every time, so that it finds their data in its cache.
 * It then helps the others, since cores differ in speed. OpenMP has no schedule that does both. */
enum { MOST_QUEUES = 64 };
typedef struct {
    int count;
    struct { int next __attribute__((aligned(64))), end; } each[MOST_QUEUES];
} task_queues;
/* Returns how many threads have work. */
HIDDEN int buildcfg_fill_queues(task_queues *queues, int tasks, int threads);
/* Returns -1 if none is left. `emptied` is the thread's own count, and starts at 0. */
HIDDEN int buildcfg_take_task(task_queues *queues, int *emptied);

/* Runs the next statement for each of `count` long tasks. */
#define FOR_TASKS(task, count, threads) \
    for (task_queues queues_, *open_ = &queues_; open_; open_ = NULL) \
        ON_THREADS(buildcfg_fill_queues(open_, count, threads)) \
            for (int emptied_ = 0, task; (task = buildcfg_take_task(open_, &emptied_)) >= 0;)

/* Aligned to a cache line. Ends the program if there is no memory. */
HIDDEN float *buildcfg_allocate(size_t floats);

/* Memory that lasts as long as the calling thread, since fresh pages cost more than the work done in them.
 * Each use has its own, and a request for more drops the contents. */
enum { FOR_PACKING, FOR_LINES, FOR_ALL_THREADS, SCRATCH_USES };
HIDDEN float *buildcfg_scratch(int use, size_t floats);

#endif
