/* Max pooling and average pooling. */

/* `count` is the number of taps, for an unrolled loop, or 0 for any number. */
INLINE void find_maxima(const int count, const padded_plane *p, float *out, int *indexes, int first_index)
{
    windows w = p->w;
    const float *data = p->data;
    const int *offsets = p->offsets, *pixel_offsets = p->pixel_offsets;
    integers across = (integers){LANE_NUMBERS} * w.x.stride, none = {0};
    long step = p->place_step;
    FOR_VECTORS_OF_PLACES(y, x, w) {
        const float *from = data + y * step + x;
        vector best = splat(-FLT_MAX);
        integers where = none;
#define TRY_TAP(tap) { \
        vector value = load(from + offsets[tap]); \
        integers is_better = value > best; \
        best = choose(is_better, value, best); \
        where = (integers)choose(is_better, (vector)(none + pixel_offsets[tap]), (vector)where); }
        if (count) UNROLLED for (int tap = 0; tap < count; ++tap) TRY_TAP(tap)
        else
            for (int tap = 0; tap < taps(w); ++tap) TRY_TAP(tap)
        long at = y * w.x.places + x;
        store_some(out + at, best, places(w) - at);
        if (!indexes) continue;
        int corner = first_index + (y * w.y.stride - w.y.pad) * w.x.length + x * w.x.stride - w.x.pad;
        where = (where + across + corner) | (best == -FLT_MAX);
        store_some((float *)indexes + at, (vector)where, places(w) - at);
    }
}

static void max_pool(windows w, const float *in, float *out, int *indexes, long index_step)
{
    if (!places(w)) return;
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, -FLT_MAX);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            float *to = out + channel * places(w);
            int *where = indexes ? indexes + channel * places(w) : NULL;
            copy_into(&p, in, channel);
            if (taps(w) == 4) find_maxima(4, &p, to, where, channel * index_step);
            else if (taps(w) == 9) find_maxima(9, &p, to, where, channel * index_step);
            else find_maxima(0, &p, to, where, channel * index_step);
        }
    }
}

static void max_pool_back(windows w, const float *out_gradient, const int *indexes, float *in_gradient)
{
    FOR_CHANNELS(part, w)
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            float *plane = in_gradient + channel * pixels(w);
            fill(plane, pixels(w), 0);
            for (long i = channel * places(w); i < (channel + 1) * places(w); ++i)
                if (indexes[i] >= 0) plane[indexes[i]] += out_gradient[i];
        }
}

INLINE int counted_length(axis a, long place) { return MIN(a.size, a.length + 2 * a.pad - place * a.stride); }

/* The threads' common table: a weight of 1 for each tap, then each place's area. */
static const float *averaging_table(windows w)
{
    float *table = buildcfg_scratch(FOR_ALL_THREADS, taps(w) + places(w)), *areas = table + taps(w);
    fill(table, taps(w), 1);
    for (long y = 0; y < w.y.places; ++y)
        for (long x = 0; x < w.x.places; ++x) *areas++ = counted_length(w.y, y) * counted_length(w.x, x);
    return table;
}

static int is_global(axis a) { return a.size == a.length && a.pad == 0 && a.places == 1; }

static void average_pool(windows w, const float *in, float *out)
{
    if (is_global(w.y) && is_global(w.x)) {
        sum_channels((planes){1, w.channels, pixels(w)}, in, NULL, NULL, 1.f / pixels(w), 0, out);
        return;
    }
    if (!places(w)) return;
    const float *ones = averaging_table(w), *areas = ones + taps(w);
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, 0);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            float *to = out + channel * places(w);
            copy_into(&p, in, channel);
            weigh_taps(&p, ones, to, 0);
            MAP(to, places(w), AT(to) / AT(areas));
        }
    }
}

static void average_pool_back(windows w, const float *out_gradient, float *in_gradient)
{
    if (is_global(w.y) && is_global(w.x)) {
        FOR_CHANNELS(part, w)
            for (long channel = part.first; channel < part.first + part.count; ++channel)
                fill(in_gradient + channel * pixels(w), pixels(w), out_gradient[channel] / pixels(w));
        return;
    }
    if (!places(w)) return;
    const float *ones = averaging_table(w), *areas = ones + taps(w);
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, 0);
        vector *lines = room_for_lines(w);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            vector *to = lines;
            FOR_VECTORS_OF_PLACES(y, x, w) {
                long at = y * w.x.places + x, count = w.x.places - x;
                vector share = load_some(out_gradient + channel * places(w) + at, count) / load_some(areas + at, count);
                *to++ = choose(first_lanes(count), share, (vector){0});
            }
            spread_over_taps(&p, ones, lines);
            move_out_of(&p, in_gradient + channel * pixels(w));
        }
    }
}
