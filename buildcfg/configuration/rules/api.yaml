# Names that only some releases of a library declare. Unless a patch has added `header`, a tree that uses one
# which the installed headers lack cannot compile; the headers have the last word. `missing_in` stands in
# for the headers of a machine that is only described.
CUDNN:
  - names: [CUDNN_ADD_SAME_C, cudnnAddTensor_v3, cudnnConvolutionBackwardData_v3, cudnnConvolutionBackwardFilter_v3]
    header: buildcfg_compat/cudnn_old_calls.h
    missing_in: ">=7"
    source: Used by trees for cuDNN 2 and 3; not in the headers of 7.6.5
  - names: [cudnnTensor4dDescriptor_t, cudnnAddTensor4d, cudnnSetConvolutionDescriptor, cudnnSetPoolingDescriptor]
    missing_in: ">=2"
    source: Used by trees for cuDNN 1; not in the headers of 7.6.5
GPU:
  - names: [cudaBindTexture, cudaBindTexture2D, cudaBindTextureToArray, cudaUnbindTexture]
    missing_in: ">=12"
    source: Texture references; not in the headers of CUDA 12.4 and 13.0
