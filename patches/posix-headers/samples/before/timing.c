#include <stdio.h>
#include <time.h>
#include <winsock.h>
#include <Windows.h>

int main(void)
{
    struct timeval before, after, passed;
    gettimeofday(&before, 0);
    Sleep(20);
    gettimeofday(&after, 0);
    timersub(&after, &before, &passed);
    return max(passed.tv_sec * 1000000, passed.tv_usec) >= 20000 ? FALSE : TRUE;
}
