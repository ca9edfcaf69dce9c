/* 3x3 convolutions of stride 1 by Winograd's F(4x4, 3x3), with a quarter of the multiplications.
 *
 * Each 4x4 square of the output comes from 36 products, one for each pair of the points 0, +-1/sqrt(2),
 * +-sqrt(2) and infinity; these lose less precision than 0, +-1 and +-2. A vector holds one value from
 * each of LANES channels. Weights are transformed anew on every call: to keep them would take four times
 * their memory, and nothing tells us when the fork changes them. */

enum { POINTS = 36 };
/* Added to the distance between two points' data, so that they do not all fall in one set of the cache. */
enum { SKEW = 16 };
static const float NEAR = 0.70710678f, FAR = 1.41421356f;

typedef struct {
    windows w;
    const float *image, *weights;
    float *output;
    int filters, add;
    /* The weights are those of the forward pass that this one takes back: filters and channels change places,
     * and each kernel is turned half round. */
    int is_back;
    int across, squares;
    int block; /* The squares that a task works on. */
    int depth; /* The channels that are multiplied at a time, a multiple of LANES. */
} winograd;

/* Transformed inputs are [slice of `depth` channels][point][square of a block][channel], transformed weights
 * [point][channel][COLUMNS filters], and sums [point][square][COLUMNS filters]. These give a point's floats. */
INLINE long input_step(const winograd *g) { return g->block * g->depth + SKEW; }
INLINE long weight_step(const winograd *g) { return g->depth * COLUMNS + SKEW; }
INLINE long sum_step(const winograd *g) { return g->block * COLUMNS + SKEW; }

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

/* Squares that stand side by side: the pixel at which the first starts, and how many there are. */
enum { LONGEST_RUN = 16 };
typedef struct { int y, x, count; } run;

static run run_from(const winograd *g, int square, int end)
{
    int column = square % g->across;
    return (run){square / g->across * 4, column * 4, MIN(MIN(g->across - column, end - square), LONGEST_RUN)};
}

static span squares_of(const winograd *g, int block)
{
    return (span){block * g->block, MIN(g->block, g->squares - block * g->block)};
}

/* Transforms LANES channels of one block. */
static void prepare_inputs(const winograd *g, int block, int channel, float *inputs)
{
    enum { WIDTH = 4 * LONGEST_RUN + 2 + LANES };
    windows w = g->w;
    span squares = squares_of(g, block);
    const float *plane = g->image + channel * pixels(w), *end = g->image + w.channels * pixels(w);
    long step = input_step(g) / LANES;
    float *to = inputs + channel / g->depth * POINTS * input_step(g) + channel % g->depth;
    for (int done = 0; done < squares.count;) {
        run r = run_from(g, squares.first + done, squares.first + squares.count);
        vector lines[6][WIDTH];
        int width = 4 * r.count + 2, left = r.x - w.x.pad, before = MAX(-left, 0);
        for (int i = 0; i < 6; ++i) {
            long y = r.y - w.y.pad + i, filled = y < 0 || y >= w.y.length ? 0 : MIN(width, w.x.length - left);
            read_line(lines[i] + before, filled - before, plane + y * w.x.length + left + before, pixels(w), end);
            for (long x = 0; x < before; ++x) lines[i][x] = (vector){0};
            for (long x = filled; x < width; ++x) lines[i][x] = (vector){0};
        }
        for (int x = 0; x < width; ++x) transform_input(*lines + x, WIDTH, *lines + x, WIDTH);
        for (int x = 0; x < r.count; ++x, ++done, to += g->depth)
            for (int i = 0; i < 6; ++i) transform_input(lines[i] + 4 * x, 1, (vector *)to + 6 * i * step, step);
    }
}

/* Reads the 3x3 kernels of LANES channels, as vectors of LANES filters. */
static void load_kernels(const winograd *g, long filter, long channel, vector kernels[9 * LANES])
{
    long size = 9L * g->w.channels;
    const float *end = g->weights + g->filters * size;
    if (!g->is_back) read_line(kernels, 9 * LANES, g->weights + filter * size + channel * 9, size, end);
    for (int i = 0; i < LANES && g->is_back; ++i) {
        vector taps[ROUNDED_UP(9, LANES)];
        read_line(taps, 9, g->weights + ((channel + i) * g->filters + filter) * 9, 9, end);
        UNROLLED for (int tap = 0; tap < 9; ++tap) kernels[9 * i + tap] = taps[8 - tap];
    }
}

