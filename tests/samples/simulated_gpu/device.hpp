// What the simulated libraries share: memory, handles, refusals and counts.
#pragma once
#include <cuda_runtime_api.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <string>
#include <vector>

namespace sim {
using std::string;
using std::to_string;
using std::vector;

// All ones is a NaN in each floating-point type, so that it shows in whatever is computed from it.
constexpr int GARBAGE = 0xff;

// SIMULATED_GPU_<name> in the environment.
string option(const char *name, const char *otherwise = "");
int architecture();
void count(const string &what);
// For what is not simulated. No status would be true, so the program ends.
[[noreturn]] void stop(const string &why);

struct Refusal {
    cudaError_t error;
    string why;
};
// The reason is only built when it is needed.
#define REQUIRE_ELSE(error, condition, why) ((condition) ? void() : throw sim::Refusal{error, why})
#define REQUIRE(condition, why) REQUIRE_ELSE(cudaErrorInvalidValue, condition, why)
#define SUPPORTED(condition, why) REQUIRE_ELSE(cudaErrorNotSupported, condition, why)

// Holds the device for one call of a library.
struct Call {
    explicit Call(const char *name);
    ~Call();
    cudaError_t refuse(const Refusal &refusal);
};
// A bad access by the device. As on a real one, it lasts until cudaDeviceReset.
extern cudaError_t fault;
// What to multiply the current call's results by: 1, unless a wrong result was asked for.
double distortion();

#define BEGIN \
    sim::Call call(__func__); \
    try {
#define END(status_of) \
    return status_of(cudaSuccess); \
    } \
    catch (const sim::Refusal &refusal) { return status_of(call.refuse(refusal)); }

// Device memory has addresses that the host cannot follow, and none is used twice.
struct Allocation {
    uintptr_t address;
    size_t size;
    char *bytes;
    cudaMemoryType type;
};
void *allocate(size_t size, cudaMemoryType type);
void release(const void *pointer, bool pinned);
const Allocation *allocation_at(const void *pointer);
bool is_device_address(const void *pointer);
size_t total_memory();
size_t free_memory();
// The bytes behind a pointer that the device is to follow.
char *reach(const void *pointer, size_t size, size_t alignment, const char *what);

// Handles, streams, events and descriptors: each must be alive, and of the kind that is expected.
void remember(const void *object, const char *kind);
void expect(const void *object, const char *kind);
void forget(const void *object, const char *kind);
void expect_stream(cudaStream_t stream);

template <class T> void create(T **object, const char *kind)
{
    REQUIRE(object, "the result's address is null");
    remember(*object = new T(), kind);
}

template <class T> void destroy(T *object, const char *kind)
{
    if (object) forget(object, kind);
    delete object;
}
}  // namespace sim
