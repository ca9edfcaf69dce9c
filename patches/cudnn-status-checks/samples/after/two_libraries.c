#ifdef OTHER
typedef void *cudnnHandle_t;
int otherCreate(cudnnHandle_t *handle);
#define cudnnCreate otherCreate
#else
#include <cudnn.h>
#endif
#include "../buildcfg_compat/cudnn_status.h"

void start(cudnnHandle_t *handle)
{
    BUILDCFG_CUDNN_WARN(cudnnCreate(handle));
}
