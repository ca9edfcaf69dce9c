#include <float.h>
#include <math.h>

#include <algorithm>

double largest(const float *costs, int count, double ceiling) {
  double worst = std::max(fabs(costs[0]), DBL_MIN);
  for (int i = 1; i < count; ++i) worst = std::max(worst, fabs(costs[i]));
  return std::min(sqrt(costs[0]) + 1, ceiling) * worst;
}
