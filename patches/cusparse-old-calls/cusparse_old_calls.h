/* Added by buildcfg: the cuSPARSE products and conversions that CUDA 11 and 12 removed, on top of the
   generic API. It does nothing unless cusparse.h of version 11 or later has been included.

   Dense matrices are column-major, as they were. alpha and beta are passed on unread, so the handle's
   pointer mode holds. */
#if !defined(BUILDCFG_CUSPARSE_OLD_CALLS_H) && defined(CUSPARSE_VER_MAJOR) && CUSPARSE_VER_MAJOR >= 11
#define BUILDCFG_CUSPARSE_OLD_CALLS_H

/* The default algorithms have had two names each, but always this value. */
#define BUILDCFG_SPMM_DEFAULT ((cusparseSpMMAlg_t)0)
#define BUILDCFG_SPMV_DEFAULT ((cusparseSpMVAlg_t)0)
/* Skips the call once an earlier one has failed. */
#define BUILDCFG_THEN(call) status = status == CUSPARSE_STATUS_SUCCESS ? (call) : status

/* The generic API would read a symmetric or triangular matrix as only the entries that are stored. */
static __inline cusparseStatus_t buildcfg_sparse_check(cusparseMatDescr_t descr, int m, int n)
{
    if (!descr || m < 0 || n < 0) return CUSPARSE_STATUS_INVALID_VALUE;
    if (cusparseGetMatType(descr) != CUSPARSE_MATRIX_TYPE_GENERAL) return CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
    return CUSPARSE_STATUS_SUCCESS;
}

static __inline cusparseStatus_t buildcfg_sparse_allocate(void **workspace, size_t size)
{
    if (size == 0 || cudaMalloc(workspace, size) == cudaSuccess) return CUSPARSE_STATUS_SUCCESS;
    *workspace = NULL;
    return CUSPARSE_STATUS_ALLOC_FAILED;
}

/* Frees the workspace once the handle's stream is done with it. Returns the first failure. */
static __inline cusparseStatus_t buildcfg_sparse_release(cusparseHandle_t handle, void *workspace,
                                                         cusparseStatus_t status)
{
    cudaStream_t stream;
    int finished;
    if (!workspace) return status;
    finished = cusparseGetStream(handle, &stream) == CUSPARSE_STATUS_SUCCESS &&
               cudaStreamSynchronize(stream) == cudaSuccess;
    if (cudaFree(workspace) != cudaSuccess) finished = 0;
    return status == CUSPARSE_STATUS_SUCCESS && !finished ? CUSPARSE_STATUS_EXECUTION_FAILED : status;
}

/* Copies a dense matrix in the handle's stream, and nothing of what lies between its columns. */
static __inline cusparseStatus_t buildcfg_sparse_copy(cusparseHandle_t handle, cudaDataType type, void *to,
                                                      const void *from, int rows, int columns, int ld)
{
    const size_t size = type == CUDA_R_64F ? 8 : 4;
    cudaStream_t stream;
    cusparseStatus_t status = cusparseGetStream(handle, &stream);
    if (status != CUSPARSE_STATUS_SUCCESS) return status;
    if (cudaMemcpy2DAsync(to, ld * size, from, ld * size, rows * size, columns, cudaMemcpyDeviceToDevice, stream) !=
        cudaSuccess) {
        return CUSPARSE_STATUS_EXECUTION_FAILED;
    }
    return CUSPARSE_STATUS_SUCCESS;
}

/* The old products took a result at any address, such as one image of a batch. In cuSPARSE 12 they fault unless
   it is aligned to 16 bytes. This makes an aligned copy of one that is not, and otherwise leaves `copy` null. */
static __inline cusparseStatus_t buildcfg_sparse_align(cusparseHandle_t handle, cudaDataType type, void **copy,
                                                       const void *result, int rows, int columns, int ld)
{
    cusparseStatus_t status;
    if ((size_t)result % 16 == 0) return CUSPARSE_STATUS_SUCCESS;
    status = buildcfg_sparse_allocate(copy, (size_t)ld * columns * (type == CUDA_R_64F ? 8 : 4));
    BUILDCFG_THEN(buildcfg_sparse_copy(handle, type, *copy, result, rows, columns, ld));
    return status;
}

