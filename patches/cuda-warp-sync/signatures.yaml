- id: cuda-warp-sync
  symptoms: {undeclared: '__(shfl(_up|_down|_xor)?|ballot|any|all)'}
  log: ['Instruction "(?P<name>shfl|vote)" without "\.sync" is not supported']
  message: The code uses {{ name }} without _sync, which does not exist for Volta (sm_70) and newer GPUs.
  examples: ["./src/im2col_kernels.cu(125): error: identifier \"__shfl_xor\" is undefined"]
  source: nvcc 12.4 and 13.0, compiling for sm_75
