#include <cmath>

template <typename Dtype> double size(Dtype weight) { return std::abs(weight) / std::abs(weight - (weight + pow(2, 1))); }

template double size<float>(float weight);
template double size<unsigned int>(unsigned int weight);

int main() { return !(size(-1.5f) == 0.75 && size(3u) == 1.5); }
