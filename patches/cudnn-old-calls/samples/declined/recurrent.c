#include <cudnn.h>
int set(void) { return cudnnSetRNNDescriptor(0, 8, 1, 0, CUDNN_LINEAR_INPUT, CUDNN_UNIDIRECTIONAL, CUDNN_LSTM, 0); }
