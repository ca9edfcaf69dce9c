// cuSPARSE's generic API on the CPU, as its manual describes it. It aborts when it is misused.
#include "mock.h"

#include <cassert>
#include <cstdlib>
#include <cstring>
#include <map>

struct cusparseDnMatDescr { int64_t rows, columns, ld; void *values; cudaDataType type; };
struct cusparseDnVecDescr { cusparseDnMatDescr column; };
struct cusparseSpMatDescr {
  bool by_rows;
  int64_t rows, columns, nnz;
  int *offsets, *indices;
  void *values;
  int base;
  cudaDataType type;
};

int live_objects, calls_until_failure;
static const size_t WORKSPACE = 24;
static const cudaStream_t STREAM = reinterpret_cast<cudaStream_t>(0x51);
static std::map<void *, size_t> allocated;
static bool busy;

static bool fails() { return --calls_until_failure == 0; }
#define MAY_FAIL if (fails()) return CUSPARSE_STATUS_INTERNAL_ERROR
#define OK CUSPARSE_STATUS_SUCCESS

static double get(const void *values, cudaDataType type, int64_t at) {
  return type == CUDA_R_32F ? static_cast<const float *>(values)[at] : static_cast<const double *>(values)[at];
}
static void set(void *values, cudaDataType type, int64_t at, double value) {
  if (type == CUDA_R_32F) static_cast<float *>(values)[at] = value;
  else static_cast<double *>(values)[at] = value;
}
static double entry(const cusparseDnMatDescr &a, int64_t row, int64_t column) {
  return get(a.values, a.type, row + column * a.ld);
}
static double entry(const cusparseSpMatDescr &a, int64_t row, int64_t column) {
  assert(a.offsets[a.by_rows ? a.rows : a.columns] - a.base == a.nnz);
  int64_t outer = a.by_rows ? row : column, inner = a.by_rows ? column : row;
  for (int at = a.offsets[outer] - a.base; at < a.offsets[outer + 1] - a.base; ++at)
    if (a.indices[at] - a.base == inner) return get(a.values, a.type, at);
  return 0;
}
// Writes the offsets, and the indices and values where there is room for them.
template <typename Matrix> static void compress(const Matrix &from, cusparseSpMatDescr &to) {
  assert(from.rows == to.rows && from.columns == to.columns && from.type == to.type);
  int count = 0;
  to.offsets[0] = to.base;
  for (int outer = 0; outer < (to.by_rows ? to.rows : to.columns); ++outer) {
    for (int inner = 0; inner < (to.by_rows ? to.columns : to.rows); ++inner) {
      double value = to.by_rows ? entry(from, outer, inner) : entry(from, inner, outer);
      if (value == 0) continue;
      if (to.indices) to.indices[count] = inner + to.base;
      if (to.values) set(to.values, to.type, count, value);
      ++count;
    }
    to.offsets[outer + 1] = count + to.base;
  }
  to.nnz = count;
}
static void launch(void *workspace) {
  assert(allocated.at(workspace) >= WORKSPACE);
  busy = true;
}
static cusparseStatus_t report_size(size_t *size) { MAY_FAIL; *size = WORKSPACE; return OK; }
template <typename T> static cusparseStatus_t create(T **to, T value) {
  MAY_FAIL;
  *to = new T(value);
  ++live_objects;
  return OK;
}
template <typename T> static cusparseStatus_t destroy(T *object) { delete object; --live_objects; return OK; }

cudaError_t cudaMalloc(void **to, size_t size) {
  if (fails()) return cudaErrorMemoryAllocation;
  allocated[*to = std::malloc(size)] = size;
  ++live_objects;
  return cudaSuccess;
}
cudaError_t cudaFree(void *memory) {
  assert(!busy && allocated.erase(memory));
  std::free(memory);
  --live_objects;
  return cudaSuccess;
}
cudaError_t cudaStreamSynchronize(cudaStream_t stream) { assert(stream == STREAM); busy = false; return cudaSuccess; }
cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t size, cudaMemcpyKind kind, cudaStream_t stream) {
  assert(size == sizeof(int) && kind == cudaMemcpyDeviceToHost && stream == STREAM);
  if (fails()) return cudaErrorInvalidValue;
  *static_cast<int *>(to) = *static_cast<const int *>(from);
  busy = true;
  return cudaSuccess;
}
cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                              size_t height, cudaMemcpyKind kind, cudaStream_t stream) {
  assert(width <= to_pitch && width <= from_pitch && kind == cudaMemcpyDeviceToDevice && stream == STREAM);
  assert(!allocated.count(to) || allocated[to] >= to_pitch * (height - 1) + width);
  if (fails()) return cudaErrorInvalidValue;
  for (size_t i = 0; i < height; ++i) std::memcpy((char *)to + i * to_pitch, (const char *)from + i * from_pitch, width);
  busy = true;
  return cudaSuccess;
}

