#include <cuda_runtime.h>

#include "compare.hpp"

static void expect_attribute(const char *name, int read, cudaDeviceAttr attribute, int device) {
  int value;
  OK(cudaDeviceGetAttribute(&value, attribute, device));
  expect_equal(std::string(name) + " of device " + std::to_string(device), read, value);
}

// The patch has to tell the device from its properties alone. Here it is asked for by its number.
int main() {
  int count;
  OK(cudaGetDeviceCount(&count));
  for (int device = 0; device < count; ++device) {
    cudaDeviceProp its;
    OK(cudaGetDeviceProperties(&its, device));
    expect_attribute("clock", its.clockRate, cudaDevAttrClockRate, device);
    expect_attribute("memory clock", its.memoryClockRate, cudaDevAttrMemoryClockRate, device);
    expect_attribute("overlap", its.deviceOverlap, cudaDevAttrGpuOverlap, device);
    expect_attribute("timeout", its.kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout, device);
    expect_attribute("compute mode", its.computeMode, cudaDevAttrComputeMode, device);
    expect_attribute("texture width", its.maxTexture1DLinear, cudaDevAttrMaxTexture1DLinearWidth, device);
    expect_attribute("speed of double", its.singleToDoublePrecisionPerfRatio,
                     cudaDevAttrSingleToDoublePrecisionPerfRatio, device);
  }
}
