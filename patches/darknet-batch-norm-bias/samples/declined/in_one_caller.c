void forward_batchnorm_layer(layer l, network_state state)
{
    add_bias(l.output, l.biases, l.batch, l.out_c, l.out_w*l.out_h);
}

void backward_batchnorm_layer(const layer l, network_state state)
{
    backward_scale_cpu(l.x_norm, l.delta, l.batch, l.out_c, l.out_w*l.out_h, l.scale_updates);
}

void backward_convolutional_layer(layer l, network_state state)
{
    if (l.batch_normalize) backward_batchnorm_layer(l, state);
    else backward_bias(l.bias_updates, l.delta, l.batch, l.n, l.out_w*l.out_h);
}

void backward_local_layer(layer l, network_state state)
{
    backward_bias(l.bias_updates, l.delta, l.batch, l.n, l.out_w*l.out_h);
    if (l.batch_normalize) backward_batchnorm_layer(l, state);
}
