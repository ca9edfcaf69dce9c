#ifdef OTHER
typedef void *cudnnHandle_t;
int otherCreate(cudnnHandle_t *handle);
#define cudnnCreate otherCreate
#else
#include <cudnn.h>
#endif

void start(cudnnHandle_t *handle)
{
    cudnnCreate(handle);
}
