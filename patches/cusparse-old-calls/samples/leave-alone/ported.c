#include <cusparse.h>

int expand(cusparseHandle_t handle, cusparseSpMatDescr_t sparse, cusparseDnMatDescr_t dense)
{
#if CUDART_VERSION >= 11000
    return cusparseSparseToDense(handle, sparse, dense, CUSPARSE_SPARSETODENSE_ALG_DEFAULT, 0);
#else
    return cusparseScsr2dense(handle, 0, 0, 0, 0, 0, 0, 0, 0);
#endif
}
