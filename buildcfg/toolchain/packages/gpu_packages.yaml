# CUDA, cuDNN and a host compiler for them, by package manager. Releases come in order of preference: 12.9 is
# first because it serves the most GPUs and drivers. {major}, {minor} and {gcc} stand for the chosen versions.
# 13.2 is there for glibc 2.42 and later, and `sysroot` for any glibc that is too new for the release.
conda:
  releases: ["12.9", "13.0", "13.2", "12.8", "12.6", "12.4", "12.2", "12.1", "12.0"]
  cuda: ["cuda-version={major}.{minor}", cuda-nvcc-tools, cuda-nvcc-impl, cuda-cudart-dev, cuda-driver-dev, libcublas-dev, libcurand-dev]
  gcc: ["gcc={gcc}", "gxx={gcc}"]
  sysroot: {x86_64: sysroot_linux-64=2.28, aarch64: sysroot_linux-aarch64=2.28}
  cudnn:
    - {version: "9.10.1", cuda: ">=11,<13", packages: ["cudnn=9.10", "cuda-version={major}.{minor}"]}
    - {version: "9.20", cuda: "==13.*", packages: ["cudnn=9.20", "cuda-version={major}.{minor}"]}
    # For a tree that uses the RNN calls which cuDNN 9 removed.
    - {version: "8.9.7", cuda: "==12.*", packages: ["cudnn=8.9", "cuda-version={major}.{minor}"]}
    - {version: "8.4.1", cuda: "==11.*", packages: ["cudnn=8.4", "cudatoolkit={major}.{minor}"]}
    - {version: "7.6.5", cuda: ">=9.2,<11", packages: ["cudnn=7.6.5", "cudatoolkit={major}.{minor}"]}
  source: The packages of conda-forge
pip:
  # Earlier wheels have no nvcc.
  releases: ["13.0", "13.2"]
  cuda: ["cuda-toolkit[nvcc,crt,nvvm,cccl,cudart,cublas,curand,nvrtc]=={major}.{minor}.*"]
  cudnn:
    # cuDNN compiles kernels with NVRTC. Left to itself, pip would take none, or one newer than the driver.
    - {version: "9.10.2", cuda: "==11.*", packages: ["nvidia-cudnn-cu11==9.10.2.*", "nvidia-cuda-nvrtc-cu11==11.8.*"]}
    - {version: "9.10.2", cuda: "==12.*", packages: ["nvidia-cudnn-cu12==9.10.2.*", "nvidia-cuda-nvrtc-cu12==12.{minor}.*"]}
    - {version: "9.20", cuda: "==13.*", packages: ["nvidia-cudnn-cu13==9.20.*", "nvidia-cuda-nvrtc==13.{minor}.*"]}
  source: NVIDIA's wheels on PyPI
apt:
  releases: &nvidia ["12.9", "13.0", "13.2", "12.8", "12.6", "12.5", "12.4", "12.3", "12.2", "12.1", "12.0", "11.8", "11.7", "11.4", "11.2", "10.2"]
  cuda: ["cuda-toolkit-{major}-{minor}"]
  gcc: ["g++-{gcc}"]
  cudnn:
    - {version: "9.10.2", cuda: ">=11,<13",
       packages: ["libcudnn9-cuda-{major}=9.10.2.*", "libcudnn9-headers-cuda-{major}=9.10.2.*", "libcudnn9-dev-cuda-{major}=9.10.2.*"]}
    - {version: "9.20", cuda: "==13.*",
       packages: ["libcudnn9-cuda-13=9.20.*", "libcudnn9-headers-cuda-13=9.20.*", "libcudnn9-dev-cuda-13=9.20.*"]}
    - {version: "8.4.1", cuda: "==11.*", packages: ["libcudnn8=8.4.1.*+cuda11.6", "libcudnn8-dev=8.4.1.*+cuda11.6"]}
    - {version: "7.6.5", cuda: ">=10,<11", packages: ["libcudnn7=7.6.5.*+cuda10.{minor}", "libcudnn7-dev=7.6.5.*+cuda10.{minor}"]}
  source: &repository NVIDIA's own repository, from its installation guides for CUDA and cuDNN; the pinned names are model-labelled
dnf:
  releases: *nvidia
  cuda: ["cuda-toolkit-{major}-{minor}"]
  cudnn:
    - {version: "9.10.2", cuda: ">=11,<13", packages: ["libcudnn9-devel-cuda-{major}-9.10.2.*"]}
    - {version: "9.20", cuda: "==13.*", packages: ["libcudnn9-devel-cuda-13-9.20.*"]}
  source: *repository
