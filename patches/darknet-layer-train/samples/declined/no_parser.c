void forward_network(network net, network_state state)
{
    for (int i = 0; i < net.n; ++i) {
        layer l = net.layers[i];
        if (l.delta && state.train && l.train) clear(l.delta);
    }
}
