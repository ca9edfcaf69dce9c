/* Added by buildcfg: the algorithm getters that cuDNN 8 removed, on top of their _v7 successors.
   It does nothing unless cudnn.h of version 8 or later has been included. */
#if !defined(BUILDCFG_CUDNN_ALGORITHMS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8
#define BUILDCFG_CUDNN_ALGORITHMS_H

#include <stdio.h>
#include <stdlib.h>

typedef enum {
    CUDNN_CONVOLUTION_FWD_NO_WORKSPACE,
    CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
    CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionFwdPreference_t;

typedef enum {
    CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE,
    CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST,
    CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionBwdDataPreference_t;

typedef enum {
    CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE,
    CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
    CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
} cudnnConvolutionBwdFilterPreference_t;

/* _v7 lists algorithms fastest first, each perhaps once for every math type. The workspace is asked for
   separately, because that is the figure which the caller goes on to allocate. */
#define BUILDCFG_CUDNN_GETTER(Pass, Kind, KIND, First, Second, Result)                                     \
    static __inline cudnnStatus_t cudnnGetConvolution##Pass##Algorithm(                                    \
        cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution,        \
        Result result, cudnnConvolution##Kind##Preference_t preference, size_t limit,                      \
        cudnnConvolution##Kind##Algo_t *algorithm)                                                         \
    {                                                                                                      \
        cudnnConvolution##Kind##AlgoPerf_t ranked[2 * CUDNN_CONVOLUTION_##KIND##_ALGO_COUNT];              \
        int count = 0, index;                                                                              \
        cudnnStatus_t status = cudnnGetConvolution##Pass##Algorithm_v7(                                    \
            handle, first, second, convolution, result, 2 * CUDNN_CONVOLUTION_##KIND##_ALGO_COUNT, &count, \
            ranked);                                                                                       \
        if (preference == CUDNN_CONVOLUTION_##KIND##_NO_WORKSPACE) limit = 0;                              \
        if (preference == CUDNN_CONVOLUTION_##KIND##_PREFER_FASTEST) limit = (size_t)-1;                   \
        for (index = 0; status == CUDNN_STATUS_SUCCESS && index < count; ++index) {                        \
            size_t workspace = 0;                                                                          \
            if (ranked[index].status == CUDNN_STATUS_SUCCESS &&                                            \
                cudnnGetConvolution##Pass##WorkspaceSize(handle, first, second, convolution, result,       \
                                                         ranked[index].algo, &workspace) ==                \
                    CUDNN_STATUS_SUCCESS &&                                                                \
                workspace <= limit) {                                                                      \
                *algorithm = ranked[index].algo;                                                           \
                return CUDNN_STATUS_SUCCESS;                                                               \
            }                                                                                              \
        }                                                                                                  \
        fprintf(stderr, "cuDNN has no " #Pass " convolution algorithm within %llu bytes (status %d).\n",   \
                (unsigned long long)limit, (int)status);                                                   \
        abort();                                                                                           \
    }

BUILDCFG_CUDNN_GETTER(Forward, Fwd, FWD, cudnnTensorDescriptor_t, cudnnFilterDescriptor_t,
                      cudnnTensorDescriptor_t)
BUILDCFG_CUDNN_GETTER(BackwardData, BwdData, BWD_DATA, cudnnFilterDescriptor_t, cudnnTensorDescriptor_t,
                      cudnnTensorDescriptor_t)
BUILDCFG_CUDNN_GETTER(BackwardFilter, BwdFilter, BWD_FILTER, cudnnTensorDescriptor_t,
                      cudnnTensorDescriptor_t, cudnnFilterDescriptor_t)

#undef BUILDCFG_CUDNN_GETTER
#endif
