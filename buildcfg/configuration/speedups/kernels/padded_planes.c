/* A copy of one plane in which a window can slide a vector at a time, for pooling and depthwise convolutions.
 *
 * The padding is filled in. With a stride, each line is dealt out into that many phases, so that one tap's
 * pixels for neighbouring places are neighbours too. */

typedef struct {
    windows w;
    float *data, padding;
    long phase_step, line_step, floats;
    long place_step; /* From one line of places to the next. */
    int *offsets; /* Of each tap, at the first place. */
    int *pixel_offsets; /* The same in the image, from the window's corner. */
    span *phases; /* The part of each that the image fills. */
} padded_plane;

INLINE int extent(axis a) { return (a.places - 1) * a.stride + (a.size - 1) * a.dilation + 1; }

/* It is in the thread's scratch memory, and all padding to begin with. */
static padded_plane make_padded_plane(windows w, float padding)
{
    axis whole_line = w.x;
    whole_line.places = PIECES(extent(w.x), w.x.stride);
    padded_plane p = {.w = w, .padding = padding, .phase_step = ROUNDED_UP(whole_line.places, LANES) + LANES};
    p.line_step = p.phase_step * w.x.stride, p.place_step = p.line_step * w.y.stride;
    p.floats = p.line_step * extent(w.y);
    p.data = buildcfg_scratch(FOR_LINES, p.floats + 2 * taps(w) + w.x.stride * sizeof(span) / sizeof(float));
    p.phases = (span *)(p.data + p.floats);
    p.offsets = (int *)(p.phases + w.x.stride), p.pixel_offsets = p.offsets + taps(w);
    for (int phase = 0; phase < w.x.stride; ++phase) p.phases[phase] = places_inside(whole_line, phase - w.x.pad);
    for (int tap = 0; tap < taps(w); ++tap) {
        int y = tap / w.x.size * w.y.dilation, x = tap % w.x.size * w.x.dilation;
        p.offsets[tap] = y * p.line_step + x % w.x.stride * p.phase_step + x / w.x.stride;
        p.pixel_offsets[tap] = y * w.x.length + x;
    }
    fill(p.data, p.floats, padding);
    return p;
}

/* The lines of the image that some window reaches. */
INLINE long lines_in_use(windows w) { return MIN(w.y.length, extent(w.y) - w.y.pad); }

static void copy_into(const padded_plane *p, const float *image, long channel)
{
    windows w = p->w;
    const float *end = image + w.channels * pixels(w);
    vector padding = splat(p->padding);
    for (int phase = 0; phase < w.x.stride; ++phase) {
        span part = p->phases[phase];
        const float *from = image + channel * pixels(w) + part.first * w.x.stride + phase - w.x.pad;
        float *to = p->data + w.y.pad * p->line_step + phase * p->phase_step + part.first;
        for (long y = lines_in_use(w), step = p->line_step; y > 0; --y, from += w.x.length, to += step) {
            gather_line(to, from, part.count, w.x.stride, end);
            store(to + part.count, padding);
        }
    }
}

/* This goes line by line, so a vector that is written may spill into the next line of the same plane. */
#define FOR_VECTORS_OF_PLACES(y, x, w) \
    for (long y = 0; y < w.y.places; ++y) \
        for (long x = 0; x < w.x.places; x += LANES)

/* `count` is the number of taps, which are then held in registers, or 0 for any number. */
INLINE void weigh_some_taps(const int count, const padded_plane *p, const float *weights, float *out, int add)
{
    windows w = p->w;
    const float *data = p->data;
    long step = p->place_step, offsets[9];
    vector factors[9];
    UNROLLED for (int tap = 0; tap < count; ++tap) {
        offsets[tap] = p->offsets[tap];
        factors[tap] = splat(weights[tap]);
    }
    FOR_VECTORS_OF_PLACES(y, x, w) {
        const float *from = data + y * step + x;
        long at = y * w.x.places + x;
        vector sum = {0};
        if (count) UNROLLED for (int tap = 0; tap < count; ++tap) sum += factors[tap] * load(from + offsets[tap]);
        else
            for (int tap = 0; tap < taps(w); ++tap) sum += weights[tap] * load(from + p->offsets[tap]);
        if (add) store_some(out + at, sum + load_some(out + at, w.x.places - x), w.x.places - x);
        else store_some(out + at, sum, places(w) - at);
    }
}

/* Each place of `out` gets, or gains, the weighted sum of its window. */
static void weigh_taps(const padded_plane *p, const float *weights, float *out, int add)
{
    if (taps(p->w) == 9) weigh_some_taps(9, p, weights, out, add);
    else weigh_some_taps(0, p, weights, out, add);
}

/* Copies a plane of places into lines of whole vectors, whose spare lanes are zero. */
static void widen_lines(windows w, const float *from, vector *to)
{
    FOR_VECTORS_OF_PLACES(y, x, w) {
        long at = y * w.x.places + x;
        *to++ = choose(first_lanes(w.x.places - x), load_some(from + at, places(w) - at), (vector){0});
    }
}

INLINE vector *room_for_lines(windows w)
{
    return (vector *)buildcfg_scratch(FOR_PACKING, w.y.places * ROUNDED_UP((long)w.x.places, LANES));
}

/* The reverse of weigh_taps: each place's value, times each weight, is added to its window. */
static void spread_over_taps(const padded_plane *p, const float *weights, const vector *lines)
{
    windows w = p->w;
    for (int tap = 0; tap < taps(w); ++tap) {
        const vector *from = lines;
        float *to = p->data + p->offsets[tap], weight = weights[tap];
        long step = p->place_step;
        FOR_VECTORS_OF_PLACES(y, x, w) *(vector *)(to + y * step + x) += weight * *from++;
    }
}

/* The reverse of copy_into, for one plane. It leaves the copy all zero. */
static void move_out_of(const padded_plane *p, float *plane)
{
    windows w = p->w;
    fill(plane, pixels(w), 0);
    for (int phase = 0; phase < w.x.stride; ++phase) {
        span part = p->phases[phase];
        const float *from = p->data + w.y.pad * p->line_step + phase * p->phase_step + part.first;
        float *to = plane + part.first * w.x.stride + phase - w.x.pad;
        for (long y = lines_in_use(w); y > 0; --y, from += p->line_step, to += w.x.length)
            if (w.x.stride == 1) MAP(to, part.count, AT(from));
            else
                for (long x = 0; x < part.count; ++x) to[x * w.x.stride] = from[x];
    }
    fill(p->data, p->floats, 0);
}

#define FOR_CHANNELS(part, w) \
    FOR_SHARES(part, w.channels, 1, buildcfg_threads_for((double)w.channels * places(w) * taps(w)))
