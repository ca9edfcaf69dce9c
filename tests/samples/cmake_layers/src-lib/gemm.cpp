#include "darknet.hpp"

#ifdef WITH_BLAS
#error The BLAS would take the place of the function that has the hook.
#endif

void gemm_cpu(int ta, int tb, int m, int n, int k, float alpha, float *a, int lda, float *b, int ldb, float beta, float *c, int ldc)
{
    TIMED(__func__);
    for (int row = 0; row < m; ++row)
        for (int column = 0; column < n; ++column) {
            float sum = 0;
            for (int i = 0; i < k; ++i) sum += a[ta ? i * lda + row : row * lda + i] * b[tb ? column * ldb + i : i * ldb + column];
            c[row * ldc + column] = alpha * sum + beta * c[row * ldc + column];
        }
}

void im2col_cpu(float *image, int channels, int height, int width, int size, int stride, int pad, float *columns)
{
    TIMED(__func__);
    for (int tap = 0; tap < channels * size * size; ++tap)
        for (int top = -pad; top + size <= height + pad; top += stride)
            for (int left = -pad; left + size <= width + pad; left += stride) {
                int y = top + tap / size % size, x = left + tap % size;
                *columns++ = y >= 0 && y < height && x >= 0 && x < width ? image[(tap / size / size * height + y) * width + x] : 0;
            }
}
