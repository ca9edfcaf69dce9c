#include "darknet.h"

/* The place in the input that an output of pooling or upsampling comes from. */
static int source_of(layer l, const float *input, int index)
{
    int x = index % l.out_w, y = index / l.out_w % l.out_h, plane = index / l.out_w / l.out_h;
    if (l.type == UPSAMPLE) return (plane * l.h + y / 2) * l.w + x / 2;
    int corner = (plane * l.h + 2 * y) * l.w + 2 * x, best = corner;
    EACH(i, 4) if (input[corner + i / 2 * l.w + i % 2] > input[best]) best = corner + i / 2 * l.w + i % 2;
    return best;
}

void forward_upsample_layer(layer l, network_state state)
{
    EACH(i, l.batch * l.outputs) l.output[i] = state.input[source_of(l, state.input, i)];
}

static void route(layer l, network net, int backward)
{
    int place = 0;
    EACH(b, l.batch) EACH(s, l.source_count) {
        layer from = net.layers[l.sources[s]];
        EACH(i, from.outputs) {
            if (backward) from.delta[b * from.outputs + i] += l.delta[place++];
            else l.output[place++] = from.output[b * from.outputs + i];
        }
    }
}

void forward_other_layer(layer l, network_state state)
{
    int inputs = l.w * l.h * l.c;
    if (l.type == MAXPOOL || l.type == UPSAMPLE) forward_upsample_layer(l, state);
    if (l.type == ROUTE) route(l, state.net, 0);
    EACH(i, l.batch * l.outputs) {
        if (l.type == SHORTCUT) l.output[i] = state.input[i] + state.net.layers[l.sources[0]].output[i];
        if (l.type == COST && state.truth) l.delta[i] = state.truth[i] - state.input[i];
        if (l.type != CONNECTED) continue;
        l.output[i] = l.biases[i % l.outputs];
        EACH(j, inputs) l.output[i] += l.weights[i % l.outputs * inputs + j] * state.input[i / l.outputs * inputs + j];
    }
}

void backward_other_layer(layer l, network_state state)
{
    int inputs = l.w * l.h * l.c;
    if (l.type == ROUTE) route(l, state.net, 1);
    EACH(i, l.batch * l.outputs) {
        if (l.type == MAXPOOL || l.type == UPSAMPLE) state.delta[source_of(l, state.input, i)] += l.delta[i];
        if (l.type == SHORTCUT || l.type == COST) state.delta[i] += l.scale * l.delta[i];
        if (l.type == SHORTCUT) state.net.layers[l.sources[0]].delta[i] += l.delta[i];
        if (l.type != CONNECTED) continue;
        l.delta[i] = fmaxf(-1, fminf(l.delta[i], 1));
        l.bias_updates[i % l.outputs] += l.delta[i];
        EACH(j, inputs) {
            l.weight_updates[i % l.outputs * inputs + j] += l.delta[i] * state.input[i / l.outputs * inputs + j];
            state.delta[i / l.outputs * inputs + j] += l.delta[i] * l.weights[i % l.outputs * inputs + j];
        }
    }
}
