#ifdef _WIN32
#include <sys\stat.h>
#else
#include <sys/stat.h>
#endif
#if 0
#include <Math.h>
#endif

int main(void) { return 0; }
