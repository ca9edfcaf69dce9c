#include <stdio.h>
#include <float.h>
#include <stdint.h>
#include <stdlib.h>
/* #include <opencv2/core/core_c.h> */

int main(void)
{
    uint64_t seen = 3;
    float best = -FLT_MAX;
    return !(best < 0 && seen == 3 && atof("2.5") == 2.5);
}
