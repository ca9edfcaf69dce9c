# What buildcfg knows of MatConvNet's switches beforehand. A tree's own Makefile decides which exist.
# Switches are settled in this order.
switches:
  DEBUG: {feature: DEBUG, any_value: "yes", description: debug build}
  ENABLE_GPU: {feature: GPU, any_value: "yes", description: CUDA}
  ENABLE_CUDNN: {feature: CUDNN, needs: ENABLE_GPU, any_value: "yes", description: cuDNN}
  ENABLE_IMREADJPEG: {any_value: "yes", description: "vl_imreadjpeg, the threaded JPEG reader"}
  ENABLE_DOUBLE: {any_value: "yes", description: arrays of class double}
  VERB: {any_value: "yes", description: showing the compiler's commands}
  CUDAMETHOD:
    description: whether MATLAB's mex or nvcc itself compiles the kernels
    choices: [mex, nvcc]
    harmless: nvcc
    otherwise: it is not taken for mex
  IMAGELIB:
    description: the library that reads JPEG files
    choices: [libjpeg, quartz]
    synonyms: {"(lib)?jpe?g(.?turbo)?": libjpeg}
    harmless: gdiplus|none
    otherwise: make looks for a source file that does not exist
settings_file: Makefile
# The Makefile fixes its GPU targets, and its ARCH is MATLAB's platform. This is vl_compilenn's option.
arch_variable: cudaArch
tools: {CUDAROOT: cuda, NVCC: nvcc}
# For checking pasted lines, where there is no Makefile to ask.
reads_environment: "yes"
accumulators: [MEXFLAGS, MEXLINK_FLAGS, NVCCFLAGS]
variables: [ARCH, CUDNNROOT, DEVELOPER_DIR, IMAGELIB_CFLAGS, IMAGELIB_LDFLAGS, MATLABROOT, MEX, MEXARCH,
            MEXCONFIG, MEXCUDACONFIG, MEXOPTS]
source: The Makefiles of vlfeat/matconvnet v1.0-beta9 to 1e5ae7b7
