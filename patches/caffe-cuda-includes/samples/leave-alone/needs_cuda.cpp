#define NO_GPU return 1
#include <cuda_runtime.h>

int main() { return cudaDeviceSynchronize(); }
