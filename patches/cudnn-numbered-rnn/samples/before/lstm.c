#include <cudnn.h>

int describe(cudnnHandle_t handle, cudnnRNNDescriptor_t rnn, cudnnDropoutDescriptor_t dropout)
{
    return cudnnSetRNNDescriptor(handle, rnn, 8, 1, dropout, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL, CUDNN_LSTM,
                                 CUDNN_RNN_ALGO_STANDARD, CUDNN_DATA_FLOAT);
}
