#include <conio.h>

int main(void) { return _kbhit(); }
