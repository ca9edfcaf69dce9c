/* Added by buildcfg: warp intrinsics without _sync, for GPUs from Volta on, which lack them.
   Every lane that has not exited must reach the call. */
#if !defined(BUILDCFG_CUDA_WARP_SYNC_H) && defined(__CUDACC__) && __CUDACC_VER_MAJOR__ >= 9
#define BUILDCFG_CUDA_WARP_SYNC_H

/* It declares overloads under the old names, so it must not come after the macros. */
#include <cuda_fp16.h>

#define __shfl(...) __shfl_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(0xffffffffu, __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(0xffffffffu, __VA_ARGS__)
#define __ballot(predicate) __ballot_sync(0xffffffffu, predicate)
#define __any(predicate) __any_sync(0xffffffffu, predicate)
#define __all(predicate) __all_sync(0xffffffffu, predicate)

#endif
