summary: Query the members of cudaDeviceProp that CUDA 13 removed, such as clockRate, as device attributes.
why: The runtime still reports each of them, in the same unit, through cudaDeviceGetAttribute.
source: The headers of CUDA 12.4 and 13.0
rewrite: device-properties
when: {cuda: ">=13"}
header: cuda_device_properties.h
attributes:
  clockRate: cudaDevAttrClockRate
  memoryClockRate: cudaDevAttrMemoryClockRate
  deviceOverlap: cudaDevAttrGpuOverlap
  kernelExecTimeoutEnabled: cudaDevAttrKernelExecTimeout
  computeMode: cudaDevAttrComputeMode
  maxTexture1DLinear: cudaDevAttrMaxTexture1DLinearWidth
  singleToDoublePrecisionPerfRatio: cudaDevAttrSingleToDoublePrecisionPerfRatio
