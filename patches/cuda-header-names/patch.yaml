summary: Include cuDNN's and CUDA's headers by their usual names, not by a version or a folder.
why: >
  `cudnn-5.1.h` or `/usr/local/cuda-8.0/include/curand.h` exists only on the author's machine. Where it does
  exist, it may belong to another release than the library that is linked. The usual name finds the chosen one.
source: The installation steps in the README of LiteFlowNet, and the headers of cuDNN 7.6.5, 8.9.7 and 9
rewrite: cuda-header-names
