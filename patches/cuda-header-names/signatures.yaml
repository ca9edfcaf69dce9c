- id: cuda-header-names
  symptoms:
    header: '(.*/)?cudnn[-_.]?v?\d[\d._-]*\.h | /.*/cuda-\d[\d.]*/include/.+'
  message: >-
    The tree includes {{ name }}, a header of {{ 'cuDNN' if name is like('cudnn') else 'CUDA' }} under the name that it had on
    its author's machine.
  fix: "By hand, give the #include the header's usual name, such as <cudnn.h> or <cuda_runtime.h>."
  examples: ["./include/caffe/util/cudnn.hpp:5:10: fatal error: cudnn-5.1.h: No such file or directory"]
  source: The installation steps in the README of LiteFlowNet
