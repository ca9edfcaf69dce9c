#include <cudnn.h>
#define START(handle) do { cudnnCreate(&handle); } while (0)
