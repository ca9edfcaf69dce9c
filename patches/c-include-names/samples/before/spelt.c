#include <Math.h>
#include <sys\stat.h>
#include <sys\\types.h>

int main(void) { struct stat found; return stat(".", &found) + (int)floor(0.5); }
