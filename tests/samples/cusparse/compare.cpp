// Compares each old cuSPARSE call with the dense result, and makes each of its steps fail in turn.
#include <cassert>
#include <cstdio>
#include <vector>

#include "mock.h"
#include "cusparse_old_calls.h"

typedef std::vector<int> Indices;
const int M = 3, K = 4, N = 2, NNZ = 5, LDA = 5, LDB = 6, LDC = 7, PADDING = 99;
const int A[M][K] = {{1, 0, 2, 0}, {0, 0, 0, 0}, {3, 4, 0, 5}};
int comparisons;

template <typename Call> void run(cusparseMatDescr *descr, Call call) {
  if (descr) {
    for (auto type : {CUSPARSE_MATRIX_TYPE_SYMMETRIC, CUSPARSE_MATRIX_TYPE_HERMITIAN, CUSPARSE_MATRIX_TYPE_TRIANGULAR}) {
      descr->type = type;
      assert(call() == CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
    }
    descr->type = CUSPARSE_MATRIX_TYPE_GENERAL;
  }
  for (int step = 1;; ++step) {
    calls_until_failure = step;
    bool succeeded = call() == CUSPARSE_STATUS_SUCCESS;
    assert(live_objects == 0 && succeeded == (calls_until_failure > 0));
    if (succeeded) break;
  }
  ++comparisons;
}

Indices based(Indices indices, int base) {
  for (int &index : indices) index += base;
  return indices;
}

// Returns 2 op(A) op(B) + 3 C, in the first `columns` columns of C.
template <typename Values> Values product(bool op_a, bool op_b, int columns, const Values &b, Values c) {
  for (int i = 0; i < (op_a ? K : M); ++i)
    for (int j = 0; j < columns; ++j) {
      c[i + j * LDC] *= 3;
      for (int k = 0; k < (op_a ? M : K); ++k)
        c[i + j * LDC] += 2 * (op_a ? A[k][i] : A[i][k]) * b[op_b ? j + k * LDB : k + j * LDB];
    }
  return c;
}

template <typename Real>
void compare(cusparseIndexBase_t base, auto csrmm2, auto csrmm, auto csrmv, auto csr2csc, auto dense2csr,
             auto dense2csc, auto csr2dense, auto csc2dense) {
  typedef std::vector<Real> Values;
  struct Sparse {
    Values values = Values(NNZ);
    Indices offsets, indices = Indices(NNZ);
    bool operator==(const Sparse &) const = default;
  };
  const Sparse csr = {{1, 2, 3, 4, 5}, based({0, 2, 2, 5}, base), based({0, 2, 0, 1, 3}, base)};
  const Sparse csc = {{1, 3, 4, 2, 5}, based({0, 2, 3, 4, 5}, base), based({0, 2, 2, 0, 2}, base)};
  const Real alpha = 2, beta = 3, *values = csr.values.data();
  const int *offsets = csr.offsets.data(), *indices = csr.indices.data();
  cusparseMatDescr descr = {CUSPARSE_MATRIX_TYPE_GENERAL, base};
  Values a(LDA * K, PADDING), b(LDB * K), start(LDC * N), c;
  for (int i = 0; i < M * K; ++i) a[i % M + i / M * LDA] = A[i % M][i / M];
  for (int i = 0; i < LDB * K; ++i) b[i] = i * i % 23 - 7;
  for (int i = 0; i < LDC * N; ++i) start[i] = i + 1;

  for (auto op : {CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE}) {
    for (auto op_b : {CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE}) {
      c = start;
      run(&descr, [&] { return csrmm2(0, op, op_b, M, N, K, NNZ, &alpha, &descr, values, offsets, indices, &b[0], LDB, &beta, &c[0], LDC); });
      assert(c == product(op, op_b, N, b, start));
    }
    c = start;
    run(&descr, [&] { return csrmm(0, op, M, N, K, NNZ, &alpha, &descr, values, offsets, indices, &b[0], LDB, &beta, &c[0], LDC); });
    assert(c == product(op, false, N, b, start));
    c = start;
    run(&descr, [&] { return csrmv(0, op, M, K, NNZ, &alpha, &descr, values, offsets, indices, &b[0], &beta, &c[0]); });
    assert(c == product(op, false, 1, b, start));

    // Results that start one element into their buffer.
    c = start;
    c.insert(c.begin(), PADDING);
    run(&descr, [&] { return csrmm(0, op, M, N, K, NNZ, &alpha, &descr, values, offsets, indices, &b[0], LDB, &beta, &c[1], LDC); });
    run(&descr, [&] { return csrmv(0, op, M, K, NNZ, &alpha, &descr, values, offsets, indices, &b[0], &beta, &c[1]); });
    assert(c[0] == PADDING && Values(c.begin() + 1, c.end()) == product(op, false, 1, b, product(op, false, N, b, start)));
  }

  Sparse out;
  for (auto action : {CUSPARSE_ACTION_SYMBOLIC, CUSPARSE_ACTION_NUMERIC}) {
    out = {.offsets = Indices(K + 1)};
    run(nullptr, [&] { return csr2csc(0, M, K, NNZ, values, offsets, indices, &out.values[0], &out.indices[0], &out.offsets[0], action, base); });
    assert((out == Sparse{action == CUSPARSE_ACTION_NUMERIC ? csc.values : Values(NNZ), csc.offsets, csc.indices}));
  }
  const int per_row[] = {2, 0, 3}, per_column[] = {2, 1, 1, 1};
  out = {.offsets = Indices(M + 1)};
  run(&descr, [&] { return dense2csr(0, M, K, &descr, &a[0], LDA, per_row, &out.values[0], &out.offsets[0], &out.indices[0]); });
  assert(out == csr);
  out = {.offsets = Indices(K + 1)};
  run(&descr, [&] { return dense2csc(0, M, K, &descr, &a[0], LDA, per_column, &out.values[0], &out.indices[0], &out.offsets[0]); });
  assert(out == csc);
  c.assign(a.size(), PADDING);
  run(&descr, [&] { return csr2dense(0, M, K, &descr, values, offsets, indices, &c[0], LDA); });
  assert(c == a);
  c.assign(a.size(), PADDING);
  run(&descr, [&] { return csc2dense(0, M, K, &descr, &csc.values[0], &csc.indices[0], &csc.offsets[0], &c[0], LDA); });
  assert(c == a);
}

#define CALLS(T) \
  T##csrmm2, T##csrmm, T##csrmv, T##csr2csc, T##dense2csr, T##dense2csc, T##csr2dense, T##csc2dense

int main() {
  for (auto base : {CUSPARSE_INDEX_BASE_ZERO, CUSPARSE_INDEX_BASE_ONE}) {
    compare<float>(base, CALLS(cusparseS));
    compare<double>(base, CALLS(cusparseD));
  }
  std::printf("%d comparisons\n", comparisons);
}
