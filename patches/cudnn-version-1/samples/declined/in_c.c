#include <cudnn.h>
cudnnTensor4dDescriptor_t shape;
