/* Lets a hook take a function's place only after the two have given the same results. */

/* Dimensions in self-tests go beyond this. buildcfg init hooks no function with a larger constant in it. */
enum { LARGEST_CONSTANT = 64 };

/* One call of the fork's function, with all of its arrays somewhere in `data`. */
typedef struct {
    buildcfg_code own;
    unsigned variant;
    int number;
    float *data;
    float scale; /* The data are random, between -scale and scale. */
} test_case;

typedef struct {
    void (*call)(test_case);
    int case_count;
    size_t floats;
} self_test;

/* While it is set, hooks stand aside: the thread is running the fork's own code on our behalf. */
static __thread int inside;
#define ASK(call) (++inside, call, --inside)

/* The function and variant whose hook is being tested, and so must not stand aside. */
static __thread struct { buildcfg_routine *routine; unsigned variant; int was_hooked; } under_test;

static int are_close(float a, float b, float scale)
{
    return a == b || fabsf(a - b) <= 1e-5f * (fabsf(b) + scale) || (a != a && b != b);
}

static int agrees(buildcfg_routine *self, unsigned variant, self_test how)
{
    /* Small values show up rounding to a grid, and large ones show up limits. */
    static const float scales[] = {1, 0x1p-24f, 0x1p24f};
    /* Some forks read a vector's length beyond their arrays. */
    size_t floats = how.floats + 64;
    float *own = buildcfg_allocate(2 * floats), *ours = own + floats;
    int same = 1;
    for (int number = 0; same && number < how.case_count; ++number) {
        float scale = scales[number % 3];
        for (uint32_t i = 0; i < floats; ++i) {
            uint32_t bits = (i + 1 + (uint32_t)number * 7919) * 2654435761u;
            own[i] = ours[i] = (int32_t)((bits ^ bits >> 15) * 2246822519u) * 0x1p-31f * scale;
        }
        ASK(how.call((test_case){self->own, variant, number, own, scale}));
        under_test.routine = self, under_test.variant = variant, under_test.was_hooked = 0;
        how.call((test_case){self->own, variant, number, ours, scale});
        under_test.routine = NULL;
        same = under_test.was_hooked;
        for (size_t i = 0; i < floats; ++i) same &= are_close(ours[i], own[i], scale);
    }
    free(own);
    return same;
}

static int may_hook(void) { return !inside && !buildcfg_is_in_region() && kernels(); }

enum { DIFFERS = 1, AGREES = 2 };

/* `variant` stands for the arguments that select what is computed, such as a kernel's size, in 30 bits. Each is
 * tested when it is first used. Two threads may both test one, which does no harm. */
static int passes(buildcfg_routine *self, unsigned variant, self_test how, int reports_failure)
{
    if (!may_hook()) return 0;
    if (under_test.routine) {
        int is_this_one = under_test.routine == self && under_test.variant == variant;
        under_test.was_hooked |= is_this_one;
        return is_this_one;
    }
    for (size_t slot = 0; slot < sizeof self->verdicts / sizeof *self->verdicts; ++slot) {
        unsigned known = __atomic_load_n(&self->verdicts[slot], __ATOMIC_RELAXED);
        if (!known) {
            known = variant << 2 | (agrees(self, variant, how) ? AGREES : DIFFERS);
            __atomic_store_n(&self->verdicts[slot], known, __ATOMIC_RELAXED);
            if (known & DIFFERS && reports_failure && !__atomic_exchange_n(&self->was_reported, 1, __ATOMIC_RELAXED))
                fprintf(stderr, "buildcfg: %s does not compute what is usual, so it is not sped up\n", self->name);
        }
        if (known >> 2 == variant) return (known & AGREES) != 0;
    }
    return 0;
}

static int passes_self_test(buildcfg_routine *self, unsigned variant, self_test how) { return passes(self, variant, how, 1); }

/* For a hook that has another way to try. */
static int passes_quietly(buildcfg_routine *self, unsigned variant, self_test how) { return passes(self, variant, how, 0); }

/* With fewer elements, a hook costs more than it saves. */
static int is_large(long elements) { return under_test.routine || elements >= 256; }

static int overlap(const float *a, long a_count, const float *b, long b_count)
{
    return (uintptr_t)(a + a_count) > (uintptr_t)b && (uintptr_t)(b + b_count) > (uintptr_t)a;
}

static int are_apart(const float *a, const float *b, long count) { return !overlap(a, count, b, count); }
