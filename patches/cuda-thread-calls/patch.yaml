summary: Map the cudaThread calls that CUDA 13 removed to their cudaDevice equivalents.
why: They were deprecated names for the same functions, so behaviour is unchanged.
source: The headers of CUDA 12.4 and 13.0
rewrite: compatibility-header
header: cuda_thread_calls.h
library: GPU
missing_in: ">=13"
names: [cudaThreadSynchronize, cudaThreadExit, cudaThreadSetLimit, cudaThreadGetLimit,
        cudaThreadSetCacheConfig, cudaThreadGetCacheConfig]
