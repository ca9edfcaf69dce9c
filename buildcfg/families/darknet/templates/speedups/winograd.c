/* 3x3 convolutions of stride 1 by Winograd's F(4x4, 3x3), with a quarter of the multiplications.
 *
 * Each 4x4 tile of the output comes from 36 products, one for each pair of the points 0, +-1/sqrt(2),
 * +-sqrt(2) and infinity; these lose less precision than 0, +-1 and +-2. A vector holds one value from
 * each of LANES channels. Weights are transformed anew on every call, a block at a time: to keep them
 * would take four times their memory, and nothing tells us when the fork changes them. */

/* A task's DEPTH channels of weights, and its sums for MOST_TILES tiles, fit a core's second-level cache. */
enum { POINTS = 36, DEPTH = 32, MOST_TILES = 60 };
/* Added to the distance between two points' data, so that they do not all fall in one set of the cache. */
enum { SKEW = 16 };
static const float NEAR = 0.70710678f, FAR = 1.41421356f;

typedef struct {
    windows w;
    const float *image;
    product p;
    int across, tiles;
    int block; /* The tiles that one task works on. */
    float *inputs; /* [block][DEPTH channels][point][tile][channel] */
} winograd;

INLINE void transform_input(const vector *d, long from, vector *out, long to)
{
    vector d0 = d[0], d1 = d[from], d2 = d[2 * from], d3 = d[3 * from], d4 = d[4 * from], d5 = d[5 * from];
    vector near_even = d4 - 2 * d2, near_odd = d3 - 2 * d1, far_even = d4 - .5f * d2, far_odd = d3 - .5f * d1;
    out[0] = d0 - 2.5f * d2 + d4;
    out[to] = near_even + NEAR * near_odd, out[2 * to] = near_even - NEAR * near_odd;
    out[3 * to] = far_even + FAR * far_odd, out[4 * to] = far_even - FAR * far_odd;
    out[5 * to] = d1 - 2.5f * d3 + d5;
}

INLINE void transform_weights(const vector *g, long from, vector *out, long to)
{
    vector g0 = g[0], g1 = g[from], g2 = g[2 * from], near = g0 + .5f * g2, far = g0 + 2 * g2;
    out[0] = g0;
    out[to] = near + NEAR * g1, out[2 * to] = near - NEAR * g1;
    out[3 * to] = far + FAR * g1, out[4 * to] = far - FAR * g1;
    out[5 * to] = g2;
}

/* The interpolation's denominators, -1.5 and 6, are applied here, where it is cheapest. */
INLINE void transform_output(const vector *m, long from, vector *out, long to)
{
    vector near_even = (m[from] + m[2 * from]) * (-1 / 1.5f), near_odd = (m[from] - m[2 * from]) * (-NEAR / 1.5f);
    vector far_even = (m[3 * from] + m[4 * from]) * (1 / 6.f), far_odd = (m[3 * from] - m[4 * from]) * (FAR / 6);
    out[0] = m[0] + near_even + far_even;
    out[to] = near_odd + far_odd;
    out[2 * to] = .5f * near_even + 2 * far_even;
    out[3 * to] = .5f * near_odd + 2 * far_odd + m[5 * from];
}

static long input_stride(const winograd *g) { return g->block * DEPTH + SKEW; }

static float *inputs_at(const winograd *g, long block, long channel)
{
    long slab = block * PIECES(g->w.channels, DEPTH) + channel / DEPTH;
    return g->inputs + slab * POINTS * input_stride(g) + channel % DEPTH;
}

/* One row of tiles, for LANES channels. */
static void prepare_inputs(const winograd *g, int tile_row, int channel)
{
    windows w = g->w;
    long width = 4 * g->across + 2 + LANES, stride = input_stride(g) / LANES;
    vector *lines = (vector *)scratch(FOR_CONVOLUTION, 6 * width * LANES);
    for (int i = 0; i < 6; ++i) {
        vector *line = lines + i * width;
        long y = 4 * tile_row - w.y.pad + i, count = y < 0 || y >= w.y.length ? 0 : w.x.length;
        for (long x = 0; x < count; x += LANES)
            load_columns(line + w.x.pad + x, g->image + channel * pixels(w) + y * w.x.length + x, pixels(w),
                         g->image + w.channels * pixels(w));
        for (long x = 0; x < w.x.pad; ++x) line[x] = (vector){0};
        for (long x = w.x.pad + count; x < width - LANES; ++x) line[x] = (vector){0};
    }
    for (long x = 0; x < width - LANES; ++x) transform_input(lines + x, width, lines + x, width);
    for (int x = 0, tile = tile_row * g->across; x < g->across; ++x, ++tile) {
        vector *to = (vector *)(inputs_at(g, tile / g->block, channel) + tile % g->block * DEPTH);
        UNROLLED for (int i = 0; i < 6; ++i) transform_input(lines + i * width + 4 * x, 1, to + 6 * i * stride, stride);
    }
}

enum { WEIGHT_STRIDE = DEPTH * VECTORS + SKEW / LANES };