static __inline cusparseStatus_t buildcfg_sparse_csr(cusparseSpMatDescr_t *matrix, cudaDataType type, int m, int n,
                                                     int nnz, cusparseMatDescr_t descr, const void *values,
                                                     const int *offsets, const int *indices)
{
    return cusparseCreateCsr(matrix, m, n, nnz, (void *)offsets, (void *)indices, (void *)values,
                             CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, cusparseGetMatIndexBase(descr), type);
}

/* C = alpha op(A) op(B) + beta C. A is m by k before op, and C has n columns. */
static __inline cusparseStatus_t buildcfg_sparse_mm(
    cudaDataType type, cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, int m, int n,
    int k, int nnz, const void *alpha, cusparseMatDescr_t descr, const void *values, const int *offsets,
    const int *indices, const void *b, int ldb, const void *beta, void *c, int ldc)
{
    int rows = op_a == CUSPARSE_OPERATION_NON_TRANSPOSE ? m : k;
    int inner = op_a == CUSPARSE_OPERATION_NON_TRANSPOSE ? k : m;
    int b_rows = op_b == CUSPARSE_OPERATION_NON_TRANSPOSE ? inner : n;
    int b_columns = op_b == CUSPARSE_OPERATION_NON_TRANSPOSE ? n : inner;
    cusparseSpMatDescr_t sparse = NULL;
    cusparseDnMatDescr_t in = NULL, out = NULL;
    void *workspace = NULL, *copy = NULL;
    size_t size = 0;
    cusparseStatus_t status = n < 0 ? CUSPARSE_STATUS_INVALID_VALUE : buildcfg_sparse_check(descr, m, k);
    if (rows == 0 || n == 0) return status;
    BUILDCFG_THEN(buildcfg_sparse_csr(&sparse, type, m, k, nnz, descr, values, offsets, indices));
    BUILDCFG_THEN(cusparseCreateDnMat(&in, b_rows, b_columns, ldb, (void *)b, type, CUSPARSE_ORDER_COL));
    BUILDCFG_THEN(buildcfg_sparse_align(handle, type, &copy, c, rows, n, ldc));
    BUILDCFG_THEN(cusparseCreateDnMat(&out, rows, n, ldc, copy ? copy : c, type, CUSPARSE_ORDER_COL));
    BUILDCFG_THEN(cusparseSpMM_bufferSize(handle, op_a, op_b, alpha, sparse, in, beta, out, type,
                                          BUILDCFG_SPMM_DEFAULT, &size));
    BUILDCFG_THEN(buildcfg_sparse_allocate(&workspace, size));
    BUILDCFG_THEN(cusparseSpMM(handle, op_a, op_b, alpha, sparse, in, beta, out, type, BUILDCFG_SPMM_DEFAULT,
                               workspace));
    if (copy) BUILDCFG_THEN(buildcfg_sparse_copy(handle, type, c, copy, rows, n, ldc));
    if (out) cusparseDestroyDnMat(out);
    if (in) cusparseDestroyDnMat(in);
    if (sparse) cusparseDestroySpMat(sparse);
    return buildcfg_sparse_release(handle, copy, buildcfg_sparse_release(handle, workspace, status));
}

