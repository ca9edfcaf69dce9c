summary: Bring back the cuSPARSE products and conversions that CUDA 11 and 12 removed.
why: >
  The generic API computes the same, but takes descriptors and a workspace. The header makes and frees those
  in each call. It refuses a matrix that is not general, which the generic API would read differently.
  A product whose result is not aligned to 16 bytes is computed in a copy, since cuSPARSE 12 faults on it.
source: The headers of CUDA 11.8 and 13.0; kokkos/kokkos-kernels pull requests 1889 and 2746
rewrite: compatibility-header
header: cusparse_old_calls.h
earlier_headers: [a36ffc7b6b6e58828336103dc78e17eee6b98bbecc60902d4398ce7d15d4337d]
current_has: buildcfg_sparse_align
library: GPU
versions: ">=11"
names: [cusparseScsrmm, cusparseDcsrmm, cusparseScsrmm2, cusparseDcsrmm2, cusparseScsrmv, cusparseDcsrmv,
        cusparseScsr2csc, cusparseDcsr2csc, cusparseSdense2csr, cusparseDdense2csr, cusparseSdense2csc,
        cusparseDdense2csc, cusparseScsr2dense, cusparseDcsr2dense, cusparseScsc2dense, cusparseDcsc2dense]
