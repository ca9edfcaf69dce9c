summary: Bring back the three convolution algorithm getters that cuDNN 8 removed.
why: >
  The _v7 calls that replace them take no workspace limit, and their first result may have failed. The
  header takes the fastest algorithm that succeeded and whose workspace, as cuDNN reports it for these
  descriptors, fits the caller's limit. It remembers the answers, which Caffe asks for in every forward pass.
  With no forward algorithm it aborts. With no backward one it warns, and only a backward pass fails.
source: The headers of cuDNN 7.6.5, 8.9.7 and 9
rewrite: compatibility-header
header: cudnn_algorithms.h
earlier_headers: [028afc224d2449d3435154986e87ad8d82c96f47794961ee0840ae12d2ec23ff]
current_has: buildcfg_cudnn_recall
library: CUDNN
missing_in: ">=8"
names: [cudnnGetConvolutionForwardAlgorithm, cudnnGetConvolutionBackwardDataAlgorithm,
        cudnnGetConvolutionBackwardFilterAlgorithm, cudnnConvolutionFwdPreference_t,
        cudnnConvolutionBwdDataPreference_t, cudnnConvolutionBwdFilterPreference_t,
        CUDNN_CONVOLUTION_FWD_NO_WORKSPACE, CUDNN_CONVOLUTION_FWD_PREFER_FASTEST,
        CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT, CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE,
        CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST, CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT,
        CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE, CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST,
        CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT]