cusparseStatus_t cusparseGetStream(cusparseHandle_t, cudaStream_t *stream) { *stream = STREAM; return OK; }
cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t descr) { return descr->type; }
cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t descr) { return descr->base; }

#define SPARSE(Format, by_rows)                                                                                  \
  cusparseStatus_t cusparseCreate##Format(cusparseSpMatDescr_t *to, int64_t rows, int64_t columns, int64_t nnz,  \
      void *offsets, void *indices, void *values, cusparseIndexType_t first, cusparseIndexType_t second,         \
      cusparseIndexBase_t base, cudaDataType type) {                                                             \
    assert(!busy && first == CUSPARSE_INDEX_32I && second == CUSPARSE_INDEX_32I);                                \
    return create(to, {by_rows, rows, columns, nnz, (int *)offsets, (int *)indices, values, base, type});        \
  }                                                                                                              \
  cusparseStatus_t cusparse##Format##SetPointers(cusparseSpMatDescr_t a, void *offsets, void *indices, void *values) { \
    MAY_FAIL;                                                                                                    \
    *a = {by_rows, a->rows, a->columns, a->nnz, (int *)offsets, (int *)indices, values, a->base, a->type};       \
    return OK;                                                                                                   \
  }
SPARSE(Csr, true)
SPARSE(Csc, false)

cusparseStatus_t cusparseCreateDnMat(cusparseDnMatDescr_t *to, int64_t rows, int64_t columns, int64_t ld,
                                     void *values, cudaDataType type, cusparseOrder_t order) {
  assert(order == CUSPARSE_ORDER_COL && ld >= rows);
  return create(to, {rows, columns, ld, values, type});
}
cusparseStatus_t cusparseCreateDnVec(cusparseDnVecDescr_t *to, int64_t size, void *values, cudaDataType type) {
  return create(to, {{size, 1, size, values, type}});
}
cusparseStatus_t cusparseDestroySpMat(cusparseConstSpMatDescr_t a) { return destroy(a); }
cusparseStatus_t cusparseDestroyDnMat(cusparseConstDnMatDescr_t a) { return destroy(a); }
cusparseStatus_t cusparseDestroyDnVec(cusparseConstDnVecDescr_t a) { return destroy(a); }

cusparseStatus_t cusparseSpMM_bufferSize(cusparseHandle_t, cusparseOperation_t, cusparseOperation_t, const void *,
    cusparseConstSpMatDescr_t, cusparseConstDnMatDescr_t, const void *, cusparseDnMatDescr_t, cudaDataType,
    cusparseSpMMAlg_t, size_t *size) { return report_size(size); }
cusparseStatus_t cusparseSpMM(cusparseHandle_t, cusparseOperation_t op_a, cusparseOperation_t op_b, const void *alpha,
    cusparseConstSpMatDescr_t a, cusparseConstDnMatDescr_t b, const void *beta, cusparseDnMatDescr_t c,
    cudaDataType type, cusparseSpMMAlg_t algorithm, void *workspace) {
  MAY_FAIL;
  launch(workspace);
  assert(reinterpret_cast<size_t>(c->values) % 16 == 0);
  int64_t inner = op_a ? a->rows : a->columns;
  assert(algorithm == CUSPARSE_SPMM_ALG_DEFAULT && c->rows == (op_a ? a->columns : a->rows));
  assert(inner == (op_b ? b->columns : b->rows) && c->columns == (op_b ? b->rows : b->columns));
  for (int i = 0; i < c->rows; ++i)
    for (int j = 0; j < c->columns; ++j) {
      double sum = 0;
      for (int k = 0; k < inner; ++k)
        sum += (op_a ? entry(*a, k, i) : entry(*a, i, k)) * (op_b ? entry(*b, j, k) : entry(*b, k, j));
      set(c->values, c->type, i + j * c->ld, get(alpha, type, 0) * sum + get(beta, type, 0) * entry(*c, i, j));
    }
  return OK;
}
cusparseStatus_t cusparseSpMV_bufferSize(cusparseHandle_t, cusparseOperation_t, const void *,
    cusparseConstSpMatDescr_t, cusparseConstDnVecDescr_t, const void *, cusparseDnVecDescr_t, cudaDataType,
    cusparseSpMVAlg_t, size_t *size) { return report_size(size); }
