/* Added by buildcfg: the algorithm getters that cuDNN 8 removed, on top of their _v7 successors.
   It does nothing unless cudnn.h of version 8 or later has been included. */
#if !defined(BUILDCFG_CUDNN_ALGORITHMS_H) && defined(CUDNN_MAJOR) && CUDNN_MAJOR >= 8
#define BUILDCFG_CUDNN_ALGORITHMS_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _MSC_VER
#include <intrin.h>
#endif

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

/* Since cuDNN 8 each question about an algorithm runs the heuristics, and Caffe asks in every forward pass. So the
   answers are remembered, for at most SETS * WAYS convolutions in each source file. */
enum { BUILDCFG_CUDNN_SETS = 256, BUILDCFG_CUDNN_WAYS = 8, BUILDCFG_CUDNN_ALGORITHMS = 16 };
enum { BUILDCFG_CUDNN_Forward = 1, BUILDCFG_CUDNN_BackwardData, BUILDCFG_CUDNN_BackwardFilter };

typedef struct {
    int rank, sizes[5], strides[5];
    cudnnDataType_t type;
} buildcfg_cudnn_tensor;

/* All that an answer depends on. The caller's limit is applied to the answer, so it may change freely. */
typedef struct {
    int pass, device;
    buildcfg_cudnn_tensor x, y;
    int filter_rank, filter[5], rank, padding[3], strides[3], dilations[3], groups;
    cudnnDataType_t filter_type, compute_type;
    cudnnTensorFormat_t format;
    cudnnConvolutionMode_t mode;
    cudnnMathType_t math;
} buildcfg_cudnn_question;

typedef struct {
    buildcfg_cudnn_question question; /* Its pass is 0 if the descriptors could not be read. */
    int is_ranked, count;
    unsigned char fastest_first[BUILDCFG_CUDNN_ALGORITHMS], is_sized[BUILDCFG_CUDNN_ALGORITHMS];
    cudnnStatus_t status[BUILDCFG_CUDNN_ALGORITHMS];
    size_t workspace[BUILDCFG_CUDNN_ALGORITHMS];
} buildcfg_cudnn_answer;

/* Sets a flag atomically, and returns what it was. */
static __inline long buildcfg_cudnn_swap(volatile long *flag, long value)
{
#ifdef _MSC_VER
    return _InterlockedExchange(flag, value);
#else
    return __atomic_exchange_n(flag, value, __ATOMIC_ACQ_REL);
#endif
}

/* Stores the answer, or else fills it in with what is stored for its question. A full set loses its oldest. */
static __inline void buildcfg_cudnn_memory(buildcfg_cudnn_answer *answer, int store)
{
    static buildcfg_cudnn_answer answers[BUILDCFG_CUDNN_SETS][BUILDCFG_CUDNN_WAYS];
    static unsigned char oldest[BUILDCFG_CUDNN_SETS];
    static volatile long is_locked;
    const unsigned char *question = (const unsigned char *)&answer->question;
    unsigned set = 2166136261u, index, way = 0;
    if (!answer->question.pass) return;
    for (index = 0; index < sizeof answer->question; ++index) set = (set ^ question[index]) * 16777619u;
    set = (set ^ set >> 16) % BUILDCFG_CUDNN_SETS;
    while (buildcfg_cudnn_swap(&is_locked, 1)) continue; /* It is held for one copy, never while cuDNN runs. */
    while (way < BUILDCFG_CUDNN_WAYS && memcmp(&answers[set][way].question, question, sizeof answer->question)) ++way;
    if (store) {
        if (way == BUILDCFG_CUDNN_WAYS) way = oldest[set]++ % BUILDCFG_CUDNN_WAYS;
        answers[set][way] = *answer;
    } else if (way < BUILDCFG_CUDNN_WAYS) {
        *answer = answers[set][way];
    }
    buildcfg_cudnn_swap(&is_locked, 0);
}

static __inline int buildcfg_cudnn_read(cudnnTensorDescriptor_t descriptor, buildcfg_cudnn_tensor *tensor)
{
    return !cudnnGetTensorNdDescriptor(descriptor, 5, &tensor->type, &tensor->rank, tensor->sizes, tensor->strides) &&
           tensor->rank <= 5;
}

