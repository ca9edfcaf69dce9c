summary: Supply the forms that calls had in cuDNN 2 to 6, and their numbered names.
why: >
  Each old form passes what the old library assumed: NCHW filters, broadcasting by the descriptors, the direct
  backward algorithms, and parameter gradients that are stored, not added. Float and double stay apart.
source: The headers of cuDNN 4.0.4, 5.1.5, 7.6.5, 8.9.7 and 9
rewrite: cudnn-calls
when: {cudnn: ">=6"}
header: cudnn_old_calls.h
# The SHA-256 of the header as earlier releases added it. Such a copy is replaced if the tree needs more.
earlier_headers: [4fc26323233f92e4f7e97aa1271af744c53a64e764319a49b6039cdb646dfe56]
# The number of arguments that each call used to take.
old_counts:
  cudnnSetFilter4dDescriptor: 6
  cudnnGetFilter4dDescriptor: 6
  cudnnSetFilterNdDescriptor: 4
  cudnnGetFilterNdDescriptor: 5
  cudnnGetConvolution2dDescriptor: 8
  cudnnGetConvolutionNdDescriptor: 7
  cudnnSetPooling2dDescriptor: 8
  cudnnGetPooling2dDescriptor: 8
  cudnnSetPoolingNdDescriptor: 6
  cudnnGetPoolingNdDescriptor: 7
  cudnnAddTensor: 8
  cudnnConvolutionBackwardFilter: 10
  cudnnConvolutionBackwardData: 10
  cudnnBatchNormalizationBackward: 17
# These took a mode where they now take a descriptor.
took_a_mode: [cudnnActivationForward, cudnnActivationBackward]
cautions:
  cudnnBatchNormalizationBackward: >
    The call is from before cuDNN 4.0.5. It overwrites the gradients of scale and bias, so they do not add up
    over sub-batches. That cuDNN also kept 1/sqrt(variance + epsilon) as the running statistic, where later ones
    keep the variance: weights that were trained with it need converting.
# Calls that the header cannot bring back, and the releases without them. cuDNN 9's recurrent networks take
# other descriptors and lay their weights out in their own way.
not_supplied:
  cudnnSetRNNDescriptor: ">=8"
  cudnnSetRNNDescriptor_v5: ">=8"
  cudnnGetRNNDescriptor: ">=8"
  cudnnSetRNNDescriptor_v6: ">=9"
  cudnnRNNForwardInference: ">=9"
  cudnnRNNForwardTraining: ">=9"
  cudnnRNNBackwardData: ">=9"
