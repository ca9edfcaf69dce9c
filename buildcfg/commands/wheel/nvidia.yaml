# NVIDIA's libraries, which no wheel may hold, and the wheels of NVIDIA's that supply them.
source: The names, versions and file lists of NVIDIA's wheels on PyPI
driver: [libcuda.so*, libnvidia-*, libnvcuvid.so*, libnvoptix.so*]
toolkit: [libcudart.so*, libcublas*, libnvblas*, libcurand*, libcudnn*, libcusparse*, libcusolver*, libcufft*,
          libcufile*, libcupti*, libcutensor*, libcudla*, libnccl*, libnpp*, libnvrtc*, libnvJitLink*, libnvjpeg*,
          libnvToolsExt*, libnvinfer*, libnvonnxparser*, libnvparsers*]
# A build is of the release whose `marks` it links. A wheel's libraries lie in nvidia/FOLDER/lib.
# `first` are a wheel's oldest minor versions, where the toolkit had some that never became a wheel.
releases:
  - marks: [libcudart.so.11.0, libcublas.so.11]
    machines: [x86_64]
    wheels:
      nvidia-cuda-runtime-cu11: {folder: cuda_runtime, sonames: [libcudart.so.11.0], first: ["11.7"]}
      nvidia-cublas-cu11: {folder: cublas, sonames: [libcublas.so.11, libcublasLt.so.11], first: ["11.10"]}
      nvidia-curand-cu11: {folder: curand, sonames: [libcurand.so.10], first: ["10.2"]}
      nvidia-cusparse-cu11: {folder: cusparse, sonames: [libcusparse.so.11], first: ["11.7"]}
      nvidia-cusolver-cu11: {folder: cusolver, sonames: [libcusolver.so.11], first: ["11.4"]}
      nvidia-cufft-cu11: {folder: cufft, sonames: [libcufft.so.10], first: ["10.7", "10.9"]}
      nvidia-cuda-nvrtc-cu11: {folder: cuda_nvrtc, sonames: [libnvrtc.so.11.2], first: ["11.7"]}
      nvidia-npp-cu11: {folder: npp, sonames: [libnpp*.so.11], first: ["11.7"]}
      nvidia-cudnn-cu11: {folder: cudnn, sonames: ["libcudnn*.so.[89]"], first: ["8.5"], loads: libcublas.so.11}
      nvidia-nccl-cu11: {folder: nccl, sonames: [libnccl.so.2], first: ["2.13", "2.14", "2.15", "2.16", "2.18"]}
  - marks: [libcudart.so.12, libcublas.so.12]
    machines: [x86_64]
    wheels:
      nvidia-cuda-runtime-cu12: {folder: cuda_runtime, sonames: [libcudart.so.12]}
      nvidia-cublas-cu12: {folder: cublas, sonames: [libcublas.so.12, libcublasLt.so.12]}
      nvidia-curand-cu12: {folder: curand, sonames: [libcurand.so.10]}
      nvidia-cusparse-cu12: {folder: cusparse, sonames: [libcusparse.so.12]}
      nvidia-cusolver-cu12: {folder: cusolver, sonames: [libcusolver.so.11]}
      nvidia-cufft-cu12: {folder: cufft, sonames: [libcufft.so.11]}
      nvidia-cuda-nvrtc-cu12: {folder: cuda_nvrtc, sonames: [libnvrtc.so.12]}
      nvidia-npp-cu12: {folder: npp, sonames: [libnpp*.so.12]}
      nvidia-cudnn-cu12: {folder: cudnn, sonames: ["libcudnn*.so.[89]"], first: ["8.9"], loads: libcublas.so.12}
      nvidia-nccl-cu12: {folder: nccl, sonames: [libnccl.so.2], first: ["2.16"]}
  - marks: [libcudart.so.13, libcublas.so.13]
    machines: [x86_64, aarch64]
    wheels:
      nvidia-cuda-runtime: {folder: cu13, sonames: [libcudart.so.13]}
      nvidia-cublas: {folder: cu13, sonames: [libcublas.so.13, libcublasLt.so.13]}
      nvidia-curand: {folder: cu13, sonames: [libcurand.so.10]}
      nvidia-cusparse: {folder: cu13, sonames: [libcusparse.so.12]}
      nvidia-cusolver: {folder: cu13, sonames: [libcusolver.so.12]}
      nvidia-cufft: {folder: cu13, sonames: [libcufft.so.12]}
      nvidia-cuda-nvrtc: {folder: cu13, sonames: [libnvrtc.so.13]}
      nvidia-npp: {folder: cu13, sonames: [libnpp*.so.13]}
      nvidia-cudnn-cu13: {folder: cudnn, sonames: [libcudnn*.so.9], first: ["9.12"], loads: libcublas.so.13}
      nvidia-nccl-cu13: {folder: nccl, sonames: [libnccl.so.2], first: ["2.27"]}
