/* Vectors as wide as the target's, and the innermost loop of a matrix product. */

/* A tile of ROWS x VECTORS sums fills most of the registers. */
#if defined(__AVX512F__)
#define LANES 16
enum { ROWS = 6, VECTORS = 4, ZIPPED = 16 };
#define ZIP_LOW 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23
#define ZIP_HIGH 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31
#elif defined(__AVX__)
#define LANES 8
enum { ROWS = 6, VECTORS = 2, ZIPPED = 4 }; /* AVX shuffles quickly only within each half. */
#define ZIP_LOW 0, 8, 1, 9, 4, 12, 5, 13
#define ZIP_HIGH 2, 10, 3, 11, 6, 14, 7, 15
#else
#define LANES 4
#ifdef __aarch64__
enum { ROWS = 5, VECTORS = 4, ZIPPED = 4 };
#else
enum { ROWS = 6, VECTORS = 2, ZIPPED = 4 };
#endif
#define ZIP_LOW 0, 4, 1, 5
#define ZIP_HIGH 2, 6, 3, 7
#endif
enum { COLUMNS = VECTORS * LANES };

/* Without these instructions, a BLAS that picks its code at run time beats ours by far. */
#if defined(__FMA__) || defined(__aarch64__)
enum { HAS_FMA = 1 };
#else
enum { HAS_FMA = 0 };
#endif

#define VECTOR_OF(type, lanes) type __attribute__((vector_size(4 * (lanes)), aligned(4), may_alias))
typedef VECTOR_OF(float, LANES) vector;
typedef VECTOR_OF(int32_t, LANES) integers;
typedef VECTOR_OF(float, 4) quad;

#define INLINE static inline __attribute__((always_inline))
#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#define UNROLLED _Pragma("unroll")
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (integers){__VA_ARGS__})
#define UNROLLED _Pragma("GCC unroll 16")
#endif

/* What lies at `end` and beyond reads as zero. */
INLINE vector load_before(const float *from, const float *end)
{
    if (__builtin_expect(end - from >= LANES, 1)) return *(const vector *)from;
    float part[LANES] = {0};
    if (from < end) memcpy(part, from, (end - from) * sizeof(float));
    return *(vector *)part;
}

INLINE void transpose(vector rows[LANES])
{
    UNROLLED for (int round = 1; round < ZIPPED; round *= 2) {
        vector zipped[LANES];
        UNROLLED for (int i = 0; i < LANES; i += 2) {
            int from = i / ZIPPED * ZIPPED + i % ZIPPED / 2;
            zipped[i] = SHUFFLE(rows[from], rows[from + ZIPPED / 2], ZIP_LOW);
            zipped[i + 1] = SHUFFLE(rows[from], rows[from + ZIPPED / 2], ZIP_HIGH);
        }
        UNROLLED for (int i = 0; i < LANES; ++i) rows[i] = zipped[i];
    }
#if LANES == 8
    UNROLLED for (int i = 0; i < 4; ++i) {
        vector low = SHUFFLE(rows[i], rows[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
        rows[i + 4] = SHUFFLE(rows[i], rows[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
        rows[i] = low;
    }
#endif
}

/* Reads LANES rows, `stride` apart, as LANES columns. */
INLINE void load_columns(vector columns[LANES], const float *from, long stride, const float *end)
{
    vector rows[LANES];
    if (end - from >= (LANES - 1) * stride + LANES) {
        UNROLLED for (int i = 0; i < LANES; ++i) rows[i] = *(const vector *)(from + i * stride);
    } else {
        for (int i = 0; i < LANES; ++i) columns[i] = load_before(from + i * stride, end);
        UNROLLED for (int i = 0; i < LANES; ++i) rows[i] = columns[i];
    }
    transpose(rows);
    UNROLLED for (int i = 0; i < LANES; ++i) columns[i] = rows[i];
}

INLINE void multiply_rows(
    const int rows, int depth, const float *a, long lda, const vector *b, float *c, long ldc, int add)
{
    vector sums[ROWS][VECTORS];
    UNROLLED for (int i = 0; i < rows; ++i)
        UNROLLED for (int j = 0; j < VECTORS; ++j) {
            sums[i][j] = (vector){0};
            __builtin_prefetch(c + i * ldc + j * LANES, 1);
        }
    for (int k = 0; k < depth; ++k, b += VECTORS)
        UNROLLED for (int i = 0; i < rows; ++i)
            UNROLLED for (int j = 0; j < VECTORS; ++j) sums[i][j] += a[i * lda + k] * b[j];
    UNROLLED for (int i = 0; i < rows; ++i)
        UNROLLED for (int j = 0; j < VECTORS; ++j) {
            vector *to = (vector *)(c + i * ldc) + j;
            if (add) sums[i][j] += *to;
            *to = sums[i][j];
        }
}

/* c (rows x COLUMNS) gets, or gains, a (rows x depth) times b (depth x COLUMNS, packed). */
INLINE void multiply_panel(int rows, int depth, const float *a, long lda, const vector *b, float *c, long ldc, int add)
{
    while (rows) {
        /* Two tiles of four rows are quicker than one of six and one of two. */
        int now = rows <= ROWS ? rows : rows < ROWS + 4 ? 4 : ROWS;
        switch (now) {
        case 1: multiply_rows(1, depth, a, lda, b, c, ldc, add); break;
        case 2: multiply_rows(2, depth, a, lda, b, c, ldc, add); break;
        case 3: multiply_rows(3, depth, a, lda, b, c, ldc, add); break;
        case 4: multiply_rows(4, depth, a, lda, b, c, ldc, add); break;
        case ROWS: multiply_rows(ROWS, depth, a, lda, b, c, ldc, add); break;
        default: multiply_rows(now = ROWS - 1, depth, a, lda, b, c, ldc, add);
        }
        rows -= now, a += now * lda, c += now * ldc;
    }
}
