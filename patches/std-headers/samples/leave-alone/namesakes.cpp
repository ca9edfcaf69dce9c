#include <iostream>

using namespace std;

typedef unsigned long long uintmax_t_of_ours;
#define FLT_MAX 3e38f
struct Meter { int accumulate(int step) { return step; } };
static double round(double value, int) { return value; }
void report(std::ofstream &log);

int main()
{
    int list = 0, map = 1;
    string text = "uint64_t";  // std::vector
    return Meter().accumulate(list) + (FLT_MAX < map) + (int)round(0.0, 1);
}
