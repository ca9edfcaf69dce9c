#include <stdlib.h>

int main(void) { unsigned count = 0; return abs(count); }
