#include <cudnn.h>

int describe(cudnnHandle_t handle, cudnnRNNDescriptor_t rnn, cudnnDropoutDescriptor_t dropout)
{
#if CUDNN_MAJOR >= 8
    return cudnnSetRNNDescriptor_v6(handle, rnn, 8, 1, dropout, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL, CUDNN_LSTM,
                                 CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT);
#else
    return cudnnSetRNNDescriptor(handle, rnn, 8, 1, dropout, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL, CUDNN_LSTM,
                                 CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT);
#endif
}
