#include <stdio.h>
#include <time.h>
#ifdef _WIN32
#include <winsock.h>
#include <Windows.h>
#else
#include <sys/time.h>
#endif
#ifndef _WIN32
#include <unistd.h>
#define FALSE 0
#define Sleep(milliseconds) usleep((milliseconds) * 1000)
#define TRUE 1
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif

int main(void)
{
    struct timeval before, after, passed;
    gettimeofday(&before, 0);
    Sleep(20);
    gettimeofday(&after, 0);
    timersub(&after, &before, &passed);
    return max(passed.tv_sec * 1000000, passed.tv_usec) >= 20000 ? FALSE : TRUE;
}
