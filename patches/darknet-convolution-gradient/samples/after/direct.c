void backward_convolutional_layer(layer l, network net)
{
    float *imd = net.delta + offset, *c = net.workspace;
    if (l.size == 1) {
        c = imd;
    }
    gemm(1, 0, n, k, m, 1, a, n, b, k, (l.size == 1) ? 1 : 0, c, k);
    if (l.size != 1) col2im_cpu(net.workspace, l.c, l.h, l.w, l.size, l.stride, l.pad, imd);
}
