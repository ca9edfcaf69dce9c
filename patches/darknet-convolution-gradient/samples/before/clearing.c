void col2im_cpu_ext(const float *columns, int channels, int places, float *image)
{
    caffe_set(channels * places, 0.0F, image);
    for (int i = 0; i < channels * places; ++i) image[i] += columns[i];
}

void backward_convolutional_layer(layer l, network_state state)
{
    col2im_cpu_ext(state.workspace, l.c, l.h * l.w, state.delta);
}
