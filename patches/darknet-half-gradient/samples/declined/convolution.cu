void backward_convolutional_layer_gpu(layer l, network_state state)
{
    float alpha = 1 / state.scale, beta = 0;
    cuda_convert_f32_to_f16(l.weights, 1, l.weights16);
    cuda_convert_f32_to_f16(l.delta, 1, l.delta16);
    __half *input16 = state.scratch;
    if (state.delta) {
        cudnnConvolutionBackwardData(state.handle, &alpha, l.filter, l.weights16, l.tensor, l.delta16, l.convolution,
            CUDNN_CONVOLUTION_BWD_DATA_ALGO_0, 0, 0,
            &beta, l.tensor, input16);
        cuda_convert_f16_to_f32(input16, 1, state.delta);
    }
}