/* COLUMNS filters and up to DEPTH channels, as [point][channel][filter]. */
static void prepare_weights(product p, int filter, span channels, vector *weights)
{
    const float *end = p.a + (long)p.m * p.k;
    for (int j = 0; j < VECTORS; ++j)
        for (int channel = 0; channel < channels.count; channel += LANES) {
            const float *from = p.a + (long)(filter + j * LANES) * p.k + (channels.first + channel) * 9;
            vector kernels[9 * LANES];
            for (int i = 0; i < 9; ++i) load_columns(kernels + i * LANES, from + i * LANES, p.k, end);
            for (int c = 0; c < LANES; ++c) {
                vector half[6][3], *to = weights + (channel + c) * VECTORS + j;
                UNROLLED for (int x = 0; x < 3; ++x) transform_weights(kernels + 9 * c + x, 3, *half + x, 3);
                UNROLLED for (int y = 0; y < 6; ++y)
                    transform_weights(half[y], 1, to + 6 * y * WEIGHT_STRIDE, WEIGHT_STRIDE);
            }
        }
}

/* Adds one tile of LANES filters to the output. */
static void add_tile(const winograd *g, int tile, int filter, const vector *sums, long stride)
{
    int width = places(g->w.x), top = tile / g->across * 4, left = tile % g->across * 4;
    int rows = MIN(4, places(g->w.y) - top), columns = MIN(4, width - left), filters = MIN(LANES, g->p.m - filter);
    vector half[4][6], out[16];
    UNROLLED for (int x = 0; x < 6; ++x) transform_output(sums + x * stride, 6 * stride, *half + x, 6);
    UNROLLED for (int y = 0; y < 4; ++y) transform_output(half[y], 1, out + 4 * y, 1);
    UNROLLED for (int i = 0; i < 16; i += LANES) transpose(out + i);
    for (int y = 0; y < rows; ++y) {
        const float *from = (float *)(out + 4 * y / LANES * LANES) + 4 * y % LANES;
        float *to = g->p.c + (long)filter * g->p.n + (top + y) * width + left;
        if (columns == 4)
            for (int f = 0; f < filters; ++f, from += LANES, to += g->p.n) *(quad *)to += *(const quad *)from;
        else
            for (int f = 0; f < filters; ++f, from += LANES, to += g->p.n)
                for (int x = 0; x < columns; ++x) to[x] += from[x];
    }
}

/* One block of tiles, for COLUMNS filters. */
static void convolve_block(const winograd *g, int block, int filter)
{
    int first = block * g->block, tiles = MIN(g->block, g->tiles - first);
    long stride = tiles * VECTORS + SKEW / LANES;
    vector *weights = (vector *)scratch(FOR_CONVOLUTION, POINTS * (WEIGHT_STRIDE + stride) * LANES);
    vector *sums = weights + POINTS * WEIGHT_STRIDE;
    for (int channel = 0; channel < g->w.channels; channel += DEPTH) {
        span channels = {channel, MIN(DEPTH, g->w.channels - channel)};
        const float *inputs = inputs_at(g, block, channel);
        prepare_weights(g->p, filter, channels, weights);
        for (int point = 0; point < POINTS; ++point)
            multiply_panel(tiles, channels.count, inputs + point * input_stride(g), DEPTH,
                           weights + point * WEIGHT_STRIDE, (float *)(sums + point * stride), COLUMNS, channel > 0);
    }
    for (int j = 0; j < VECTORS && filter + j * LANES < g->p.m; ++j)
        for (int tile = 0; tile < tiles; ++tile)
            add_tile(g, first + tile, filter + j * LANES, sums + tile * VECTORS + j, stride);
}

static int suits_winograd(axis a) { return a.size == 3 && a.stride == 1 && a.dilation == 1 && a.pad <= 1; }

/* `room` is where the columns would have gone. Returns 0 if this is not the way for that convolution. */
static int convolve_by_winograd(windows w, const float *image, product p, float *room)
{
    if (!suits_winograd(w.y) || !suits_winograd(w.x) || w.channels < 8 || p.m < COLUMNS / 2) return 0;
    int down = PIECES(places(w.y), 4), across = PIECES(places(w.x), 4), tiles = down * across;
    int filter_blocks = PIECES(p.m, COLUMNS), channel_blocks = PIECES(w.channels, LANES);
    int blocks = MAX(PIECES(tiles, MOST_TILES), MIN(thread_count() / filter_blocks, tiles / ROWS));
    winograd g = {w, image, p, across, tiles, PIECES(tiles, blocks), (float *)ROUNDED_UP((uintptr_t)room, 64)};
    blocks = PIECES(tiles, g.block);
    if (inputs_at(&g, blocks, 0) - room > (long)p.k * p.n) return 0;
    FOR_TASKS(task, channel_blocks * down, static) prepare_inputs(&g, task % down, task / down * LANES);
    FOR_TASKS(task, blocks * filter_blocks, dynamic)
        convolve_block(&g, task / filter_blocks, task % filter_blocks * COLUMNS);
    return 1;
}
