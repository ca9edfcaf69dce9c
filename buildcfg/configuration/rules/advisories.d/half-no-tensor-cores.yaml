switch: CUDNN_HALF
when: {tensor_cores: "no"}
message: There are no tensor cores in {gpu}, so CUDNN_HALF=1 costs precision and gains no speed from them.
summary: there are no tensor cores in {gpu}, so CUDNN_HALF=1 costs precision and gains no speed from them
fix: Set CUDNN_HALF=0. Tensor cores came with the V100 and the RTX 20 series.
confidence: vendor
source: NVIDIA's specifications of its GPUs
