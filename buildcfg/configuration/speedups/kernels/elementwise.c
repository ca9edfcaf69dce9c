/* Kernels that treat each element by itself. */

/* Sets `count` elements of `out` to `value`, an expression in which AT(array) is that array's element. The last
 * vector overlaps the one before it, and is worked out first, since `out` may be one of the arrays. */
#define AT(array) load_some((array) + at_, present_)
#define MAP(out, count, value) \
    do { \
        long last_ = MAX((count) - LANES, 0), at_ = last_, present_ = (count); \
        vector last_value_ = value; \
        for (at_ = 0, present_ = LANES; at_ < last_; at_ += LANES) store((out) + at_, value); \
        store_some((out) + last_, last_value_, count); \
        (void)present_; \
    } while (0)

#define FOR_ELEMENTS(part, count) FOR_SHARES(part, count, 16, buildcfg_threads_for(count))

OUTLINED void fill(float *out, long count, float value) { MAP(out, count, splat(value)); }

OUTLINED void mix_some(long n, float a, const float *x, float b, const float *y, float *out)
{
    if (y) MAP(out, n, a * AT(x) + b * AT(y));
    else MAP(out, n, a * AT(x));
}

static void mix(long n, float a, const float *x, float b, const float *y, float *out)
{
    FOR_ELEMENTS(part, n) {
        long i = part.first;
        if (x) mix_some(part.count, a, x + i, b, y ? y + i : NULL, out + i);
        else fill(out + i, part.count, a);
    }
}

INLINE vector at_most(vector x, float limit) { return choose(x > limit, splat(limit), x); }
INLINE vector at_least(vector x, float limit) { return choose(x < limit, splat(limit), x); }

static void ramp_back(long n, float slope, const float *x, const float *gradient, float *out)
{
    FOR_ELEMENTS(part, n) {
        const float *signs = x + part.first, *values = gradient + part.first;
        float *to = out + part.first, below = slope;
        MAP(to, part.count, choose(AT(signs) > 0, AT(values), below * AT(values)));
    }
}

static void ramp(long n, float slope, const float *x, float *out)
{
    if (slope != 0) ramp_back(n, slope, x, x, out);
    else
        FOR_ELEMENTS(part, n) {
            const float *from = x + part.first;
            float *to = out + part.first;
            MAP(to, part.count, at_least(AT(from), 0));
        }
}

/* Adding this rounds a small float to a whole number, which is then in the sum's lowest bits. */
#define ROUNDER 0x1.8p23f

/* A power of two, times a series in the remainder. x is between -87 and 87. */
INLINE vector exponential(vector x)
{
    vector rounded = x * 1.44269504f + ROUNDER, whole = rounded - ROUNDER;
    vector r = x - whole * 0.693359375f + whole * 2.12194440e-4f;
    vector tail = 1 / 24.f + r * (1 / 120.f + r * (1 / 720.f));
    vector power = (vector)((((integers)rounded + 127) & 255) << 23);
    return power * (1 + r * (1 + r * (1 / 2.f + r * (1 / 6.f + r * tail))));
}

/* x is a positive, normal number: a power of two times m, with m between sqrt(1/2) and sqrt(2). */
INLINE vector logarithm(vector x)
{
    integers power = ((integers)x - (integers)splat(0.70710678f)) >> 23;
    vector m = (vector)((integers)x - power * (1 << 23)), whole = (vector)((integers)splat(ROUNDER) + power) - ROUNDER;
    vector t = (m - 1) / (m + 1), square = t * t;
    return whole * 0.693147181f + t * (2 + square * (2 / 3.f + square * (2 / 5.f + square * (2 / 7.f))));
}

/* tanh(log(1 + e)) is q / (q + 2). */
INLINE vector mish_of(vector x)
{
    vector e = exponential(at_least(at_most(x, 20), -87)), q = e * (e + 2);
    return x * (q / (q + 2));
}

INLINE vector sigmoid_of(vector x) { return 1 / (1 + exponential(at_least(at_most(-x, 87), -87))); }

INLINE void gate(span part, const float *x, float *kept, float *out, const int is_mish)
{
    for (long i = part.first, end = i + part.count; i < end; i += LANES) {
        vector in = load_some(x + i, end - i), keep = in, result;
        if (is_mish) result = mish_of(in);
        else keep = sigmoid_of(in), result = in * keep;
        store_some(kept + i, keep, end - i);
        store_some(out + i, result, end - i);
    }
}

static void mish(long n, const float *x, float *kept, float *out)
{
    FOR_ELEMENTS(part, n) gate(part, x, kept, out, 1);
}

static void swish(long n, const float *x, float *kept, float *out)
{
    FOR_ELEMENTS(part, n) gate(part, x, kept, out, 0);
}
