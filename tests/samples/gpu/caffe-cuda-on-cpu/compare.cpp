// The .cpp files are a CPU_ONLY build with a namespace of its own, so that one program holds both builds.
#include "compare.hpp"
#include "layer.hpp"

void forward_on_gpu(float* data);

int main() {
  const Values start = noise(COUNT);
  std::vector<float> cpu(start.begin(), start.end());
  caffe::WarpLayer<float>().Forward_cpu(cpu.data());
  const Device<float> data(start);
  forward_on_gpu(data);
  const Values gpu = data.read();

  const char* parts[] = {"the input", "device math", "a grid of three dimensions", "NaNs", "atomic sums"};
  for (int part = 0; part < 5; ++part) {
    const int first = part * PIXELS, end = part < 4 ? first + PIXELS : COUNT;
    expect(parts[part], Values(&gpu[0] + first, &gpu[0] + end), Values(&cpu[0] + first, &cpu[0] + end), FLOAT);
  }
}
