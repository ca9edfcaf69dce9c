// What every case uses: arrays on the device, and the comparison with the CPU's values.
#pragma once
#include <cuda_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

typedef std::vector<double> Values;

// Tolerances, as fractions of the largest expected value. A wrong argument gives errors near 1.
const double EXACT = 0;
const double DOUBLE = 1e-9;
const double FLOAT = 1e-3;
// From Ampere on, cuDNN may round a float product's operands to 10 bits, and Winograd's transform magnifies that.
const double TF32 = 2e-2;
template <typename T> double plain() { return sizeof(T) == 8 ? DOUBLE : FLOAT; }
template <typename T> double products() { return sizeof(T) == 8 ? DOUBLE : TF32; }
template <typename T> std::string type_name() { return sizeof(T) == 8 ? "double" : "float"; }

// Success is 0 in each of NVIDIA's libraries.
#define OK(call) require_success((call), #call, __FILE__, __LINE__)
inline void require_success(int status, const char *call, const char *file, int line) {
  if (status == 0) return;
  std::printf("FAILED %s:%d: status %d from %s\n", file, line, status, call);
  std::exit(1);
}

// Prints one line, which is what the test reads. The program goes on, so that one run shows every difference.
inline void expect(const std::string &what, const Values &gpu, const Values &cpu, double tolerance) {
  OK(gpu.size() != cpu.size() || cpu.empty());
  double largest = 0;
  for (double value : cpu) largest = std::fmax(largest, std::fabs(value));
  for (size_t i = 0; i < cpu.size(); ++i) {
    if (std::fabs(gpu[i] - cpu[i]) <= tolerance * largest) continue;  // False for a NaN.
    std::printf("DIFFERS %s: [%zu] is %.12g on the GPU and %.12g on the CPU, and may be off by %g\n", what.c_str(), i,
                gpu[i], cpu[i], tolerance * largest);
    return;
  }
  std::printf("agrees %s\n", what.c_str());
}

inline void expect_equal(const std::string &what, double gpu, double cpu) {
  expect(what, Values(1, gpu), Values(1, cpu), EXACT);
}

// Numbers between -1 and 1, the same in every run. A float holds them exactly.
inline Values noise(size_t count) {
  static unsigned state = 1;
  Values values(count);
  for (double &value : values) value = ((state = state * 1664525u + 1013904223u) >> 8) / 8388608.0 - 1;
  return values;
}

inline Values operator+(Values sum, const Values &addend) {
  for (size_t i = 0; i < sum.size(); ++i) sum[i] += addend[i];
  return sum;
}

// An array on the device. It converts to its pointer.
template <typename T> class Device {
 public:
  explicit Device(const Values &values) : count_(values.size()) {
    if (!count_) return;
    const std::vector<T> typed(values.begin(), values.end());
    OK(cudaMalloc((void **)&pointer_, count_ * sizeof(T)));
    OK(cudaMemcpy(pointer_, typed.data(), count_ * sizeof(T), cudaMemcpyHostToDevice));
    OK(cudaDeviceSynchronize());
  }
  Device(const Device &) = delete;
  ~Device() { cudaFree(pointer_); }
  operator T *() const { return pointer_; }

  Values read() const {
    std::vector<T> typed(count_);
    OK(cudaGetLastError());
    OK(cudaDeviceSynchronize());
    OK(cudaMemcpy(typed.data(), pointer_, count_ * sizeof(T), cudaMemcpyDeviceToHost));
    return Values(typed.begin(), typed.end());
  }

 private:
  size_t count_;
  T *pointer_ = nullptr;
};

struct Workspace {
  explicit Workspace(size_t bytes) { if (bytes) OK(cudaMalloc(&pointer, bytes)); }
  Workspace(const Workspace &) = delete;
  ~Workspace() { cudaFree(pointer); }
  void *pointer = nullptr;
};