cusparseStatus_t cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t op, const void *alpha,
    cusparseConstSpMatDescr_t a, cusparseConstDnVecDescr_t x, const void *beta, cusparseDnVecDescr_t y,
    cudaDataType type, cusparseSpMVAlg_t algorithm, void *workspace) {
  assert(algorithm == CUSPARSE_SPMV_ALG_DEFAULT);
  return cusparseSpMM(handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, a, &x->column, beta, &y->column, type,
                      CUSPARSE_SPMM_ALG_DEFAULT, workspace);
}

cusparseStatus_t cusparseCsr2cscEx2_bufferSize(cusparseHandle_t, int, int, int, const void *, const int *,
    const int *, void *, int *, int *, cudaDataType, cusparseAction_t, cusparseIndexBase_t, cusparseCsr2CscAlg_t,
    size_t *size) { return report_size(size); }
cusparseStatus_t cusparseCsr2cscEx2(cusparseHandle_t, int m, int n, int nnz, const void *values, const int *offsets,
    const int *indices, void *csc_values, int *csc_offsets, int *csc_indices, cudaDataType type,
    cusparseAction_t action, cusparseIndexBase_t base, cusparseCsr2CscAlg_t, void *workspace) {
  MAY_FAIL;
  launch(workspace);
  if (action == CUSPARSE_ACTION_SYMBOLIC) csc_values = nullptr;
  cusparseSpMatDescr from = {true, m, n, nnz, (int *)offsets, (int *)indices, (void *)values, base, type};
  cusparseSpMatDescr to = {false, m, n, nnz, csc_offsets, csc_indices, csc_values, base, type};
  compress(from, to);
  return OK;
}

cusparseStatus_t cusparseDenseToSparse_bufferSize(cusparseHandle_t, cusparseConstDnMatDescr_t, cusparseSpMatDescr_t,
    cusparseDenseToSparseAlg_t, size_t *size) { return report_size(size); }
cusparseStatus_t cusparseDenseToSparse_analysis(cusparseHandle_t, cusparseConstDnMatDescr_t from,
    cusparseSpMatDescr_t to, cusparseDenseToSparseAlg_t, void *workspace) {
  MAY_FAIL;
  launch(workspace);
  compress(*from, *to);
  return OK;
}
cusparseStatus_t cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t from,
    cusparseSpMatDescr_t to, cusparseDenseToSparseAlg_t algorithm, void *workspace) {
  assert(to->nnz > 0);  // The analysis came first.
  return cusparseDenseToSparse_analysis(handle, from, to, algorithm, workspace);
}
cusparseStatus_t cusparseSparseToDense_bufferSize(cusparseHandle_t, cusparseConstSpMatDescr_t, cusparseDnMatDescr_t,
    cusparseSparseToDenseAlg_t, size_t *size) { return report_size(size); }
cusparseStatus_t cusparseSparseToDense(cusparseHandle_t, cusparseConstSpMatDescr_t from, cusparseDnMatDescr_t to,
    cusparseSparseToDenseAlg_t, void *workspace) {
  MAY_FAIL;
  launch(workspace);
  assert(from->rows == to->rows && from->columns == to->columns);
  for (int i = 0; i < to->rows; ++i)
    for (int j = 0; j < to->columns; ++j) set(to->values, to->type, i + j * to->ld, entry(*from, i, j));
  return OK;
}
