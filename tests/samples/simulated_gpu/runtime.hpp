#pragma once
#include "device.hpp"

namespace sim {
// What a call of the runtime returns; cudaGetLastError will repeat an error.
cudaError_t runtime_status(cudaError_t error);
cudaDeviceProp properties();
// Copies between any two kinds of memory, which must be those that `kind` names.
void copy(void *to, const void *from, size_t size, cudaMemcpyKind kind);
}  // namespace sim

#define RUNTIME(...) { BEGIN __VA_ARGS__; END(sim::runtime_status) }
