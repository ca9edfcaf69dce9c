#include <stdio.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <unistd.h>
#define _popen popen
#endif
#if defined(_MSC_VER) && _MSC_VER < 1900
#include <io.h>
#endif
/* #include <winsock.h> */
#define UNUSED_EXPORT __declspec(dllexport)

static int _access(int level) { return level; }

int main(void) { return pclose(_popen("true", "r")) + _access(0); }