/* Describes a convolution, and recalls what is known of it. */
static __inline void buildcfg_cudnn_recall(buildcfg_cudnn_answer *answer, int pass, cudnnTensorDescriptor_t x,
                                           cudnnFilterDescriptor_t w, cudnnConvolutionDescriptor_t convolution,
                                           cudnnTensorDescriptor_t y)
{
    buildcfg_cudnn_question *q = &answer->question;
    memset(answer, 0, sizeof *answer);
    if (buildcfg_cudnn_read(x, &q->x) && buildcfg_cudnn_read(y, &q->y) &&
        !cudnnGetFilterNdDescriptor(w, 5, &q->filter_type, &q->format, &q->filter_rank, q->filter) &&
        !cudnnGetConvolutionNdDescriptor(convolution, 3, &q->rank, q->padding, q->strides, q->dilations, &q->mode,
                                         &q->compute_type) &&
        !cudnnGetConvolutionGroupCount(convolution, &q->groups) &&
        !cudnnGetConvolutionMathType(convolution, &q->math) && !cudaGetDevice(&q->device))
        q->pass = pass;
    buildcfg_cudnn_memory(answer, 0);
}

/* Whether the same question will always get this status. Lack of memory, for one, may pass. */
static __inline int buildcfg_cudnn_is_lasting(cudnnStatus_t status)
{
#if CUDNN_MAJOR >= 9
    return status == CUDNN_STATUS_SUCCESS || CUDNN_STATUS_CATEGORY(status) == CUDNN_STATUS_NOT_SUPPORTED;
#else
    return status == CUDNN_STATUS_SUCCESS || status == CUDNN_STATUS_NOT_SUPPORTED;
#endif
}

/* Callers ask for backward algorithms even if they only infer, so only the lack of a forward one stops them. */
static __inline void buildcfg_cudnn_lacks(int pass, const char *name, size_t limit, cudnnStatus_t status)
{
    static volatile long is_told[BUILDCFG_CUDNN_BackwardFilter + 1];
    if (pass != BUILDCFG_CUDNN_Forward && buildcfg_cudnn_swap(&is_told[pass], 1)) return;
    fprintf(stderr, "cuDNN has no %s convolution algorithm within %llu bytes (status %d).%s\n", name,
            (unsigned long long)limit, (int)status,
            pass == BUILDCFG_CUDNN_Forward ? "" : " Inference can go on, but a backward pass will fail.");
    if (pass == BUILDCFG_CUDNN_Forward) abort();
}

/* _v7 lists algorithms fastest first, each perhaps once for every math type. The workspace is asked for
   separately, because that is the figure which the caller goes on to allocate.

   ALGO_COUNT stands for "none". It needs no workspace, and as it names no algorithm, cuDNN refuses to run it.
   Null descriptors get BAD_PARAM, as they always did: darknet passes them when it is told to use the CPU. */
