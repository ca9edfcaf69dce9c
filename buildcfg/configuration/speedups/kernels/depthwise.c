/* Convolutions in which each filter reads one channel. As matrix products they would be all overhead. */

static int is_depthwise(convolution c) { return c.groups == c.input.channels && c.filters < 4 * c.groups; }

/* Runs the next statement for each filter that reads the channel. */
#define FOR_FILTERS_OF(filter, channel, c) \
    for (long each_ = c.filters / c.groups, filter = channel * each_; filter < (channel + 1) * each_; ++filter)

static void convolve_depthwise(convolution c, const float *image, const float *weights, float *output, int add)
{
    windows w = c.input;
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, 0);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            copy_into(&p, image, channel);
            FOR_FILTERS_OF(filter, channel, c)
                weigh_taps(&p, weights + filter * taps(w), output + filter * places(w), add);
        }
    }
}

static void convolve_depthwise_back(convolution c, const float *output_gradient, const float *weights,
                                    float *image_gradient)
{
    windows w = c.input;
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, 0);
        vector *lines = room_for_lines(w);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            FOR_FILTERS_OF(filter, channel, c) {
                widen_lines(w, output_gradient + filter * places(w), lines);
                spread_over_taps(&p, weights + filter * taps(w), lines);
            }
            move_out_of(&p, image_gradient + channel * pixels(w));
        }
    }
}

static void add_depthwise_gradient(convolution c, const float *image, const float *output_gradient,
                                   float *weight_gradient)
{
    windows w = c.input;
    FOR_CHANNELS(part, w) {
        padded_plane p = make_padded_plane(w, 0);
        vector *lines = room_for_lines(w);
        for (long channel = part.first; channel < part.first + part.count; ++channel) {
            copy_into(&p, image, channel);
            FOR_FILTERS_OF(filter, channel, c) {
                widen_lines(w, output_gradient + filter * places(w), lines);
                for (int tap = 0; tap < taps(w); ++tap) {
                    const vector *gradient = lines;
                    const float *from = p.data + p.offsets[tap];
                    vector sums = {0};
                    for (long y = 0; y < w.y.places; ++y, from += p.place_step) {
                        vector line_sums = {0};
                        for (long x = 0; x < w.x.places; x += LANES) line_sums += *gradient++ * load(from + x);
                        sums += line_sums;
                    }
                    weight_gradient[filter * taps(w) + tap] += sum_of_lanes(sums);
                }
            }
        }
    }
}
