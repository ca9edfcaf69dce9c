void backward_batchnorm_layer_gpu(layer l)
{
    backward_scale_gpu(l.scale_updates_gpu, l.delta_gpu, l.batch);
}

void backward_convolutional_layer_gpu(layer l)
{
    backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu, l.batch);
    if (l.batch_normalize) {
        backward_batchnorm_layer_gpu(l);
    }
}