#define BUILDCFG_CUDNN_GETTER(Pass, Kind, KIND, First, first, Second, second, Result, result)                    \
    static __inline cudnnStatus_t buildcfg_cudnn_size_##Kind(                                                    \
        buildcfg_cudnn_answer *answer, cudnnHandle_t handle, First first, Second second,                         \
        cudnnConvolutionDescriptor_t convolution, Result result, unsigned algorithm, size_t *size)               \
    {                                                                                                            \
        int has_room = algorithm < BUILDCFG_CUDNN_ALGORITHMS;                                                    \
        cudnnStatus_t status;                                                                                    \
        if (has_room && answer->is_sized[algorithm]) {                                                           \
            if (answer->status[algorithm] == CUDNN_STATUS_SUCCESS) *size = answer->workspace[algorithm];         \
            return answer->status[algorithm];                                                                    \
        }                                                                                                        \
        status = cudnnGetConvolution##Pass##WorkspaceSize(handle, first, second, convolution, result,            \
                                                          (cudnnConvolution##Kind##Algo_t)algorithm, size);      \
        if (has_room && buildcfg_cudnn_is_lasting(status)) {                                                     \
            answer->is_sized[algorithm] = 1;                                                                     \
            answer->status[algorithm] = status;                                                                  \
            if (status == CUDNN_STATUS_SUCCESS) answer->workspace[algorithm] = *size;                            \
            buildcfg_cudnn_memory(answer, 1);                                                                    \
        }                                                                                                        \
        return status;                                                                                           \
    }                                                                                                            \
                                                                                                                 \
    static __inline cudnnStatus_t buildcfg_cudnnGetConvolution##Pass##WorkspaceSize(                             \
        cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution,              \
        Result result, cudnnConvolution##Kind##Algo_t algorithm, size_t *size)                                   \
    {                                                                                                            \
        buildcfg_cudnn_answer answer;                                                                            \
        if (algorithm == CUDNN_CONVOLUTION_##KIND##_ALGO_COUNT) {                                                \
            *size = 0;                                                                                           \
            return CUDNN_STATUS_SUCCESS;                                                                         \
        }                                                                                                        \
        buildcfg_cudnn_recall(&answer, BUILDCFG_CUDNN_##Pass, x, w, convolution, y);                             \
        return buildcfg_cudnn_size_##Kind(&answer, handle, first, second, convolution, result, algorithm, size); \
    }                                                                                                            \
                                                                                                                 \
    static __inline cudnnStatus_t cudnnGetConvolution##Pass##Algorithm(                                          \
        cudnnHandle_t handle, First first, Second second, cudnnConvolutionDescriptor_t convolution,              \
        Result result, cudnnConvolution##Kind##Preference_t preference, size_t limit,                            \
        cudnnConvolution##Kind##Algo_t *algorithm)                                                               \
    {                                                                                                            \
        buildcfg_cudnn_answer answer;                                                                            \
        cudnnStatus_t status = CUDNN_STATUS_SUCCESS;                                                             \
        int index;                                                                                               \
        *algorithm = CUDNN_CONVOLUTION_##KIND##_ALGO_COUNT;                                                      \
        if (!x || !w || !convolution || !y) return CUDNN_STATUS_BAD_PARAM;                                       \
        buildcfg_cudnn_recall(&answer, BUILDCFG_CUDNN_##Pass, x, w, convolution, y);                             \
        if (!answer.is_ranked) {                                                                                 \
            cudnnConvolution##Kind##AlgoPerf_t ranked[BUILDCFG_CUDNN_ALGORITHMS];                                \
            int count = 0;                                                                                       \
            status = cudnnGetConvolution##Pass##Algorithm_v7(handle, first, second, convolution, result,         \
                                                             BUILDCFG_CUDNN_ALGORITHMS, &count, ranked);         \
            for (index = 0; status == CUDNN_STATUS_SUCCESS && index < count; ++index)                            \
                if (ranked[index].status == CUDNN_STATUS_SUCCESS)                                                \
                    answer.fastest_first[answer.count++] = (unsigned char)ranked[index].algo;                    \
            answer.is_ranked = buildcfg_cudnn_is_lasting(status);                                                \
            if (answer.is_ranked) buildcfg_cudnn_memory(&answer, 1);                                             \
        }                                                                                                        \
        if (preference == CUDNN_CONVOLUTION_##KIND##_NO_WORKSPACE) limit = 0;                                    \
        if (preference == CUDNN_CONVOLUTION_##KIND##_PREFER_FASTEST) limit = (size_t)-1;                         \
        for (index = 0; index < answer.count; ++index) {                                                         \
            size_t size = 0;                                                                                     \
            if (buildcfg_cudnn_size_##Kind(&answer, handle, first, second, convolution, result,                  \
                                           answer.fastest_first[index], &size) == CUDNN_STATUS_SUCCESS &&        \
                size <= limit) {                                                                                 \
                *algorithm = (cudnnConvolution##Kind##Algo_t)answer.fastest_first[index];                        \
                return CUDNN_STATUS_SUCCESS;                                                                     \
            }                                                                                                    \
        }                                                                                                        \
        buildcfg_cudnn_lacks(BUILDCFG_CUDNN_##Pass, #Pass, limit, status);                                       \
        return CUDNN_STATUS_SUCCESS;                                                                             \
    }

BUILDCFG_CUDNN_GETTER(Forward, Fwd, FWD, cudnnTensorDescriptor_t, x, cudnnFilterDescriptor_t, w,
                      cudnnTensorDescriptor_t, y)
BUILDCFG_CUDNN_GETTER(BackwardData, BwdData, BWD_DATA, cudnnFilterDescriptor_t, w, cudnnTensorDescriptor_t, y,
                      cudnnTensorDescriptor_t, x)
BUILDCFG_CUDNN_GETTER(BackwardFilter, BwdFilter, BWD_FILTER, cudnnTensorDescriptor_t, x, cudnnTensorDescriptor_t, y,
                      cudnnFilterDescriptor_t, w)
#undef BUILDCFG_CUDNN_GETTER

/* The caller's own questions about the workspace get the remembered answers too. */
#define cudnnGetConvolutionForwardWorkspaceSize buildcfg_cudnnGetConvolutionForwardWorkspaceSize
#define cudnnGetConvolutionBackwardDataWorkspaceSize buildcfg_cudnnGetConvolutionBackwardDataWorkspaceSize
#define cudnnGetConvolutionBackwardFilterWorkspaceSize buildcfg_cudnnGetConvolutionBackwardFilterWorkspaceSize
#endif
