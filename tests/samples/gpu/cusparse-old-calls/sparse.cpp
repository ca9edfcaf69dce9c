#include <cusparse_v2.h>

#include "compare.hpp"

// A is M by K. Dense matrices are column-major, with rows to spare that no call may touch.
const int M = 7, K = 9, N = 3, LD = 12;
const cusparseOperation_t AS_IS = CUSPARSE_OPERATION_NON_TRANSPOSE, TRANSPOSED = CUSPARSE_OPERATION_TRANSPOSE;

// The matrix row by row, or column by column.
struct Compressed {
  Values values, offsets, indices, counts;

  Compressed(const Values &a, bool by_rows, int base) : offsets(1, base) {
    for (int outer = 0; outer < (by_rows ? M : K); ++outer) {
      for (int inner = 0; inner < (by_rows ? K : M); ++inner) {
        const double value = by_rows ? a[outer + inner * LD] : a[inner + outer * LD];
        if (value == 0) continue;
        values.push_back(value);
        indices.push_back(inner + base);
      }
      counts.push_back(values.size() + base - offsets.back());
      offsets.push_back(values.size() + base);
    }
  }
};

// Room on the device for such a matrix.
template <typename T> struct Room {
  const Compressed &like;
  Device<T> values;
  Device<int> offsets, indices;

  explicit Room(const Compressed &like)
      : like(like), values(Values(like.values.size())), offsets(Values(like.offsets.size())),
        indices(Values(like.indices.size())) {}

  void compare(const std::string &what) const {
    expect(what + "'s values", values.read(), like.values, EXACT);
    expect(what + "'s offsets", offsets.read(), like.offsets, EXACT);
    expect(what + "'s indices", indices.read(), like.indices, EXACT);
  }
};

// Returns 2 op(A) op(B) + 3 C, in the first `columns` columns of C.
static Values product(const Values &a, bool op_a, const Values &b, bool op_b, Values c, int columns) {
  for (int i = 0; i < (op_a ? K : M); ++i)
    for (int j = 0; j < columns; ++j) {
      c[i + j * LD] *= 3;
      for (int k = 0; k < (op_a ? M : K); ++k)
        c[i + j * LD] += 2 * a[op_a ? k + i * LD : i + k * LD] * b[op_b ? j + k * LD : k + j * LD];
    }
  return c;
}

#define BY_TYPE(name, single, twice)                                                                       \
  template <typename... Arguments> int name(float, const Arguments &...arguments) { return single(arguments...); } \
  template <typename... Arguments> int name(double, const Arguments &...arguments) { return twice(arguments...); }
BY_TYPE(csrmm2, cusparseScsrmm2, cusparseDcsrmm2)
BY_TYPE(csrmm, cusparseScsrmm, cusparseDcsrmm)
BY_TYPE(csrmv, cusparseScsrmv, cusparseDcsrmv)
BY_TYPE(csr2csc, cusparseScsr2csc, cusparseDcsr2csc)
BY_TYPE(dense2csr, cusparseSdense2csr, cusparseDdense2csr)
BY_TYPE(dense2csc, cusparseSdense2csc, cusparseDdense2csc)
BY_TYPE(csr2dense, cusparseScsr2dense, cusparseDcsr2dense)
BY_TYPE(csc2dense, cusparseScsc2dense, cusparseDcsc2dense)

