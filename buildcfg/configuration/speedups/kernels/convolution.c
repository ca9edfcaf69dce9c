/* Convolutions and their gradients, each by the method that suits its shape. */

static int is_one_pixel(axis a) { return a.size == 1 && a.stride == 1 && a.pad == 0 && a.places == a.length; }

/* Tells whether the image is its own matrix of columns. */
static int is_pointwise(windows w) { return is_one_pixel(w.y) && is_one_pixel(w.x); }

/* One group's windows, filters, and weights for each filter. */
typedef struct { windows w; int filters, terms; } group;

static group group_of(convolution c)
{
    c.input.channels /= c.groups;
    return (group){c.input, c.filters / c.groups, c.input.channels * taps(c.input)};
}

static void convolve(convolution c, const float *image, const float *weights, float *output, int add)
{
    group g = group_of(c);
    int count = places(g.w);
    product p = {0, 0, g.filters, count, g.terms, 1, weights, g.terms, image, count, add != 0, output, count};
    if (!count || !g.filters) return;
    if (is_depthwise(c))
        convolve_depthwise(c, image, weights, output, add);
    else if (is_for_winograd(g.w, g.filters))
        for (long i = 0; i < c.groups; ++i)
            convolve_by_winograd((winograd){
                g.w, image + i * g.w.channels * pixels(g.w), weights + i * g.filters * g.terms,
                output + i * g.filters * count, g.filters, add, .is_back = 0});
    else if (is_pointwise(g.w) && c.groups == 1)
        multiply(p);
    else
        multiply_groups((job){p, c.groups, is_pointwise(g.w) ? NULL : &g.w});
}

/* The gradients need real columns. These are made for so many lines at a time, so that they stay in the cache. */
static long lines_at_once(group g)
{
    enum { FLOATS = 1 << 20 };
    long fitting = FLOATS / ((long)g.terms * g.w.x.places), enough_for_a_block = PIECES(BLOCK_DEPTH, g.w.x.places);
    return PIECES(g.w.y.places, PIECES(g.w.y.places, MAX(fitting, enough_for_a_block)));
}

/* With a stride of 1, the image's gradient is a convolution of the output's, with these windows. */
static axis reversed(axis a) { return (axis){a.places, a.size, a.size - 1 - a.pad, 1, 1, a.length}; }

static void convolve_group_back(group g, const float *output_gradient, const float *weights, float *image_gradient)
{
    int count = places(g.w);
    product p = {1, 0, g.terms, count, g.filters, 1, weights, g.terms,
                 output_gradient, count, 0, image_gradient, count};
    if (is_pointwise(g.w)) {
        multiply(p);
        return;
    }
    windows back = {g.filters, reversed(g.w.y), reversed(g.w.x)};
    if (count && suits_winograd(g.w.y) && suits_winograd(g.w.x) && is_for_winograd(back, g.w.channels)) {
        convolve_by_winograd((winograd){back, output_gradient, weights, image_gradient, g.w.channels, .is_back = 1});
        return;
    }
    mix(g.w.channels * pixels(g.w), 0, NULL, 0, NULL, image_gradient);
    if (!count) return;
    for (long y = 0, step = lines_at_once(g); y < g.w.y.places; y += step) {
        span lines = {y, MIN(step, g.w.y.places - y)};
        p.n = p.ldc = lines.count * g.w.x.places;
        p.b = output_gradient + y * g.w.x.places, p.c = buildcfg_scratch(FOR_ALL_THREADS, (long)p.m * p.n);
        multiply(p);
        add_lines_back(g.w, lines, p.c, image_gradient);
    }
}

static void convolve_back(convolution c, const float *output_gradient, const float *weights, float *image_gradient)
{
    group g = group_of(c);
    if (is_depthwise(c) && places(g.w))
        convolve_depthwise_back(c, output_gradient, weights, image_gradient);
    else
        for (long i = 0; i < c.groups; ++i)
            convolve_group_back(g, output_gradient + i * g.filters * places(g.w), weights + i * g.filters * g.terms,
                                image_gradient + i * g.w.channels * pixels(g.w));
}

static void add_group_gradient(group g, const float *image, const float *output_gradient, float *weight_gradient)
{
    int count = places(g.w);
    product p = {0, 1, g.filters, g.terms, count, 1, output_gradient, count, image, count, 1, weight_gradient, g.terms};
    if (is_pointwise(g.w)) {
        multiply(p);
        return;
    }
    if (is_for_winograd(g.w, g.filters)) {
        add_gradient_by_winograd(g.w, g.filters, image, output_gradient, weight_gradient);
        return;
    }
    for (long first = 0, step = lines_at_once(g) * g.w.x.places; first < count; first += step) {
        span some = {first, MIN(step, count - first)};
        p.k = some.count, p.ldb = p.k + LANES;
        float *columns = buildcfg_scratch(FOR_ALL_THREADS, (long)p.n * p.ldb);
        FOR_SHARES(rows, p.n, 1, buildcfg_threads_for((double)p.n * p.k))
            for (long row = rows.first, end = row + rows.count; row < end; row += 8 * taps(g.w))
                make_excerpt((excerpt){g.w, {row, MIN(8 * taps(g.w), end - row)}, some}, image,
                             columns + row * p.ldb, p.ldb);
        p.a = output_gradient + first, p.b = columns;
        multiply(p);
    }
}

static void add_weight_gradient(convolution c, const float *image, const float *output_gradient, float *weight_gradient)
{
    group g = group_of(c);
    if (!places(g.w)) return;
    if (is_depthwise(c))
        add_depthwise_gradient(c, image, output_gradient, weight_gradient);
    else
        for (long i = 0; i < c.groups; ++i)
            add_group_gradient(g, image + i * g.w.channels * pixels(g.w), output_gradient + i * g.filters * places(g.w),
                               weight_gradient + i * g.filters * g.terms);
}
