# What buildcfg knows of darknet's switches beforehand. A tree's own Makefile decides which exist.
# Switches are settled in this order.
switches:
  DEBUG: {feature: DEBUG, description: debug build}
  GPU: {feature: GPU, description: CUDA}
  CUDNN: {feature: CUDNN, needs: GPU, description: cuDNN}
  CUDNN_HALF: {feature: CUDNN_HALF, needs: CUDNN, description: half precision on tensor cores}
  OPENCV: {feature: OPENCV, description: "OpenCV: video, windows and more image formats"}
  OPENMP: {feature: OPENMP, description: all CPU cores}
  AVX: {feature: AVX, description: AVX instructions}
  NAN_GUARDS:
    description: -Ofast would delete the checks for NaN and infinity, so they are kept; 0 gives the stock build
    offered_with: [-Ofast, -ffast-math, -ffinite-math-only]
  SPEEDUPS:
    description: a BLAS and faster CPU code in place of the functions that have their usual meaning
    offered_with: &gemm_may_be_built [gemm.o, gemm.c, "/*.c"]
  NATIVE_CPU:
    description: code for this very CPU
    needs: SPEEDUPS
    offered_with: *gemm_may_be_built
  LIBSO: {description: the shared library}
  USE_CPP: {description: compiling the C sources as C++}
  ZED_CAMERA: {description: the ZED stereo camera}
  ZED_CAMERA_v2_8: {description: version 2 of the ZED SDK}
settings_file: Makefile
arch_variable: ARCH
tools: {CC: cc, CPP: cxx, CXX: cxx, NVCC: nvcc}
# For checking pasted lines, where there is no Makefile to ask.
accumulators: [CFLAGS, COMMON, LDFLAGS, OBJ]
variables: [ALIB, APPNAMESO, DEPS, EXEC, EXECOBJ, EXECOBJA, LIBNAMESO, OBJDIR, OBJS, OPTS, OS, SLIB]
source: The Makefiles of pjreddie/darknet f6afaab and AlexeyAB/darknet 59596d7
