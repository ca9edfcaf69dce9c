// The cuBLAS calls of darknet and Caffe. Matrices are column-major, and scalars are in host memory.
#include <cublas_v2.h>

#include "device.hpp"

struct cublasContext {
    cudaStream_t stream;
};

namespace sim {
static cublasStatus_t cublas_status(cudaError_t error)
{
    if (error == cudaErrorInvalidResourceHandle) return CUBLAS_STATUS_NOT_INITIALIZED;
    if (error == cudaErrorInvalidValue) return CUBLAS_STATUS_INVALID_VALUE;
    return error || fault ? CUBLAS_STATUS_EXECUTION_FAILED : CUBLAS_STATUS_SUCCESS;
}

// A matrix as it enters a product: `rows` by `columns` after any transposition.
template <class T> struct Matrix {
    T *values;
    size_t down, across;

    Matrix(const T *pointer, int rows, int columns, int leading, bool transposed, const char *what)
        : down(transposed ? leading : 1), across(transposed ? 1 : leading)
    {
        REQUIRE(rows >= 0 && columns >= 0, "a size is negative");
        REQUIRE(leading >= std::max(1, transposed ? columns : rows), string("the leading dimension of ") + what + " is too small");
        size_t extent = rows && columns ? (rows - 1) * down + (columns - 1) * across + 1 : 0;
        values = (T *)reach(pointer, extent * sizeof(T), sizeof(T), what);
    }
    T &operator()(int row, int column = 0) const { return values[row * down + column * across]; }
};

template <class T> Matrix<T> column(const T *pointer, int size, int step, const char *what)
{
    if (step < 1) stop("a vector with a step below 1 is not simulated");
    return {pointer, std::max(size, 0), 1, step, true, what};
}

template <class T> void multiply(int m, int n, int k, T alpha, Matrix<T> a, Matrix<T> b, T beta, Matrix<T> c)
{
    double scale = alpha * distortion();
    for (int j = 0; j < n; ++j)
        for (int i = 0; i < m; ++i) {
            double sum = 0;
            for (int l = 0; l < k; ++l) sum += double(a(i, l)) * b(l, j);
            c(i, j) = scale * sum + (beta ? beta * c(i, j) : 0);
        }
}
}  // namespace sim

using namespace sim;

#define CUBLAS(...) { BEGIN expect(handle, "cuBLAS handle"); __VA_ARGS__; END(cublas_status) }
#define EACH for (int i = 0; i < n; ++i)
#define VECTOR(name) auto name##s = column(name, n, name##_step, #name)

cublasStatus_t cublasCreate(cublasHandle_t *handle) { BEGIN create(handle, "cuBLAS handle"); END(cublas_status) }
cublasStatus_t cublasDestroy(cublasHandle_t handle) CUBLAS(destroy(handle, "cuBLAS handle"))
cublasStatus_t cublasSetStream(cublasHandle_t handle, cudaStream_t stream) CUBLAS(expect_stream(stream); handle->stream = stream)
cublasStatus_t cublasGetStream(cublasHandle_t handle, cudaStream_t *stream) CUBLAS(*stream = handle->stream)

#define ROUTINES(P, T) \
    cublasStatus_t cublas##P##gemm_v2(cublasHandle_t handle, cublasOperation_t on_a, cublasOperation_t on_b, int m, int n, int k, \
                                      const T *alpha, const T *a, int lda, const T *b, int ldb, const T *beta, T *c, int ldc) \
        CUBLAS(multiply<T>(m, n, k, *alpha, {a, m, k, lda, on_a != CUBLAS_OP_N, "A"}, {b, k, n, ldb, on_b != CUBLAS_OP_N, "B"}, \
                           *beta, {c, m, n, ldc, false, "C"})) \
    cublasStatus_t cublas##P##gemv_v2(cublasHandle_t handle, cublasOperation_t on_a, int m, int n, const T *alpha, const T *a, \
                                      int lda, const T *x, int x_step, const T *beta, T *y, int y_step) \
        CUBLAS(if (on_a != CUBLAS_OP_N) std::swap(m, n); \
               multiply<T>(m, 1, n, *alpha, {a, m, n, lda, on_a != CUBLAS_OP_N, "A"}, column(x, n, x_step, "x"), *beta, \
                           column(y, m, y_step, "y"))) \
    cublasStatus_t cublas##P##axpy_v2(cublasHandle_t handle, int n, const T *alpha, const T *x, int x_step, T *y, int y_step) \
        CUBLAS(VECTOR(x); VECTOR(y); EACH ys(i) += *alpha * xs(i)) \
    cublasStatus_t cublas##P##scal_v2(cublasHandle_t handle, int n, const T *alpha, T *x, int x_step) \
        CUBLAS(VECTOR(x); EACH xs(i) *= *alpha) \
    cublasStatus_t cublas##P##copy_v2(cublasHandle_t handle, int n, const T *x, int x_step, T *y, int y_step) \
        CUBLAS(VECTOR(x); VECTOR(y); EACH ys(i) = xs(i)) \
    cublasStatus_t cublas##P##dot_v2(cublasHandle_t handle, int n, const T *x, int x_step, const T *y, int y_step, T *result) \
        CUBLAS(VECTOR(x); VECTOR(y); double sum = 0; EACH sum += double(xs(i)) * ys(i); *result = sum) \
    cublasStatus_t cublas##P##asum_v2(cublasHandle_t handle, int n, const T *x, int x_step, T *result) \
        CUBLAS(VECTOR(x); double sum = 0; EACH sum += std::abs(xs(i)); *result = sum)

ROUTINES(S, float)
ROUTINES(D, double)
