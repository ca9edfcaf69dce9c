#include <cmath>
#include <stdlib.h>
#include <vector>

int main()
{
    std::vector<int> found(2);
    unsigned char dark = 1, light = 3;
    unsigned count = 2;
    float mean = 2;
    return abs((int)found.size() - 2) + abs(dark - light) - 2 + std::abs(count - mean) + std::abs(count - 2.0);
}
