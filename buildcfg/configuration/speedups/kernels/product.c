/* Matrix products. A block of b is packed, and stays in a core's second-level cache while the rows of a pass
 * by. b can also be an image's windows, whose columns are then never made in full. */

enum { BLOCK_DEPTH = 384, BLOCK_FLOATS = BLOCK_DEPTH * ROUNDED_UP(144, COLUMNS), WIDEST_BLOCK = 1024 };

/* `groups` products, whose matrices follow one another. */
typedef struct {
    product p;
    int groups;
    const windows *w; /* If b is an image, with one group's channels. */
} job;

/* Lays a block out as panels of COLUMNS columns, `depth` rows each. Lanes beyond `width` are never stored. */
static void pack_rows(vector *panels, long depth, const float *from, long stride, long rows, long width)
{
    for (long k = 0; k < rows; ++k, from += stride, panels += VECTORS) {
        vector *to = panels;
        long j = 0;
        for (; j + COLUMNS <= width; j += COLUMNS, to += depth * VECTORS)
            UNROLLED for (int v = 0; v < VECTORS; ++v) to[v] = load(from + j + v * LANES);
        for (; j < width; j += LANES) *to++ = load_some(from + j, width - j);
    }
}

static void pack_b(const job *j, product p, span terms, span columns, long depth, vector *panels)
{
    if (j->w) {
        enum { AT_ONCE = 36 };
        long step = ROUNDED_UP(columns.count, LANES) + LANES;
        float *lines = buildcfg_scratch(FOR_LINES, AT_ONCE * (WIDEST_BLOCK + LANES));
        for (long k = 0; k < terms.count; k += AT_ONCE) {
            span rows = {terms.first + k, MIN(AT_ONCE, terms.count - k)};
            make_excerpt((excerpt){*j->w, rows, columns}, p.b, lines, step);
            pack_rows(panels + k * VECTORS, depth, lines, step, rows.count, columns.count);
        }
    } else if (p.tb) {
        const float *end = p.b + (p.n - 1L) * p.ldb + p.k;
        for (long v = 0; v * LANES < columns.count; ++v)
            for (long k = 0; k < terms.count; k += LANES)
                load_columns(panels + (v / VECTORS * depth + k) * VECTORS + v % VECTORS, VECTORS,
                             p.b + (columns.first + v * LANES) * p.ldb + terms.first + k, p.ldb, end);
    } else
        pack_rows(panels, depth, p.b + terms.first * p.ldb + columns.first, p.ldb, terms.count, columns.count);
}

/* a is read where it lies, unless it is transposed or scaled. Then PACKED_ROWS of its rows are copied. */
enum { PACKED_ROWS = 48, PACKED_STEP = BLOCK_DEPTH + 16 };

static void pack_a(product p, span rows, span terms, float *to)
{
    if (p.ta) {
        const float *end = p.a + (p.k - 1L) * p.lda + p.m;
        for (long k = 0; k < terms.count; k += LANES)
            for (long i = 0; i < rows.count; i += LANES)
                load_columns((vector *)(to + i * PACKED_STEP + k), PACKED_STEP / LANES,
                             p.a + (terms.first + k) * p.lda + rows.first + i, p.lda, end);
    }
    for (long i = 0; p.alpha != 1 && i < rows.count; ++i, to += PACKED_STEP)
        mix_some(terms.count, p.alpha, p.ta ? to : p.a + (rows.first + i) * p.lda + terms.first, 0, NULL, to);
}

/* `t` is the first tile of some rows, and its b the first of the panels. The first three tiles of each strip of
 * rows fetch the next strip. */
static void multiply_panels(tile t, long rows, long columns, long panel_step)
{
    for (int now; rows; rows -= now, t.a += now * t.lda, t.c += now * t.ldc) {
        now = rows_at_once(rows);
        tile next = t;
        for (long j = 0, ahead = 0; j < columns; j += COLUMNS, next.b += panel_step, next.c += COLUMNS) {
            int width = MIN(COLUMNS, columns - j);
            next.ahead = t.a + (now + ahead) * t.lda;
            /* Rows need not be aligned, and the cache line in which the next tile starts is this one's last. */
            next.next_c = (j + COLUMNS < columns ? next.c + COLUMNS : t.c + now * t.ldc) + LINE_FLOATS - 1;
            ahead = MIN(ahead + 2, ROWS - 2);
            if (width % LANES) multiply_edge(now, width, next);
            else multiply_whole_vectors(now, width / LANES, &next);
        }
    }
}

