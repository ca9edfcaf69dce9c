#include <algorithm>
#include <cudnn.h>

void cut(void **workspace, int count, size_t forward, size_t backward) {
  size_t largest = forward;
  largest = std::max(largest, backward);  // Of all passes.
  const size_t m = 16;
  largest = (largest + m - 1) / m * m;
  void *storage;
  cudaMalloc(&storage, largest * count);
  for (int g = 0; g < count; g++) {
    workspace[g] = reinterpret_cast<char *>(storage) + g*largest;
  }
}
