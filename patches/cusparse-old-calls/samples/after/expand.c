#include <cusparse.h>
#include "../buildcfg_compat/cusparse_old_calls.h"

int expand(cusparseHandle_t handle, cusparseMatDescr_t descr, const double *values, const int *offsets,
           const int *indices, double *out)
{
    return cusparseDcsr2dense(handle, 3, 4, descr, values, offsets, indices, out, 3);
}
