// The CUDA runtime and the driver's few calls, for one device. All work is done before its call returns.
#include "runtime.hpp"

#include <cuda.h>

#include <chrono>

struct CUstream_st {};
struct CUctx_st {};
struct CUevent_st {
    std::chrono::steady_clock::time_point time;
};

namespace sim {
static thread_local cudaError_t last_error = cudaSuccess;

cudaError_t runtime_status(cudaError_t error)
{
    if (fault) error = fault;
    if (error) last_error = error;
    return error;
}

cudaDeviceProp properties()
{
    cudaDeviceProp device = {};
    strcpy(device.name, "Simulated GPU");
    device.major = architecture() / 10;
    device.minor = architecture() % 10;
    device.totalGlobalMem = total_memory();
    device.sharedMemPerBlock = 48 << 10;
    device.totalConstMem = device.regsPerBlock = 64 << 10;
    device.warpSize = 32;
    device.multiProcessorCount = 2;
    device.maxThreadsPerBlock = device.maxThreadsPerMultiProcessor = 1024;
    device.maxThreadsDim[0] = device.maxThreadsDim[1] = 1024;
    device.maxThreadsDim[2] = 64;
    device.maxGridSize[0] = INT32_MAX;
    device.maxGridSize[1] = device.maxGridSize[2] = 65535;
    device.pciBusID = 0x1a;
#if CUDART_VERSION < 13000
    device.clockRate = 1000000, device.memoryClockRate = 2000000, device.deviceOverlap = 1;
    device.maxTexture1DLinear = 1 << 28, device.singleToDoublePrecisionPerfRatio = 32;
#endif
    device.canMapHostMemory = device.unifiedAddressing = device.managedMemory = 1;
    return device;
}

// The runtime checks these ranges itself, so a bad one is an invalid value and the context survives.
static char *side(const void *pointer, size_t size, bool said_device, const char *what)
try {
    if (said_device || !pointer || is_device_address(pointer) || allocation_at(pointer)) return reach(pointer, size, 1, what);
    return (char *)pointer;
} catch (Refusal &refusal) {
    refusal.error = cudaErrorInvalidValue;
    throw;
}

void copy(void *to, const void *from, size_t size, cudaMemcpyKind kind)
{
    if (!size) return;
    bool within = kind == cudaMemcpyDeviceToDevice;
    char *target = side(to, size, within || kind == cudaMemcpyHostToDevice, "the target");
    memmove(target, side(from, size, within || kind == cudaMemcpyDeviceToHost, "the source"), size);
}

static void fill(void *to, int value, size_t size)
{
    if (size) memset(side(to, size, true, "the target"), value, size);
}

static void expect_device(int device) { REQUIRE_ELSE(cudaErrorInvalidDevice, device == 0, "there is only device 0"); }

static void create_stream(cudaStream_t *stream)
{
    create(stream, "stream");
    count("streams");
}

static void record(cudaEvent_t event, cudaStream_t stream)
{
    expect(event, "event");
    expect_stream(stream);
    event->time = std::chrono::steady_clock::now();
}

static int attribute(cudaDeviceAttr which)
{
    cudaDeviceProp device = properties();
    switch (which) {
    case cudaDevAttrComputeCapabilityMajor: return device.major;
    case cudaDevAttrComputeCapabilityMinor: return device.minor;
    case cudaDevAttrMultiProcessorCount: return device.multiProcessorCount;
    case cudaDevAttrMaxThreadsPerBlock: return device.maxThreadsPerBlock;
    case cudaDevAttrMaxSharedMemoryPerBlock: return device.sharedMemPerBlock;
    case cudaDevAttrMaxGridDimX: return device.maxGridSize[0];
    case cudaDevAttrWarpSize: return device.warpSize;
    case cudaDevAttrClockRate: return 1000000;
    case cudaDevAttrMemoryClockRate: return 2000000;
    case cudaDevAttrMaxTexture1DLinearWidth: return 1 << 28;
    case cudaDevAttrSingleToDoublePrecisionPerfRatio: return 32;
    case cudaDevAttrComputeMode: case cudaDevAttrKernelExecTimeout: return 0;
    case cudaDevAttrGpuOverlap: case cudaDevAttrAsyncEngineCount: return 1;
    default: stop("device attribute " + to_string(which) + " is not simulated");
    }
}
}  // namespace sim

using namespace sim;

cudaError_t cudaPeekAtLastError() { return fault ? fault : last_error; }

cudaError_t cudaGetLastError()
{
    cudaError_t error = cudaPeekAtLastError();
    last_error = cudaSuccess;
    return error;
}

const char *cudaGetErrorString(cudaError_t error)
{
    switch (error) {
    case cudaSuccess: return "no error";
    case cudaErrorInvalidValue: return "invalid argument";
    case cudaErrorMemoryAllocation: return "out of memory";
    case cudaErrorInvalidConfiguration: return "invalid configuration argument";
    case cudaErrorInvalidDevice: return "invalid device ordinal";
    case cudaErrorInvalidResourceHandle: return "invalid resource handle";
    case cudaErrorNoKernelImageForDevice: return "no kernel image is available for execution on the device";
    case cudaErrorIllegalAddress: return "an illegal memory access was encountered";
    case cudaErrorMisalignedAddress: return "misaligned address";
    case cudaErrorAssert: return "device-side assert triggered";
    case cudaErrorLaunchFailure: return "unspecified launch failure";
    default: return "unrecognized error code";
    }
}