/* y = alpha op(A) x + beta y. A is m by n before op. */
static __inline cusparseStatus_t buildcfg_sparse_mv(
    cudaDataType type, cusparseHandle_t handle, cusparseOperation_t op, int m, int n, int nnz, const void *alpha,
    cusparseMatDescr_t descr, const void *values, const int *offsets, const int *indices, const void *x,
    const void *beta, void *y)
{
    int rows = op == CUSPARSE_OPERATION_NON_TRANSPOSE ? m : n;
    int inner = op == CUSPARSE_OPERATION_NON_TRANSPOSE ? n : m;
    cusparseSpMatDescr_t sparse = NULL;
    cusparseDnVecDescr_t in = NULL, out = NULL;
    void *workspace = NULL, *copy = NULL;
    size_t size = 0;
    cusparseStatus_t status = buildcfg_sparse_check(descr, m, n);
    if (rows == 0) return status;
    BUILDCFG_THEN(buildcfg_sparse_csr(&sparse, type, m, n, nnz, descr, values, offsets, indices));
    BUILDCFG_THEN(cusparseCreateDnVec(&in, inner, (void *)x, type));
    BUILDCFG_THEN(buildcfg_sparse_align(handle, type, &copy, y, rows, 1, rows));
    BUILDCFG_THEN(cusparseCreateDnVec(&out, rows, copy ? copy : y, type));
    BUILDCFG_THEN(cusparseSpMV_bufferSize(handle, op, alpha, sparse, in, beta, out, type, BUILDCFG_SPMV_DEFAULT,
                                          &size));
    BUILDCFG_THEN(buildcfg_sparse_allocate(&workspace, size));
    BUILDCFG_THEN(cusparseSpMV(handle, op, alpha, sparse, in, beta, out, type, BUILDCFG_SPMV_DEFAULT, workspace));
    if (copy) BUILDCFG_THEN(buildcfg_sparse_copy(handle, type, y, copy, rows, 1, rows));
    if (out) cusparseDestroyDnVec(out);
    if (in) cusparseDestroyDnVec(in);
    if (sparse) cusparseDestroySpMat(sparse);
    return buildcfg_sparse_release(handle, copy, buildcfg_sparse_release(handle, workspace, status));
}

/* The old call takes the result's indices before its offsets, and the new one after them. */
static __inline cusparseStatus_t buildcfg_sparse_transpose(
    cudaDataType type, cusparseHandle_t handle, int m, int n, int nnz, const void *values, const int *offsets,
    const int *indices, void *csc_values, int *csc_indices, int *csc_offsets, cusparseAction_t action,
    cusparseIndexBase_t base)
{
    void *workspace = NULL;
    size_t size = 0;
    cusparseStatus_t status =
        cusparseCsr2cscEx2_bufferSize(handle, m, n, nnz, values, offsets, indices, csc_values, csc_offsets,
                                      csc_indices, type, action, base, CUSPARSE_CSR2CSC_ALG1, &size);
    BUILDCFG_THEN(buildcfg_sparse_allocate(&workspace, size));
    BUILDCFG_THEN(cusparseCsr2cscEx2(handle, m, n, nnz, values, offsets, indices, csc_values, csc_offsets,
                                     csc_indices, type, action, base, CUSPARSE_CSR2CSC_ALG1, workspace));
    return buildcfg_sparse_release(handle, workspace, status);
}

#define BUILDCFG_REMOVED_IN_11(T, Real, type)                                                                   \
    static __inline cusparseStatus_t cusparse##T##csrmm2(                                                       \
        cusparseHandle_t handle, cusparseOperation_t op_a, cusparseOperation_t op_b, int m, int n, int k,       \
        int nnz, const Real *alpha, cusparseMatDescr_t descr, const Real *values, const int *offsets,           \
        const int *indices, const Real *b, int ldb, const Real *beta, Real *c, int ldc)                         \
    {                                                                                                           \
        return buildcfg_sparse_mm(type, handle, op_a, op_b, m, n, k, nnz, alpha, descr, values, offsets,        \
                                  indices, b, ldb, beta, c, ldc);                                               \
    }                                                                                                           \
    static __inline cusparseStatus_t cusparse##T##csrmm(                                                        \
        cusparseHandle_t handle, cusparseOperation_t op, int m, int n, int k, int nnz, const Real *alpha,       \
        cusparseMatDescr_t descr, const Real *values, const int *offsets, const int *indices, const Real *b,    \
        int ldb, const Real *beta, Real *c, int ldc)                                                            \
    {                                                                                                           \
        return buildcfg_sparse_mm(type, handle, op, CUSPARSE_OPERATION_NON_TRANSPOSE, m, n, k, nnz, alpha,      \
                                  descr, values, offsets, indices, b, ldb, beta, c, ldc);                       \
    }                                                                                                           \
    static __inline cusparseStatus_t cusparse##T##csrmv(                                                        \
        cusparseHandle_t handle, cusparseOperation_t op, int m, int n, int nnz, const Real *alpha,              \
        cusparseMatDescr_t descr, const Real *values, const int *offsets, const int *indices, const Real *x,    \
        const Real *beta, Real *y)                                                                              \
    {                                                                                                           \
        return buildcfg_sparse_mv(type, handle, op, m, n, nnz, alpha, descr, values, offsets, indices, x, beta, \
                                  y);                                                                           \
    }                                                                                                           \
    static __inline cusparseStatus_t cusparse##T##csr2csc(                                                      \
        cusparseHandle_t handle, int m, int n, int nnz, const Real *values, const int *offsets,                 \
        const int *indices, Real *csc_values, int *csc_indices, int *csc_offsets, cusparseAction_t action,      \
        cusparseIndexBase_t base)                                                                               \
    {                                                                                                           \
        return buildcfg_sparse_transpose(type, handle, m, n, nnz, values, offsets, indices, csc_values,         \
                                         csc_indices, csc_offsets, action, base);                               \
    }