template <typename T> void compare(cusparseHandle_t handle, cusparseIndexBase_t base) {
  const std::string what = type_name<T>() + ", base " + std::to_string(base) + ": ";
  const Values before = noise(LD * K), b = noise(LD * K), c = noise(LD * N);
  Values a = before;
  for (int i = 0; i < LD * K; ++i)
    if (i % LD < M && (a[i] < 0.2 || i % LD == 2)) a[i] = 0;  // Row 2 is empty.
  const Compressed csr(a, true, base), csc(a, false, base);
  const int nnz = csr.values.size();
  const T type = 0, alpha = 2, beta = 3;
  const Device<T> values(csr.values), dense(a), in(b);
  const Device<int> offsets(csr.offsets), indices(csr.indices);
  cusparseMatDescr_t descr;
  OK(cusparseCreateMatDescr(&descr));
  OK(cusparseSetMatIndexBase(descr, base));

  for (cusparseOperation_t op : {AS_IS, TRANSPOSED}) {
    const std::string how = op == AS_IS ? "" : " of the transpose";
    const Device<T> matrix(c), vector(c);
    OK(csrmm(type, handle, op, M, N, K, nnz, &alpha, descr, values, offsets, indices, in, LD, &beta, matrix, LD));
    expect(what + "csrmm" + how, matrix.read(), product(a, op, b, false, c, N), plain<T>());
    OK(csrmv(type, handle, op, M, K, nnz, &alpha, descr, values, offsets, indices, in, &beta, vector));
    expect(what + "csrmv" + how, vector.read(), product(a, op, b, false, c, 1), plain<T>());
  }
  const Device<T> out(c);
  OK(csrmm2(type, handle, AS_IS, TRANSPOSED, M, N, K, nnz, &alpha, descr, values, offsets, indices, in, LD, &beta, out, LD));
  expect(what + "csrmm2", out.read(), product(a, false, b, true, c, N), plain<T>());

  const Room<T> turned(csc), by_rows(csr), by_columns(csc);
  const Device<int> per_row(csr.counts), per_column(csc.counts);
  OK(csr2csc(type, handle, M, K, nnz, values, offsets, indices, turned.values, turned.indices, turned.offsets,
             CUSPARSE_ACTION_NUMERIC, base));
  turned.compare(what + "csr2csc");
  OK(dense2csr(type, handle, M, K, descr, dense, LD, per_row, by_rows.values, by_rows.offsets, by_rows.indices));
  by_rows.compare(what + "dense2csr");
  OK(dense2csc(type, handle, M, K, descr, dense, LD, per_column, by_columns.values, by_columns.indices,
               by_columns.offsets));
  by_columns.compare(what + "dense2csc");

  const Device<T> from_rows(before), from_columns(before);
  OK(csr2dense(type, handle, M, K, descr, values, offsets, indices, from_rows, LD));
  expect(what + "csr2dense", from_rows.read(), a, EXACT);
  OK(csc2dense(type, handle, M, K, descr, turned.values, turned.indices, turned.offsets, from_columns, LD));
  expect(what + "csc2dense", from_columns.read(), a, EXACT);

  // Forks multiply one image or group at a time, so an array may start anywhere in its allocation.
  const auto shifted = [](Values array) { return array.insert(array.begin(), 0), array; };
  const Device<T> odd_values(shifted(csr.values)), odd_in(shifted(b));
  const Device<int> odd_offsets(shifted(csr.offsets)), odd_indices(shifted(csr.indices));
  for (cusparseOperation_t op : {AS_IS, TRANSPOSED}) {
    const Device<T> matrix(shifted(c)), vector(shifted(c));
    OK(csrmm(type, handle, op, M, N, K, nnz, &alpha, descr, odd_values + 1, odd_offsets + 1, odd_indices + 1,
             odd_in + 1, LD, &beta, matrix + 1, LD));
    expect(what + "csrmm at odd addresses", matrix.read(), shifted(product(a, op, b, false, c, N)), plain<T>());
    OK(csrmv(type, handle, op, M, K, nnz, &alpha, descr, odd_values + 1, odd_offsets + 1, odd_indices + 1, odd_in + 1,
             &beta, vector + 1));
    expect(what + "csrmv at odd addresses", vector.read(), shifted(product(a, op, b, false, c, 1)), plain<T>());
  }
}

int main() {
  cusparseHandle_t handle;
  OK(cusparseCreate(&handle));
  for (cusparseIndexBase_t base : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE}) {
    compare<float>(handle, base);
    compare<double>(handle, base);
  }
}
