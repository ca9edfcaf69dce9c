/* The innermost loop of a matrix product. A tile of ROWS x VECTORS sums fills most of the registers. */

#if LANES == 16
enum { ROWS = 6, VECTORS = 4 };
#elif defined(__aarch64__)
enum { ROWS = 5, VECTORS = 4 };
#else
enum { ROWS = 6, VECTORS = 2 };
#endif
enum { COLUMNS = VECTORS * LANES, LINE_FLOATS = 16 };

/* c gets, or gains, a (rows x depth) times b (depth x COLUMNS, packed). */
typedef struct {
    const float *a;
    long lda;
    const vector *b;
    float *c;
    long ldc;
    int depth, add;
    /* What later tiles will need, to be fetched meanwhile: two rows of a, and a tile of c. */
    const float *ahead, *next_c;
} tile;

INLINE void multiply_tile(const int rows, const int vectors, const int ta, const tile *t)
{
    const float *a = t->a, *ahead = t->ahead;
    const vector *b = t->b;
    float *c = t->c;
    long lda = t->lda, ldc = t->ldc, depth = t->depth;
    vector sums[ROWS][VECTORS];
    UNROLLED for (int i = 0; i < rows; ++i) {
        UNROLLED for (int j = 0; j < vectors; ++j) sums[i][j] = (vector){0};
        UNROLLED for (int j = 0; j < vectors * LANES; j += LINE_FLOATS) __builtin_prefetch(t->next_c + i * ldc + j, 1);
    }
    for (long k = 0; k < depth;) {
        if (!ta) __builtin_prefetch(ahead + k), __builtin_prefetch(ahead + lda + k);
        for (long end = MIN(k + LINE_FLOATS, depth); k < end; ++k, b += VECTORS)
            UNROLLED for (int i = 0; i < rows; ++i)
                UNROLLED for (int j = 0; j < vectors; ++j) sums[i][j] += a[ta ? k * lda + i : i * lda + k] * b[j];
    }
    if (t->add)
        UNROLLED for (int i = 0; i < rows; ++i)
            UNROLLED for (int j = 0; j < vectors; ++j) sums[i][j] += load(c + i * ldc + j * LANES);
    UNROLLED for (int i = 0; i < rows; ++i)
        UNROLLED for (int j = 0; j < vectors; ++j) store(c + i * ldc + j * LANES, sums[i][j]);
}

INLINE void multiply_rows(int rows, const int vectors, const int ta, const tile *t)
{
    if (rows == ROWS) multiply_tile(ROWS, vectors, ta, t);
    else if (rows == 4) multiply_tile(4, vectors, ta, t);
    else multiply_tile(1, vectors, ta, t);
}

/* `rows` is what rows_at_once gave. */
OUTLINED void multiply_whole_vectors(int rows, int vectors, const tile *t)
{
    if (vectors == VECTORS) multiply_rows(rows, VECTORS, 0, t);
    else if (VECTORS > 3 && vectors == 3) multiply_rows(rows, MIN(3, VECTORS), 0, t);
    else if (VECTORS > 2 && vectors == 2) multiply_rows(rows, 2, 0, t);
    else multiply_rows(rows, 1, 0, t);
}

/* How many of the remaining rows the next tile takes. A tile of one row is slow, so 8 is 4 + 4. */
INLINE int rows_at_once(long remaining)
{
    if (remaining == 8 || remaining == 9) return 4;
    if (remaining >= ROWS) return ROWS;
    return remaining >= 4 ? 4 : 1;
}

/* Some rows of a, times one panel of b. `t` is the first tile. */
static void multiply_panel(tile t, int rows)
{
    for (int now; rows; rows -= now, t.a += now * t.lda, t.c += now * t.ldc) {
        now = rows_at_once(rows);
        t.ahead = t.a + now * t.lda, t.next_c = t.c + now * t.ldc;
        multiply_whole_vectors(now, VECTORS, &t);
    }
}

/* The same for an a that is stored transposed. */
OUTLINED void multiply_transposed_panel(tile t, int rows)
{
    for (int now; rows; rows -= now, t.a += now, t.c += now * t.ldc) {
        now = rows_at_once(rows);
        t.next_c = t.c + now * t.ldc;
        multiply_rows(now, VECTORS, 1, &t);
    }
}

/* A tile whose last vector would reach beyond its `columns` columns. */
static void multiply_edge(int rows, int columns, tile t)
{
    float edge[ROWS][COLUMNS], *c = t.c;
    long ldc = t.ldc;
    int add = t.add;
    t.c = *edge, t.ldc = COLUMNS, t.add = 0;
    multiply_whole_vectors(rows, PIECES(columns, LANES), &t);
    for (int i = 0; i < rows; ++i, c += ldc)
        for (int j = 0; j < columns; ++j) c[j] = add ? c[j] + edge[i][j] : edge[i][j];
}