/* Transforms COLUMNS filters, for the slice of channels that starts at `first`. */
static void prepare_weights(const winograd *g, int filter, int first, float *weights)
{
    long step = weight_step(g) / LANES;
    for (int channel = 0; channel < MIN(g->depth, g->w.channels - first); channel += LANES) {
        vector kernels[VECTORS][9 * LANES];
        for (int j = 0; j < VECTORS; ++j) load_kernels(g, filter + j * LANES, first + channel, kernels[j]);
        for (int i = 0; i < LANES * VECTORS; ++i) {
            vector half[6][3], *kernel = kernels[i % VECTORS] + i / VECTORS * 9;
            vector *to = (vector *)weights + channel * VECTORS + i;
            UNROLLED for (int x = 0; x < 3; ++x) transform_weights(kernel + x, 3, *half + x, 3);
            UNROLLED for (int y = 0; y < 6; ++y) transform_weights(half[y], 1, to + 6 * y * step, step);
        }
    }
}

/* Weights come from memory, so each point fetches a part of the next slice's: one cache line of every other filter. */
INLINE void fetch_kernels(const winograd *g, const float *kernels, int point)
{
    kernels += (point / 2 + 1) * LINE_FLOATS - 1;
    for (long filter = point % 2; filter < COLUMNS; filter += 2)
        __builtin_prefetch(kernels + filter * 9 * g->w.channels, 0, 2);
}

/* Multiplies a block's slice of channels, which starts at `first`, by COLUMNS filters. */
static void multiply_points(const winograd *g, int block, int first, const float *inputs, const float *weights,
                            float *sums, const float *next_kernels)
{
    int squares = squares_of(g, block).count;
    inputs += first / g->depth * POINTS * input_step(g);
    for (int point = 0; point < POINTS; ++point) {
        if (next_kernels) fetch_kernels(g, next_kernels, point);
        tile t = {.a = inputs + point * input_step(g), .lda = g->depth,
                  .b = (const vector *)(weights + point * weight_step(g)),
                  .c = sums + point * sum_step(g), .ldc = COLUMNS,
                  .depth = MIN(g->depth, g->w.channels - first), .add = first > 0};
        multiply_panel(t, squares);
    }
}

/* Turns a block's sums for COLUMNS filters into output. */
static void write_outputs(const winograd *g, int block, int first_filter, const float *sums)
{
    enum { WIDTH = 4 * LONGEST_RUN };
    span squares = squares_of(g, block);
    long step = sum_step(g) / LANES;
    for (int j = 0, filter = first_filter; j < VECTORS && filter < g->filters; ++j, filter += LANES)
        for (int done = 0; done < squares.count;) {
            run r = run_from(g, squares.first + done, squares.first + squares.count);
            vector lines[4][WIDTH];
            for (int x = 0; x < r.count; ++x, ++done) {
                const vector *from = (const vector *)sums + done * VECTORS + j;
                vector half[4][6];
                UNROLLED for (int i = 0; i < 6; ++i) transform_output(from + i * step, 6 * step, *half + i, 6);
                UNROLLED for (int y = 0; y < 4; ++y) transform_output(half[y], 1, lines[y] + 4 * x, 1);
            }
            float *to = g->output + filter * places(g->w) + (long)r.y * g->w.x.places + r.x;
            for (int y = 0; y < MIN(4, g->w.y.places - r.y); ++y, to += g->w.x.places)
                write_line(lines[y], MIN(4 * r.count, g->w.x.places - r.x), MIN(LANES, g->filters - filter), to,
                           places(g->w), g->add);
        }
}

/* For a large image with few weights. These are transformed first, and each task takes a block from the image to
 * the output. Its inputs stay in the second-level cache. */
