void backward(layer l, void *input16, void *delta16, float one)
{
    cudnnConvolutionBackwardFilter(cudnn_handle(), &one, l.srcTensorDesc16, input16, l.ddstTensorDesc16, delta16,
        l.convDesc, l.bf_algo16, 0, 0, &one, l.dweightDesc, l.weight_updates_gpu16);
}
