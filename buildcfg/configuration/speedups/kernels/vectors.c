/* Vectors as wide as the target's. A test can define LANES, to try another width on any CPU. */

#if defined(LANES)
#elif defined(__AVX512F__)
#define LANES 16
#elif defined(__AVX__)
#define LANES 8
#else
#define LANES 4
#endif

#if LANES == 16
enum { ZIPPED = 16 };
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
#define EVEN_LANES 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30
#define ZIP_LOW 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#define ZIP_HIGH 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31
#elif LANES == 8
enum { ZIPPED = 4 }; /* AVX shuffles quickly only within each half. */
#define LANE_NUMBERS 0, 1, 2, 3, 4, 5, 6, 7
#define ZIP_LOW 0, 8, 1, 9, 4, 12, 5, 13
#define ZIP_HIGH 2, 10, 3, 11, 6, 14, 7, 15
#else
enum { ZIPPED = 4 };
#define LANE_NUMBERS 0, 1, 2, 3
#define EVEN_LANES 0, 2, 4, 6
#define ZIP_LOW 0, 4, 1, 5
#define ZIP_HIGH 2, 6, 3, 7
#endif

#if defined(__FMA__) || defined(__aarch64__)
enum { HAS_FMA = 1 };
#else
enum { HAS_FMA = 0 };
#endif

#define VECTOR_OF(type, lanes) type __attribute__((vector_size(4 * (lanes)), aligned(4), may_alias))
typedef VECTOR_OF(float, LANES) vector;
typedef VECTOR_OF(int32_t, LANES) integers;

#define OUTLINED static __attribute__((noinline))
#define LIKELY(condition) __builtin_expect(condition, 1)
#ifdef __clang__
#define SHUFFLE(type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define SHUFFLE(type, a, b, ...) __builtin_shuffle(a, b, (type){__VA_ARGS__})
#define UNROLLED _Pragma("GCC unroll 16")
#endif

INLINE vector load(const float *from) { return *(const vector *)from; }
INLINE void store(float *to, vector value) { *(vector *)to = value; }
INLINE vector splat(float value) { return value - (vector){0}; }
INLINE integers first_lanes(long count) { return (integers){LANE_NUMBERS} < (int32_t)MIN(count, LANES); }

/* a in the lanes where a comparison was true, and b in the others. */
INLINE vector choose(integers mask, vector a, vector b)
{
    return (vector)((mask & (integers)a) | (~mask & (integers)b));
}

/* Copies fewer than LANES floats. A call of memcpy would cost more than the copy. */
INLINE void copy_few(float *to, const float *from, long count)
{
    UNROLLED for (int piece = LANES / 2; piece; piece /= 2)
        if (count & piece) {
            memcpy(to, from, piece * sizeof(float));
            to += piece, from += piece;
        }
}

/* Only `count` floats exist at `from`, and the other lanes are zero. */
INLINE vector load_some(const float *from, long count)
{
    if (LIKELY(count >= LANES)) return load(from);
    vector some = {0};
    copy_few((float *)&some, from, MAX(count, 0));
    return some;
}

INLINE void store_some(float *to, vector value, long count)
{
    if (LIKELY(count >= LANES)) store(to, value);
    else {
        vector some = value;
        copy_few(to, (float *)&some, count);
    }
}

INLINE float sum_of_lanes(vector value)
{
    float sum = 0;
    UNROLLED for (int lane = 0; lane < LANES; ++lane) sum += value[lane];
    return sum;
}

INLINE vector even_lanes(vector low, vector high)
{
#if LANES == 8
    typedef int64_t pairs __attribute__((vector_size(32)));
    pairs within_halves = (pairs)SHUFFLE(integers, low, high, 0, 2, 8, 10, 4, 6, 12, 14);
    return (vector)SHUFFLE(pairs, within_halves, within_halves, 0, 2, 1, 3);
#else
    return SHUFFLE(integers, low, high, EVEN_LANES);
#endif
}

