#include <cudnn.h>
int size(int *n) { return cudnnGetOutputTensor4dDim(0, CUDNN_CONVOLUTION_FWD, n, n, n, n); }