cudaError_t cudaGetDeviceCount(int *number) RUNTIME(*number = 1)
cudaError_t cudaGetDevice(int *device) RUNTIME(*device = 0)
cudaError_t cudaSetDevice(int device) RUNTIME(expect_device(device))
cudaError_t cudaSetDeviceFlags(unsigned) RUNTIME()
cudaError_t cudaDeviceSynchronize() RUNTIME()
cudaError_t cudaDeviceReset() RUNTIME(fault = last_error = cudaSuccess)
cudaError_t cudaDriverGetVersion(int *version) RUNTIME(*version = CUDART_VERSION)
cudaError_t cudaRuntimeGetVersion(int *version) RUNTIME(*version = CUDART_VERSION)
cudaError_t cudaGetDeviceProperties(cudaDeviceProp *result, int device) RUNTIME(expect_device(device); *result = properties())
cudaError_t cudaDeviceGetAttribute(int *value, cudaDeviceAttr which, int device) RUNTIME(expect_device(device); *value = attribute(which))
#if CUDART_VERSION < 13000
cudaError_t cudaThreadSynchronize() RUNTIME()
#endif

cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *place)
    RUNTIME(expect_device(*device = strcmp(place, "0000:1a:00.0") ? -1 : 0))

cudaError_t cudaMemGetInfo(size_t *left, size_t *total) RUNTIME(*left = free_memory(); *total = total_memory())
cudaError_t cudaMalloc(void **result, size_t size) RUNTIME(*result = allocate(size, cudaMemoryTypeDevice))
cudaError_t cudaMallocManaged(void **result, size_t size, unsigned) RUNTIME(*result = allocate(size, cudaMemoryTypeManaged))
cudaError_t cudaMallocHost(void **result, size_t size) RUNTIME(*result = allocate(size, cudaMemoryTypeHost))
cudaError_t cudaHostAlloc(void **result, size_t size, unsigned) RUNTIME(*result = allocate(size, cudaMemoryTypeHost))
cudaError_t cudaFree(void *pointer) RUNTIME(release(pointer, false))
cudaError_t cudaFreeHost(void *pointer) RUNTIME(release(pointer, true))
cudaError_t cudaMemset(void *to, int value, size_t size) RUNTIME(fill(to, value, size))
cudaError_t cudaMemsetAsync(void *to, int value, size_t size, cudaStream_t stream) RUNTIME(expect_stream(stream); fill(to, value, size))
cudaError_t cudaMemcpy(void *to, const void *from, size_t size, cudaMemcpyKind kind) RUNTIME(copy(to, from, size, kind))
cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind, cudaStream_t stream)
    RUNTIME(expect_stream(stream); copy(to, from, size, kind))

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *result, const void *pointer)
{
    BEGIN
    const Allocation *found = allocation_at(pointer);
    *result = {};
    result->type = found ? found->type : cudaMemoryTypeUnregistered;
    result->device = found ? 0 : cudaInvalidDeviceId;
    if (found) result->devicePointer = (void *)pointer;
    if (!is_device_address(pointer)) result->hostPointer = (void *)pointer;
    END(runtime_status)
}

cudaError_t cudaStreamCreate(cudaStream_t *stream) RUNTIME(create_stream(stream))
cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned) RUNTIME(create_stream(stream))
cudaError_t cudaStreamDestroy(cudaStream_t stream) RUNTIME(expect(stream, "stream"); destroy(stream, "stream"))
cudaError_t cudaStreamSynchronize(cudaStream_t stream) RUNTIME(expect_stream(stream))
cudaError_t cudaStreamQuery(cudaStream_t stream) RUNTIME(expect_stream(stream))
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) RUNTIME(expect_stream(stream); expect(event, "event"))

cudaError_t cudaEventCreate(cudaEvent_t *event) RUNTIME(create(event, "event"))
cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned) RUNTIME(create(event, "event"))
cudaError_t cudaEventDestroy(cudaEvent_t event) RUNTIME(expect(event, "event"); destroy(event, "event"))
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) RUNTIME(record(event, stream))
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned) RUNTIME(record(event, stream))
cudaError_t cudaEventSynchronize(cudaEvent_t event) RUNTIME(expect(event, "event"))

cudaError_t cudaEventElapsedTime(float *milliseconds, cudaEvent_t start, cudaEvent_t end)
{
    BEGIN
    expect(start, "event");
    expect(end, "event");
    *milliseconds = std::chrono::duration<float, std::milli>(end->time - start->time).count();
    END(runtime_status)
}

CUresult cuCtxGetCurrent(CUcontext *context)
{
    static CUctx_st only;
    *context = &only;
    return CUDA_SUCCESS;
}