/* Copies `count` floats that are `stride` apart, in an array that ends at `end`. Up to LANES - 1 floats after
 * the last at `to` are overwritten. */
INLINE void gather_line(float *to, const float *from, long count, int stride, const float *end)
{
    int has_margin = end - from >= (count + LANES) * stride;
    if (stride == 1 && has_margin)
        for (long i = 0; i < count; i += LANES) store(to + i, load(from + i));
    else if (stride == 2 && has_margin)
        for (long i = 0; i < count; i += LANES)
            store(to + i, even_lanes(load(from + 2 * i), load(from + 2 * i + LANES)));
    else
        for (long i = 0; i < count; ++i) to[i] = from[i * stride];
}

INLINE void transpose(vector rows[LANES])
{
    UNROLLED for (int round = 1; round < ZIPPED; round *= 2) {
        vector zipped[LANES];
        UNROLLED for (int i = 0; i < LANES; i += 2) {
            int from = i / ZIPPED * ZIPPED + i % ZIPPED / 2;
            zipped[i] = SHUFFLE(integers, rows[from], rows[from + ZIPPED / 2], ZIP_LOW);
            zipped[i + 1] = SHUFFLE(integers, rows[from], rows[from + ZIPPED / 2], ZIP_HIGH);
        }
        UNROLLED for (int i = 0; i < LANES; ++i) rows[i] = zipped[i];
    }
#if LANES == 8
    UNROLLED for (int i = 0; i < 4; ++i) {
        vector low = SHUFFLE(integers, rows[i], rows[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        rows[i + 4] = SHUFFLE(integers, rows[i], rows[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
        rows[i] = low;
    }
#endif
}

OUTLINED void load_rows_before(vector *rows, const float *from, long stride, const float *end)
{
    for (int i = 0; i < LANES; ++i, from += stride)
        for (int lane = 0; lane < LANES; ++lane) rows[i][lane] = lane < end - from ? from[lane] : 0;
}

/* Reads LANES rows, `stride` apart, as LANES columns, `step` apart. What lies at `end` and beyond reads as zero. */
INLINE void load_columns(vector *columns, long step, const float *from, long stride, const float *end)
{
    vector rows[LANES], at_end[LANES];
    if (!LIKELY(end - from >= (LANES - 1) * stride + LANES)) {
        load_rows_before(at_end, from, stride, end);
        from = (const float *)at_end, stride = LANES;
    }
    UNROLLED for (int i = 0; i < LANES; ++i) rows[i] = load(from + i * stride);
    transpose(rows);
    UNROLLED for (int i = 0; i < LANES; ++i) columns[i * step] = rows[i];
}

/* Reads `count` floats from each of LANES rows as `count` vectors, rounded up to a multiple of LANES. */
OUTLINED void read_line(vector *line, long count, const float *from, long stride, const float *end)
{
    for (long x = 0; x < count; x += LANES) load_columns(line + x, 1, from + x, stride, end);
}

/* The reverse, for exactly `count` floats of `rows` rows, which get or gain the values. */
OUTLINED void write_line(const vector *line, long count, int rows, float *to, long stride, int add)
{
    for (long x = 0; x < count; x += LANES) {
        vector values[LANES], edge[LANES];
        UNROLLED for (int i = 0; i < LANES; ++i) values[i] = line[x + i];
        transpose(values);
        if (LIKELY(count - x >= LANES && rows == LANES)) {
            if (add) UNROLLED for (int i = 0; i < LANES; ++i) values[i] += load(to + i * stride + x);
            UNROLLED for (int i = 0; i < LANES; ++i) store(to + i * stride + x, values[i]);
            continue;
        }
        UNROLLED for (int i = 0; i < LANES; ++i) edge[i] = values[i];
        for (int i = 0; i < rows; ++i) {
            float *at = to + i * stride + x;
            if (add)
                for (int lane = 0; lane < MIN(LANES, count - x); ++lane) at[lane] += edge[i][lane];
            else
                store_some(at, edge[i], count - x);
        }
    }
}
