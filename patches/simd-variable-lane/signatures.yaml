- id: simd-variable-lane
  log: ['error: the last argument must be a \d-bit immediate', 'error: selector must be an integer constant', 'error: argument to "__builtin_ia32_vec_ext_\w+" must be a constant integer']
  message: An AVX or SSE intrinsic is given a variable where it needs a constant. gcc accepts that only when it optimises.
  examples: ["./src/gemm.c:330:26: error: the last argument must be a 1-bit immediate"]
  source: gcc 12 and clang 14
