/* Matrix products: by the BLAS where there is a good one, else by our own loops. */

enum { PACKED_DEPTH = 192, PACKED_WIDTH = 384, PACKED_ROWS = 4 * ROWS };

static product part_of(product p, span rows, span columns)
{
    p.a += rows.first * (p.ta ? 1 : p.lda), p.m = rows.count;
    p.b += columns.first * (p.tb ? p.ldb : 1), p.n = columns.count;
    p.c += rows.first * p.ldc + columns.first;
    return p;
}

/* Lays the terms `terms` of b out as panels of COLUMNS columns. What lies beyond p.n is never used. */
static void pack_b(product p, span terms, vector *panels)
{
    const float *end = p.b + (p.tb ? (p.n - 1L) * p.ldb + p.k : (p.k - 1L) * p.ldb + p.n);
    for (long k = 0; k < terms.count; k += p.tb ? LANES : 1)
        for (long j = 0; j * LANES < ROUNDED_UP(p.n, COLUMNS); ++j) {
            vector *to = panels + (j / VECTORS * PACKED_DEPTH + k) * VECTORS + j % VECTORS, columns[LANES];
            if (p.tb) {
                load_columns(columns, p.b + j * LANES * p.ldb + terms.first + k, p.ldb, end);
                for (int i = 0; i < LANES; ++i) to[i * VECTORS] = columns[i];
            } else
                *to = load_before(p.b + (terms.first + k) * p.ldb + j * LANES, end);
        }
}

static void pack_a(product p, span terms, float *restrict rows)
{
    for (long i = 0; i < p.m; ++i, rows += PACKED_DEPTH)
        if (p.ta)
            for (long k = 0; k < terms.count; ++k) rows[k] = p.alpha * p.a[(terms.first + k) * p.lda + i];
        else
            for (long k = 0; k < terms.count; ++k) rows[k] = p.alpha * p.a[i * p.lda + terms.first + k];
}

static void add_packed(product p, int depth, const float *rows, const vector *panels)
{
    for (int j = 0; j < p.n; j += COLUMNS, panels += PACKED_DEPTH * VECTORS) {
        float edge[PACKED_ROWS][COLUMNS];
        int whole = j + COLUMNS <= p.n;
        multiply_panel(p.m, depth, rows, PACKED_DEPTH, panels, whole ? p.c + j : *edge, whole ? p.ldc : COLUMNS, whole);
        for (long i = 0; !whole && i < p.m; ++i)
            for (int column = j; column < p.n; ++column) p.c[i * p.ldc + column] += edge[i][column - j];
    }
}

static void multiply_ourselves(product p)
{
    float *rows = scratch(FOR_PRODUCT, (PACKED_ROWS + PACKED_WIDTH) * PACKED_DEPTH);
    vector *panels = (vector *)(rows + PACKED_ROWS * PACKED_DEPTH);
    for (long i = 0; p.beta != 1 && i < p.m; ++i)
        for (long j = 0; j < p.n; ++j) p.c[i * p.ldc + j] = p.beta ? p.beta * p.c[i * p.ldc + j] : 0;
    for (int j = 0; j < p.n; j += PACKED_WIDTH)
        for (int k = 0; k < p.k; k += PACKED_DEPTH) {
            span columns = {j, MIN(PACKED_WIDTH, p.n - j)}, terms = {k, MIN(PACKED_DEPTH, p.k - k)};
            pack_b(part_of(p, (span){0, p.m}, columns), terms, panels);
            for (int i = 0; i < p.m; i += PACKED_ROWS) {
                product block = part_of(p, (span){i, MIN(PACKED_ROWS, p.m - i)}, columns);
                pack_a(block, terms, rows);
                add_packed(block, terms.count, rows, panels);
            }
        }
}

static int uses_blas(void)
{
    static __thread int known, usable;
    if (!known) known = 1, usable = blas_is_usable();
    return usable;
}

static void multiply_on_this_thread(product p)
{
    if (p.m && p.n) (uses_blas() ? multiply_by_blas : multiply_ourselves)(p);
}

/* How many threads share the rows of an m x n result, so that each reads as little as it can. */
static int row_shares(long m, long n, int threads)
{
    int best = 1;
    for (int shares = 2; shares <= threads; ++shares)
        if (threads % shares == 0 && m / shares + n * shares / threads < m / best + n * best / threads) best = shares;
    return best;
}

static int threads_for(product p)
{
    return (double)p.m * p.n * p.k < 1e5 ? 1 : thread_count();
}

static void multiply(product p)
{
    int threads = threads_for(p), down = row_shares(p.m, p.n, threads);
    restrain_blas(+1);
    FOR_TASKS(part, threads, static)
        multiply_on_this_thread(
            part_of(p, share(p.m, 4, part % down, down), share(p.n, 16, part / down, threads / down)));
    restrain_blas(-1);
}
