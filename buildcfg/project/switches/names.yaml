# Names that mean something of their own. They are never taken for a misspelt switch, however close
# they are to one, and USE_, WITH_ or ENABLE_ before them changes nothing.
meaningful:
  names: [ARM, ARM_NEON, AVX2, AVX512, CPU, CUBLAS, CUDA, CUDNN_V8, CUFFT, CURAND, CUTENSOR, DNNL, HIP, LIBS,
          LIBUSB, MKL, MKLDNN, MPI, NCCL, NEON, NNPACK, NPU, ONEDNN, OPENACC, OPENBLAS, OPENCL, OPENEXR,
          OPENGL, OPENMPI, OPENMV, OPENNI, OPENVINO, OPENVX, QNNPACK, ROCM, SSE, TENSORRT, TPU, VPU, XNNPACK]
  source: Names of libraries, processors and instruction sets
# Variables that make or its built-in rules read, so they matter even where a makefile never does.
standard:
  names: [AR, ARFLAGS, AS, ASFLAGS, CC, CFLAGS, CPP, CPPFLAGS, CXX, CXXFLAGS, DESTDIR, GNUMAKEFLAGS, GPATH, LD,
          LDFLAGS, LDLIBS, LOADLIBES, MAKE, MAKEFLAGS, PATH, PKG_CONFIG_PATH, PREFIX, RM, SHELL, TARGET_ARCH, V,
          VERBOSE, VPATH]
  source: The GNU make manual, and the habits of packagers
