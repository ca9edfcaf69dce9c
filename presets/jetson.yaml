description: Any Jetson board, for the GPU that it reports.
extends: cuda
arch: jetson
switches:
  AVX: 0
