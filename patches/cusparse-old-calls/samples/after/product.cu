#include <cusparse_v2.h>
#include "../buildcfg_compat/cusparse_old_calls.h"

namespace net {

cusparseStatus_t multiply(cusparseHandle_t handle, cusparseMatDescr_t descr, int size, int nnz, const float *values,
                          const int *offsets, const int *indices, const float *in, float *out) {
  const float one = 1, zero = 0;
  return cusparseScsrmm2(handle, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE, size, size, size,
                         nnz, &one, descr, values, offsets, indices, in, size, &zero, out, size);
}

}  // namespace net
