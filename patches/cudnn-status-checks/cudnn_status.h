/* Added by buildcfg: checks for the statuses that this tree dropped. Each macro has the value of its call.
   Without cudnn.h, as where a tree maps these calls to another library, they check nothing. */
#ifndef CUDNN_VERSION
#define BUILDCFG_CUDNN_CHECK(call) call
#define BUILDCFG_CUDNN_CHECK_SET(call) call
#define BUILDCFG_CUDNN_WARN(call) call
#elif !defined(BUILDCFG_CUDNN_STATUS_H)
#define BUILDCFG_CUDNN_STATUS_H
#undef BUILDCFG_CUDNN_CHECK
#undef BUILDCFG_CUDNN_CHECK_SET
#undef BUILDCFG_CUDNN_WARN

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* For a call that computes. If it fails, its output holds whatever it held before, so the program stops. */
#define BUILDCFG_CUDNN_CHECK(call) buildcfg_cudnn_check(call, #call, __FILE__, __LINE__, 0)
/* For a call that sets a descriptor. darknet sets some that it never made, or that it never uses, and gets
   BAD_PARAM. That is only a warning. */
#define BUILDCFG_CUDNN_CHECK_SET(call) buildcfg_cudnn_check(call, #call, __FILE__, __LINE__, CUDNN_STATUS_BAD_PARAM)
/* For the rest, such as a question about a pass that may never run. A call that needed it then stops. */
#define BUILDCFG_CUDNN_WARN(call) buildcfg_cudnn_check(call, #call, __FILE__, __LINE__, -1)

/* `allowed` is the status that is only a warning, or -1 if all are. A source file warns once. */
static __inline cudnnStatus_t buildcfg_cudnn_check(cudnnStatus_t status, const char *call, const char *file, int line,
                                                   int allowed)
{
    static int has_warned;
    int goes_on = allowed == -1 || allowed == (int)status;
#ifdef CUDNN_STATUS_CATEGORY
    goes_on = goes_on || allowed == (int)CUDNN_STATUS_CATEGORY(status);
#endif
    if (status == CUDNN_STATUS_SUCCESS || (goes_on && has_warned)) return status;
    fflush(stdout);
    fprintf(stderr, "%s:%d: cuDNN %s: %.*s returned %s (%d)%s\n", file, line, goes_on ? "warning" : "error",
            (int)strcspn(call, " ("), call, cudnnGetErrorString(status), (int)status,
            goes_on ? ", which is harmless unless an error follows" : "");
    if (!goes_on) abort();
    has_warned = 1;
    return status;
}
#endif