BUILDCFG_REMOVED_IN_11(S, float, CUDA_R_32F)
BUILDCFG_REMOVED_IN_11(D, double, CUDA_R_64F)

#if CUSPARSE_VER_MAJOR >= 12

static __inline cusparseStatus_t buildcfg_sparse_matrix(
    cusparseSpMatDescr_t *matrix, cusparseFormat_t format, cudaDataType type, int m, int n, int nnz,
    cusparseMatDescr_t descr, const void *values, const int *offsets, const int *indices)
{
    if (format == CUSPARSE_FORMAT_CSR) {
        return buildcfg_sparse_csr(matrix, type, m, n, nnz, descr, values, offsets, indices);
    }
    return cusparseCreateCsc(matrix, m, n, nnz, (void *)offsets, (void *)indices, (void *)values,
                             CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, cusparseGetMatIndexBase(descr), type);
}

static __inline cusparseStatus_t buildcfg_sparse_from_dense(
    cusparseFormat_t format, cudaDataType type, cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr,
    const void *a, int lda, void *values, int *offsets, int *indices)
{
    const cusparseDenseToSparseAlg_t algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    cusparseSpMatDescr_t sparse = NULL;
    cusparseDnMatDescr_t dense = NULL;
    void *workspace = NULL;
    size_t size = 0;
    cusparseStatus_t status = buildcfg_sparse_check(descr, m, n);
    if (m == 0 || n == 0) return status;
    BUILDCFG_THEN(cusparseCreateDnMat(&dense, m, n, lda, (void *)a, type, CUSPARSE_ORDER_COL));
    /* The analysis counts the entries. Only then may the matrix be given room for them. */
    BUILDCFG_THEN(buildcfg_sparse_matrix(&sparse, format, type, m, n, 0, descr, NULL, offsets, NULL));
    BUILDCFG_THEN(cusparseDenseToSparse_bufferSize(handle, dense, sparse, algorithm, &size));
    BUILDCFG_THEN(buildcfg_sparse_allocate(&workspace, size));
    BUILDCFG_THEN(cusparseDenseToSparse_analysis(handle, dense, sparse, algorithm, workspace));
    BUILDCFG_THEN(format == CUSPARSE_FORMAT_CSR ? cusparseCsrSetPointers(sparse, offsets, indices, values)
                                                : cusparseCscSetPointers(sparse, offsets, indices, values));
    BUILDCFG_THEN(cusparseDenseToSparse_convert(handle, dense, sparse, algorithm, workspace));
    if (sparse) cusparseDestroySpMat(sparse);
    if (dense) cusparseDestroyDnMat(dense);
    return buildcfg_sparse_release(handle, workspace, status);
}

