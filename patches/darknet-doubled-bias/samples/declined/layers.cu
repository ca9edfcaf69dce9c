void backward_batchnorm_layer_gpu(layer l)
{
#ifdef CUDNN
    cudnn_backward(l.delta_gpu, l.bias_updates_gpu);
#endif
}

void backward_convolutional_layer_gpu(layer l)
{
    backward_bias_gpu(l.bias_updates_gpu, l.delta_gpu, l.batch);
    if (l.batch_normalize) {
        backward_batchnorm_layer_gpu(l);
    }
}
