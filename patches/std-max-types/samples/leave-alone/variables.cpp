#include <math.h>

#include <algorithm>

double first(double worst, double other) { return std::max(worst, other); }

float second(float worst, float cost, long double wide) {
  { double worst = 0; }
  wide = std::max(wide, fabs(wide));
  return std::max(worst, fabs(cost));
}
