summary: Describe a half-precision weight gradient with the half-precision descriptor.
why: >
  Some darknet forks keep a second set of descriptors for half precision, and pass the float one with the buffer
  of halves. cuDNN refuses descriptors whose types differ, so with CUDNN_HALF the weights get no gradient.
consequence: may not train with CUDNN_HALF
source: AlexeyAB/darknet fb1ee79, which 25f133d6 corrects
rewrite: replace
when: {cudnn: ">=5"}
replace:
  - find: dweightDesc, $layer.weight_updates_gpu16)
    with: dweightDesc16, $layer.weight_updates_gpu16)
    if_file_has: ddstTensorDesc16
