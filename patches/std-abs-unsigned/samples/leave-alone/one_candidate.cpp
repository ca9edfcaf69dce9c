#include <cstdlib>

int main() { unsigned count = 0; return abs(count); }
