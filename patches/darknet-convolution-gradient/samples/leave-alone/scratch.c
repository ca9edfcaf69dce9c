void backward_convolutional_layer(layer l, network net)
{
    float *c = net.workspace;
    if (l.size == 1) c = l.scratch;
    gemm(1, 0, n, k, m, 1, a, n, b, k, 0, c, k);
    col2im_cpu(c, l.c, l.h, l.w, l.size, l.stride, l.pad, net.delta);
}
