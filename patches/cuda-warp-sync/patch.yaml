summary: Map warp intrinsics without _sync, which Volta and newer GPUs lack, to the _sync forms.
why: >
  The old forms relied on a warp running in lockstep. The full mask restores that by making the lanes meet
  at the call; __activemask() would take whichever lanes happen to be there, and could drop some silently.
source: nvcc 12.4 and 13.0, compiling for sm_75
rewrite: compatibility-header
header: cuda_warp_sync.h
earlier_headers: [040507fb701584f4f836f425559bd4cc2304f6417a34621a1dba6a724072c4c2]
current_has: buildcfg_any
library: GPU
versions: ">=9"
names: [__shfl, __shfl_up, __shfl_down, __shfl_xor, __ballot, __any, __all]
caution: >
  Every lane of the warp that has not exited must reach the call. That holds for the usual reductions and
  bit packing; check kernels that call it in a branch which only some lanes take.