static void multiply_block(const job *j, int group, span rows, span columns)
{
    product p = j->p;
    p.a += (long)group * p.m * p.lda, p.c += (long)group * p.m * p.ldc;
    p.b += group * (j->w ? j->w->channels * pixels(*j->w) : (long)p.k * p.ldb);
    float *packed_rows = buildcfg_scratch(FOR_PACKING, PACKED_ROWS * PACKED_STEP + BLOCK_FLOATS);
    vector *panels = (vector *)(packed_rows + PACKED_ROWS * PACKED_STEP);
    int is_a_packed = p.ta || p.alpha != 1, slices = PIECES(p.k, BLOCK_DEPTH);
    for (int slice = 0; slice < slices; ++slice) {
        span terms = buildcfg_share(p.k, 16, slice, slices);
        long depth = ROUNDED_UP(terms.count, LANES), step = is_a_packed ? PACKED_ROWS : rows.count;
        pack_b(j, p, terms, columns, depth, panels);
        for (long i = rows.first; i < rows.first + rows.count; i += step) {
            span now = {i, MIN(step, rows.first + rows.count - i)};
            tile t = {.a = p.a + i * p.lda + terms.first, .lda = p.lda, .b = panels,
                      .c = p.c + i * p.ldc + columns.first, .ldc = p.ldc, .depth = terms.count,
                      .add = slice || p.beta != 0};
            if (is_a_packed) pack_a(p, now, terms, packed_rows), t.a = packed_rows, t.lda = PACKED_STEP;
            multiply_panels(t, now.count, columns.count, depth * VECTORS);
        }
    }
}

/* Among how many of the threads the rows are shared; the columns are shared among the rest.
 *
 * Rows are preferred, since they are the channels, by which the layers before and after are shared too. Data then
 * stay in one core's cache. But each of these threads packs the same b, which is not worth it for few rows. */
static int row_shares(const job *j, int threads)
{
    int fewest_rows = j->w ? 64 : 32, best = 1;
    for (int shares = 2; shares <= threads; ++shares) {
        int has_few_columns = j->p.n / (threads / best) < COLUMNS;
        if (threads % shares == 0 && (j->p.m / shares >= fewest_rows || has_few_columns)) best = shares;
    }
    return best;
}

/* beta is 0 or 1. */
static void multiply_groups(job j)
{
    product p = j.p;
    int threads = buildcfg_threads_for((double)j.groups * p.m * p.n * (p.k + 8) / 8);
    int for_each_group = j.groups % threads == 0 || j.groups > 4 * threads ? 1 : threads;
    int down = row_shares(&j, for_each_group), across = for_each_group / down;
    int depth = MIN(ROUNDED_UP(p.k, 16), BLOCK_DEPTH);
    int width = MIN(BLOCK_FLOATS / depth, WIDEST_BLOCK) / COLUMNS * COLUMNS;
    int blocks = ROUNDED_UP(PIECES(p.n, width), across);
    FOR_TASKS(task, j.groups * down * blocks, threads) {
        span rows = buildcfg_share(p.m, 4, task / blocks % down, down);
        span columns = buildcfg_share(p.n, COLUMNS, task % blocks, blocks);
        if (rows.count && columns.count) multiply_block(&j, task / blocks / down, rows, columns);
    }
}

/* For a transposed b and few rows of a, as in a fully connected layer. Reading b once is then all the work. */
static void multiply_by_dot_products(product p)
{
    enum { AT_ONCE = 4 };
    FOR_SHARES(part, p.n, 16, buildcfg_threads_for((double)p.m * p.n * p.k))
        for (long j = part.first, last = j + part.count - 1; j <= last; j += AT_ONCE)
            for (long i = 0; i < p.m; ++i) {
                const float *a = p.a + i * p.lda, *b[AT_ONCE];
                vector sums[AT_ONCE];
                UNROLLED for (int r = 0; r < AT_ONCE; ++r) b[r] = p.b + MIN(j + r, last) * p.ldb, sums[r] = (vector){0};
                long k = 0;
                for (; k + LANES <= p.k; k += LANES)
                    UNROLLED for (int r = 0; r < AT_ONCE; ++r) sums[r] += load(a + k) * load(b[r] + k);
                float totals[AT_ONCE], *c = p.c + i * p.ldc + j;
                UNROLLED for (int r = 0; r < AT_ONCE; ++r) totals[r] = sum_of_lanes(sums[r]);
                for (int r = 0; r < AT_ONCE && j + r <= last; ++r) {
                    for (long rest = k; rest < p.k; ++rest) totals[r] += a[rest] * b[r][rest];
                    c[r] = p.alpha * totals[r] + (p.beta ? c[r] : 0);
                }
            }
}

static void multiply(product p)
{
    if (p.m <= 0 || p.n <= 0) return;
    /* A matrix times a column is the column's transpose times the matrix's, which fills the vectors. */
    if (p.n == 1 && p.ldc == 1 && (p.tb || p.ldb == 1))
        p = (product){0, !p.ta, 1, p.m, p.k, p.alpha, p.b, p.k, p.a, p.lda, p.beta, p.c, p.m};
    int has_terms = p.k > 0 && p.alpha != 0;
    if (p.beta != 1 && (p.beta != 0 || !has_terms)) {
        FOR_SHARES(part, p.m, 1, buildcfg_threads_for((double)p.m * p.n))
            for (long i = part.first; i < part.first + part.count; ++i) {
                float *row = p.c + i * p.ldc;
                if (p.beta) mix_some(p.n, p.beta, row, 0, NULL, row);
                else fill(row, p.n, 0);
            }
        p.beta = 1;
    }
    if (!has_terms) return;
    if (!p.ta && p.tb && p.m < 4) multiply_by_dot_products(p);
    else multiply_groups((job){p, 1, NULL});
}
