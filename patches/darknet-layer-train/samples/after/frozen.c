void forward_network(network net, network_state state)
{
    for (int i = 0; i < net.n; ++i) {
        layer l = net.layers[i];
        if (l.delta && state.train && l.train) clear(l.delta);
    }
}

network parse_network_cfg(char *name)
{
    for (count = 0; count < net.n; ++count) {
        params.train = 1;
        if (count < last_stop_backward) params.train = 0;
        layer l = parse_layer(params);
        l.stopbackward = option("stopbackward");
        l.train = params.train; /* Only some kinds of layer set it themselves. */
        net.layers[count] = l;
    }
    for (k = 0; k < net.n; ++k) {
        layer l = net.layers[k];
        share_memory(&l);
        net.layers[k] = l;
    }
    return net;
}

void forward_convolutional_layer_gpu(layer l, network_state state)
{
    state.train = l.train;
    if (l.batch_normalize) forward_batchnorm_layer_gpu(l, state);
}

void forward_convolutional_layer(layer l, network_state state)
{
    convolve(l, state);
    if (!l.train) state.train = 0; /* A frozen layer has no room for statistics. */
    if (l.batch_normalize) forward_batchnorm_layer(l, state);
}
