/* The two ways to speed up a function that treats each element or channel by itself. A kernel is the faster. If
 * that computes something else, every thread runs the fork's own code on a slice. The fork's arithmetic is then
 * kept, and a self-test has only to show that the slices add up to the whole. */

enum { TEST_SIDE = 9, TEST_PLANE = TEST_SIDE * TEST_SIDE, TEST_CHANNELS = LARGEST_CONSTANT + 1, TEST_BATCH = 2 };
enum { TEST_ARRAY = TEST_BATCH * TEST_CHANNELS * TEST_PLANE, ARRAY_CASES = 4 };

/* A test case's variant is the hook's times WAYS, plus the way. */
enum { BY_KERNEL, BY_SLICES, WAYS };

static int kernel_agrees(buildcfg_routine *self, long count, unsigned variant, self_test how)
{
    return is_large(count) && passes_quietly(self, variant * WAYS + BY_KERNEL, how);
}

static int slices_agree(buildcfg_routine *self, long count, unsigned variant, self_test how)
{
    /* For a few thousand elements, waking the threads costs more than it saves. */
    int is_worth_threads = HAS_THREADS && (under_test.routine || count >= 8192);
    return is_worth_threads && passes_self_test(self, variant * WAYS + BY_SLICES, how);
}

/* Some forks clear what is not a number. The last of ARRAY_CASES shows that. */
static void plant_nan(test_case t)
{
    if (t.number == ARRAY_CASES - 1) t.data[1] = NAN;
}

static long elements(planes p) { return p.images * p.channels * p.size; }

/* Runs the next statement for each share, as `name`. There are at least two, so that what a self-test shows
 * of the division holds for any number of threads. */
#define IN_PARALLEL(name, total, unit) FOR_SHARES(name, total, unit, MAX(omp_get_max_threads(), 2))

/* Runs the next statement for each share of each image's channels. `plane` counts through the whole batch. */
#define BY_CHANNELS(part, plane, batch, channels) \
    IN_PARALLEL(part, channels, 1) \
        for (long plane = part.first; plane < (long)(batch) * (channels); plane += (channels))
