#include <cusparse.h>
#define cusparseScsrmv own_product

int expand(cusparseHandle_t handle) { return cusparseScsr2dense(handle, 0, 0, 0, 0, 0, 0, 0, 0); }
