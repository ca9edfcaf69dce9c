#include <stdio.h>

float y1 = 2;
static double half(void) { return 0.5; }

#ifdef NEVER
uint64_t unused;
#endif

int main(void) { return y1 * half() != 1; }
