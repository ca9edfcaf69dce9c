#include <zlib.h>

int main() { return INT_MAX < 0; }