/* Reads the number of entries, which the old calls were not told, from the last offset on the device. */
static __inline cusparseStatus_t buildcfg_sparse_count(cusparseHandle_t handle, cusparseMatDescr_t descr,
                                                       const int *last_offset, int *nnz)
{
    cudaStream_t stream;
    cusparseStatus_t status = cusparseGetStream(handle, &stream);
    if (status != CUSPARSE_STATUS_SUCCESS) return status;
    if (cudaMemcpyAsync(nnz, last_offset, sizeof *nnz, cudaMemcpyDeviceToHost, stream) != cudaSuccess ||
        cudaStreamSynchronize(stream) != cudaSuccess) {
        return CUSPARSE_STATUS_EXECUTION_FAILED;
    }
    if (cusparseGetMatIndexBase(descr) == CUSPARSE_INDEX_BASE_ONE) --*nnz;
    return CUSPARSE_STATUS_SUCCESS;
}

static __inline cusparseStatus_t buildcfg_sparse_to_dense(
    cusparseFormat_t format, cudaDataType type, cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr,
    const void *values, const int *offsets, const int *indices, void *a, int lda)
{
    const cusparseSparseToDenseAlg_t algorithm = CUSPARSE_SPARSETODENSE_ALG_DEFAULT;
    cusparseSpMatDescr_t sparse = NULL;
    cusparseDnMatDescr_t dense = NULL;
    void *workspace = NULL;
    size_t size = 0;
    int nnz = 0;
    cusparseStatus_t status = buildcfg_sparse_check(descr, m, n);
    if (m == 0 || n == 0) return status;
    BUILDCFG_THEN(buildcfg_sparse_count(handle, descr, offsets + (format == CUSPARSE_FORMAT_CSR ? m : n), &nnz));
    BUILDCFG_THEN(buildcfg_sparse_matrix(&sparse, format, type, m, n, nnz, descr, values, offsets, indices));
    BUILDCFG_THEN(cusparseCreateDnMat(&dense, m, n, lda, a, type, CUSPARSE_ORDER_COL));
    BUILDCFG_THEN(cusparseSparseToDense_bufferSize(handle, sparse, dense, algorithm, &size));
    BUILDCFG_THEN(buildcfg_sparse_allocate(&workspace, size));
    BUILDCFG_THEN(cusparseSparseToDense(handle, sparse, dense, algorithm, workspace));
    if (dense) cusparseDestroyDnMat(dense);
    if (sparse) cusparseDestroySpMat(sparse);
    return buildcfg_sparse_release(handle, workspace, status);
}

/* The CSR calls take offsets before indices, and the CSC calls after them. */
#define BUILDCFG_REMOVED_IN_12(T, Real, type, name, format, first, second)                                       \
    static __inline cusparseStatus_t cusparse##T##dense2##name(                                                  \
        cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const Real *a, int lda,                 \
        const int *counts, Real *values, int *first, int *second)                                                \
    {                                                                                                            \
        (void)counts;                                                                                            \
        return buildcfg_sparse_from_dense(format, type, handle, m, n, descr, a, lda, values, offsets, indices);  \
    }                                                                                                            \
    static __inline cusparseStatus_t cusparse##T##name##2dense(                                                  \
        cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descr, const Real *values, const int *first,   \
        const int *second, Real *a, int lda)                                                                     \
    {                                                                                                            \
        return buildcfg_sparse_to_dense(format, type, handle, m, n, descr, values, offsets, indices, a, lda);    \
    }

BUILDCFG_REMOVED_IN_12(S, float, CUDA_R_32F, csr, CUSPARSE_FORMAT_CSR, offsets, indices)
BUILDCFG_REMOVED_IN_12(D, double, CUDA_R_64F, csr, CUSPARSE_FORMAT_CSR, offsets, indices)
BUILDCFG_REMOVED_IN_12(S, float, CUDA_R_32F, csc, CUSPARSE_FORMAT_CSC, indices, offsets)
BUILDCFG_REMOVED_IN_12(D, double, CUDA_R_64F, csc, CUSPARSE_FORMAT_CSC, indices, offsets)

#undef BUILDCFG_REMOVED_IN_12
#endif

#undef BUILDCFG_REMOVED_IN_11
#undef BUILDCFG_THEN
#undef BUILDCFG_SPMV_DEFAULT
#undef BUILDCFG_SPMM_DEFAULT
#endif
