/* Times a pass for about a second, and prints what buildcfg bench reads. For C and C++. */
#include <stdio.h>
#include <string.h>
#include <time.h>

static double buildcfg_now(void)
{
    struct timespec now;
#ifdef _MSC_VER
    timespec_get(&now, TIME_UTC);
#else
    clock_gettime(CLOCK_MONOTONIC, &now);
#endif
    return (double)now.tv_sec + 1e-9 * now.tv_nsec;
}

/* The warm-up pass is not timed: it faults pages in, starts threads, and has cuDNN choose algorithms. */
static void buildcfg_time(void (*pass)(void))
{
    char line[256];
    double total = 0;
    int passes;
    FILE *status;
    pass();
    for (passes = 0; total < 1 && passes < 200; ++passes) {
        double start = buildcfg_now(), seconds;
        pass();
        seconds = buildcfg_now() - start;
        total += seconds;
        printf("\nbuildcfg-pass %.9f\n", seconds);
    }
    /* Not getrusage, whose figure starts from that of the parent process. */
    status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status))
        if (!strncmp(line, "VmHWM:", 6)) printf("buildcfg-peak-kib %s", line + 6 + strspn(line + 6, " \t"));
}
