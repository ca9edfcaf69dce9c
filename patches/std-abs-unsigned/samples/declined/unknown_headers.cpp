#include <algorithm>

unsigned count;
double half() { return std::abs(count) / 2; }