static void convolve_block_by_block(winograd g, int threads)
{
    enum { INPUT_FLOATS = 56 * 1024 };
    g.depth = ROUNDED_UP(g.w.channels, LANES);
    g.block = MIN(MAX(INPUT_FLOATS / (POINTS * g.depth) / ROWS, 2), 4) * ROWS;
    int filter_blocks = PIECES(g.filters, COLUMNS);
    long weight_floats = POINTS * weight_step(&g);
    float *weights = buildcfg_scratch(FOR_ALL_THREADS, filter_blocks * weight_floats);
    FOR_TASKS(task, filter_blocks, threads) prepare_weights(&g, task * COLUMNS, 0, weights + task * weight_floats);
    FOR_TASKS(block, PIECES(g.squares, g.block), threads) {
        float *inputs = buildcfg_scratch(FOR_PACKING, POINTS * (input_step(&g) + sum_step(&g)));
        float *sums = inputs + POINTS * input_step(&g);
        for (int channel = 0; channel < g.w.channels; channel += LANES) prepare_inputs(&g, block, channel, inputs);
        for (int i = 0; i < filter_blocks; ++i) {
            multiply_points(&g, block, 0, inputs, weights + i * weight_floats, sums, NULL);
            write_outputs(&g, block, i * COLUMNS, sums);
        }
    }
}

/* A slice of transformed weights, and the sums of this many squares, fit a core's second-level cache. */
enum { SLICE_DEPTH = 32, MOST_SQUARES = 60 };

INLINE long block_floats(const winograd *g) { return PIECES(g->w.channels, g->depth) * POINTS * input_step(g); }

/* Transforms the whole image, in about so many blocks. Sets their size and exact number. */
static const float *prepare_all_inputs(winograd *g, int *blocks, int threads)
{
    g->depth = SLICE_DEPTH, g->block = PIECES(g->squares, *blocks);
    int count = *blocks = PIECES(g->squares, g->block);
    float *inputs = buildcfg_scratch(FOR_ALL_THREADS, count * block_floats(g));
    FOR_TASKS(task, PIECES(g->w.channels, LANES) * count, threads)
        prepare_inputs(g, task % count, task / count * LANES, inputs + task % count * block_floats(g));
    return inputs;
}

/* For a small image with many weights. The image is transformed first, and each task takes COLUMNS filters. */
static void convolve_filter_by_filter(winograd g, int threads)
{
    int filter_blocks = PIECES(g.filters, COLUMNS);
    int blocks = MAX(PIECES(g.squares, MOST_SQUARES), MIN(threads / filter_blocks, g.squares / ROWS));
    const float *inputs = prepare_all_inputs(&g, &blocks, threads);
    FOR_TASKS(task, blocks * filter_blocks, threads) {
        int block = task % blocks, filter = task / blocks * COLUMNS;
        float *weights = buildcfg_scratch(FOR_PACKING, POINTS * (weight_step(&g) + sum_step(&g)));
        float *sums = weights + POINTS * weight_step(&g);
        for (int channel = 0; channel < g.w.channels; channel += g.depth) {
            prepare_weights(&g, filter, channel, weights);
            const float *next = g.is_back ? NULL : g.weights + ((long)filter * g.w.channels + channel + g.depth) * 9;
            multiply_points(&g, block, channel, inputs + block * block_floats(&g), weights, sums, next);
        }
        write_outputs(&g, block, filter, sums);
    }
}

static int suits_winograd(axis a) { return a.size == 3 && a.stride == 1 && a.dilation == 1 && a.pad <= 2; }

/* For one group. */
static int is_for_winograd(windows w, int filters)
{
    return suits_winograd(w.y) && suits_winograd(w.x) && w.channels >= 8 && filters >= 16 && places(w) >= 16;
}

/* Counts the squares, and returns how many threads they are worth. */
static int plan_squares(winograd *g)
{
    g->across = PIECES(g->w.x.places, 4), g->squares = PIECES(g->w.y.places, 4) * g->across;
    return buildcfg_threads_for((double)places(g->w) * g->w.channels * g->filters);
}

/* Only the members of `g` up to `is_back` are given. */
static void convolve_by_winograd(winograd g)
{
    int threads = plan_squares(&g), has_few_weights = g.w.channels <= 64 && g.filters <= 256;
    if (has_few_weights && g.squares >= 128) convolve_block_by_block(g, threads);
    else convolve_filter_by_filter(g, threads);
}
