# What buildcfg knows of Caffe's switches beforehand. A tree's own Makefile decides which exist.
# Switches are settled in this order.
switches:
  DEBUG: {feature: DEBUG, description: debug build}
  CPU_ONLY: {feature: GPU, inverted: "yes", description: a build without CUDA}
  USE_CUDNN: {feature: CUDNN, needs: CPU_ONLY, description: cuDNN}
  USE_NCCL: {needs: CPU_ONLY, description: training on several GPUs}
  USE_OPENCV: {feature: OPENCV, description: the image layers}
  USE_LEVELDB: {description: LevelDB data sets}
  USE_LMDB: {description: LMDB data sets}
  USE_HDF5: {description: HDF5 data sets}
  ALLOW_LMDB_NOLOCK: {description: reading LMDB without locks}
  WITH_PYTHON_LAYER: {description: layers written in Python}
  USE_PKG_CONFIG: {description: asking pkg-config for OpenCV}
  UNITY_BUILD:
    description: sources are compiled in batches, with a precompiled header; 0 compiles each alone
    offered_with: [CXX_OBJS]
  SPEEDUPS:
    description: faster CPU code in place of the layers that are as BVLC wrote them
    offered_with: [STATIC_NAME, DYNAMIC_NAME, $(SPEEDUPS)]
  PYCAFFE:
    description: the default build includes pycaffe, the Python module
    offered_with: [_caffe.cpp, _$(PROJECT).cpp]
  BLAS:
    description: the BLAS library
    choices: [atlas, mkl, open]
    synonyms: {"open.?blas": open, "intel.?mkl|mkl_rt": mkl}
    otherwise: no BLAS library is linked
  OPENCV_VERSION:
    description: which OpenCV libraries to link
    choices: ["3"]
    synonyms: {"[3-9](\\.\\w+)*": "3"}
    harmless: "2(\\.\\w+)*"
    otherwise: opencv_imgcodecs is not linked, and the build fails at its very end
settings_file: Makefile.config
arch_variable: CUDA_ARCH
tools: {CUSTOM_CXX: cxx, CXX: cxx, CUDA_DIR: cuda}
# For checking pasted lines, where there is no Makefile to ask.
reads_environment: "yes"
accumulators: [COMMON_FLAGS, CXXFLAGS, INCLUDE_DIRS, LDFLAGS, LIBRARIES, LIBRARY_DIRS, LINKFLAGS, NVCCFLAGS]
variables: [ANACONDA_HOME, BLAS_INCLUDE, BLAS_LIB, BUILD_DIR, DISTRIBUTE_DIR, MATLAB_DIR, MKLROOT, MKL_DIR,
            PYTHON_INCLUDE, PYTHON_LIB, PYTHON_LIBRARIES, Q, TEST_GPUID, WARNINGS]
source: The Makefile and Makefile.config.example of BVLC/caffe 9b89154
