/* The gradient of a 3x3 convolution's weights, by Winograd's method in reverse.
 *
 * The inputs are transformed as in the forward pass. The output's gradient goes backwards through the output's
 * transform, and the products go backwards through the weights'. Each takes the layout of what it replaces. */

INLINE void transform_output_back(const vector *y, long from, vector *out, long to)
{
    vector y0 = y[0], y1 = y[from], y2 = y[2 * from], y3 = y[3 * from];
    vector near_even = (y0 + .5f * y2) * (-1 / 1.5f), near_odd = (y1 + .5f * y3) * (-NEAR / 1.5f);
    vector far_even = (y0 + 2 * y2) * (1 / 6.f), far_odd = (y1 + 2 * y3) * (FAR / 6);
    out[0] = y0;
    out[to] = near_even + near_odd, out[2 * to] = near_even - near_odd;
    out[3 * to] = far_even + far_odd, out[4 * to] = far_even - far_odd;
    out[5 * to] = y3;
}

INLINE void transform_weights_back(const vector *u, long from, vector *out, long to)
{
    vector near = u[from] + u[2 * from], far = u[3 * from] + u[4 * from];
    out[0] = u[0] + near + far;
    out[to] = NEAR * (u[from] - u[2 * from]) + FAR * (u[3 * from] - u[4 * from]);
    out[2 * to] = .5f * near + 2 * far + u[5 * from];
}

/* Transforms one block of the output's gradient, for COLUMNS filters. */
static void prepare_gradients(const winograd *g, const float *gradient, int block, int filter, float *sums)
{
    enum { WIDTH = 4 * LONGEST_RUN };
    windows w = g->w;
    span squares = squares_of(g, block);
    long step = sum_step(g) / LANES;
    for (int j = 0; j < VECTORS; ++j)
        for (int done = 0; done < squares.count;) {
            run r = run_from(g, squares.first + done, squares.first + squares.count);
            vector lines[6][WIDTH];
            for (int i = 0; i < 4; ++i) {
                long filled = r.y + i < w.y.places ? MIN(4 * r.count, w.x.places - r.x) : 0;
                const float *from = gradient + (filter + j * LANES) * places(w) + (long)(r.y + i) * w.x.places + r.x;
                read_line(lines[i], filled, from, places(w), gradient + g->filters * places(w));
                for (long x = filled; x < 4 * r.count; ++x) lines[i][x] = (vector){0};
            }
            for (int x = 0; x < 4 * r.count; ++x) transform_output_back(*lines + x, WIDTH, *lines + x, WIDTH);
            for (int x = 0; x < r.count; ++x, ++done)
                for (int i = 0; i < 6; ++i)
                    transform_output_back(lines[i] + 4 * x, 1,
                                          (vector *)sums + 6 * i * step + done * VECTORS + j, step);
        }
}

/* Adds one block's share to the gradient of COLUMNS filters, for the slice of channels that starts at `first`. */
static void add_slice(const winograd *g, int block, int filter, int first, const float *inputs, const float *sums,
                      float *products, float *weight_gradient)
{
    int channels = MIN(g->depth, g->w.channels - first);
    long step = weight_step(g) / LANES, size = 9L * g->w.channels;
    inputs += first / g->depth * POINTS * input_step(g);
    for (int point = 0; point < POINTS; ++point, inputs += input_step(g), sums += sum_step(g)) {
        tile t = {.a = inputs, .lda = g->depth, .b = (const vector *)sums,
                  .c = products + point * weight_step(g), .ldc = COLUMNS, .depth = squares_of(g, block).count};
        multiply_transposed_panel(t, channels);
    }
    for (int j = 0; j < VECTORS && filter < g->filters; ++j, filter += LANES) {
        vector kernels[9 * SLICE_DEPTH];
        for (int channel = 0; channel < channels; ++channel) {
            const vector *from = (const vector *)products + channel * VECTORS + j;
            vector half[3][6];
            UNROLLED for (int x = 0; x < 6; ++x) transform_weights_back(from + x * step, 6 * step, *half + x, 6);
            UNROLLED for (int y = 0; y < 3; ++y) transform_weights_back(half[y], 1, kernels + 9 * channel + 3 * y, 1);
        }
        write_line(kernels, 9 * channels, MIN(LANES, g->filters - filter),
                   weight_gradient + filter * size + 9 * first, size, 1);
    }
}

static void add_gradient_by_winograd(windows w, int filters, const float *image, const float *gradient,
                                     float *weight_gradient)
{
    winograd g = {.w = w, .image = image, .filters = filters};
    int threads = plan_squares(&g), blocks = PIECES(g.squares, MOST_SQUARES);
    const float *inputs = prepare_all_inputs(&g, &blocks, threads);
    /* All blocks add to the same weights, so it is the channels that are shared if there are too few filters. */
    int filter_blocks = PIECES(filters, COLUMNS);
    int parts = MIN(PIECES(threads, filter_blocks), PIECES(w.channels, g.depth));
    FOR_TASKS(task, filter_blocks * parts, threads) {
        int filter = task / parts * COLUMNS;
        span channels = buildcfg_share(w.channels, g.depth, task % parts, parts);
        float *products = buildcfg_scratch(FOR_PACKING, POINTS * (weight_step(&g) + sum_step(&g)));
        float *sums = products + POINTS * weight_step(&g);
        for (int block = 0; block < blocks; ++block) {
            prepare_gradients(&g, gradient, block, filter, sums);
            for (int first = channels.first; first < channels.first + channels.count; first += g.depth)
                add_slice(&g, block, filter, first, inputs + block * block_floats(&g), sums, products, weight_gradient);
        }
    }
}
