/* See threads.h. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "threads.h"

span buildcfg_share(long total, long unit, int part, int parts)
{
    long units = PIECES(total, unit);
    long first = MIN(units * part / parts * unit, total), end = MIN(units * (part + 1) / parts * unit, total);
    return (span){first, end - first};
}

int buildcfg_threads_for(double operations)
{
    /* Below this, waking the threads costs more than it saves. */
    return operations < 16384 || buildcfg_is_in_region() ? 1 : omp_get_max_threads();
}

/* On a busy machine, every parallel loop ends by waiting milliseconds for a thread that has no core. When
 * three of the last eight did, the calling thread does all tasks itself for a while. Results are the same. */
static __thread struct { unsigned char stalls; double until; } crowding;
static __thread int open_regions;

region buildcfg_open_region(int threads)
{
    ++open_regions;
    if (threads < 2) return (region){1, 0, 0, 0};
    double now = omp_get_wtime();
    return (region){1, now >= crowding.until, now, now};
}

int buildcfg_finish_tasks(region *r)
{
    if (r->is_shared && omp_get_thread_num() == 0) r->own_end = omp_get_wtime();
    return 0;
}

void buildcfg_close_region(region *r)
{
    --open_regions, r->is_open = 0;
    if (!r->is_shared) return;
    double now = omp_get_wtime(), waited = now - r->own_end;
    int stalled = waited > 1e-3 && waited > (r->own_end - r->start) * (omp_get_max_threads() - 1);
    crowding.stalls = crowding.stalls << 1 | stalled;
    if (stalled && __builtin_popcount(crowding.stalls) >= 3) crowding.until = now + MIN(30 * waited, .5);
}

int buildcfg_is_in_region(void) { return open_regions || omp_in_parallel(); }

int buildcfg_fill_queues(task_queues *queues, int tasks, int threads)
{
    queues->count = MIN(MIN(threads, tasks), MOST_QUEUES);
    for (int i = 0; i < queues->count; ++i) {
        span share = buildcfg_share(tasks, 1, i, queues->count);
        queues->each[i].next = share.first, queues->each[i].end = share.first + share.count;
    }
    return queues->count;
}

int buildcfg_take_task(task_queues *queues, int *emptied)
{
    for (; *emptied < queues->count; ++*emptied) {
        int i = (omp_get_thread_num() + *emptied) % queues->count;
        int task = __atomic_fetch_add(&queues->each[i].next, 1, __ATOMIC_RELAXED);
        if (task < queues->each[i].end) return task;
    }
    return -1;
}

#if defined(_OPENMP) && defined(__ELF__) && !defined(KMP_VERSION_MAJOR) /* LLVM's OpenMP sees to this itself. */
/* fork() copies only the calling thread, and GNU's OpenMP in the child would wait for the others for ever.
 * So they are ended first, and each process starts new ones at its next parallel loop, ours or the fork's.
 * Before GCC 9 there is no way to end them, and the child is kept to one thread. */
extern int end_threads(int how) __asm__("omp_pause_resource_all") __attribute__((weak));
enum { PAUSE_SOFT = 1 };
static __thread int threads_remain;

static void before_fork(void) { threads_remain = !end_threads || end_threads(PAUSE_SOFT) != 0; }

static void in_child(void)
{
    if (threads_remain) omp_set_num_threads(1);
}

__attribute__((constructor)) static void prepare_for_fork(void) { pthread_atfork(before_fork, NULL, in_child); }
#endif

float *buildcfg_allocate(size_t floats)
{
    void *memory;
    if (posix_memalign(&memory, 64, floats * sizeof(float))) {
        fputs("buildcfg: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

static pthread_key_t scratch_keys[SCRATCH_USES];

static void make_scratch_keys(void)
{
    for (int use = 0; use < SCRATCH_USES; ++use) pthread_key_create(&scratch_keys[use], free);
}

float *buildcfg_scratch(int use, size_t floats)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static __thread size_t sizes[SCRATCH_USES];
    pthread_once(&once, make_scratch_keys);
    if (sizes[use] < floats) {
        free(pthread_getspecific(scratch_keys[use]));
        pthread_setspecific(scratch_keys[use], buildcfg_allocate(floats));
        sizes[use] = floats;
    }
    return pthread_getspecific(scratch_keys[use]);
}
