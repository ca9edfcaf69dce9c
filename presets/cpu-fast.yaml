description: CPU only, with AVX and OpenMP where this machine has them.
switches:
  GPU: 0
  AVX: auto
  OPENMP: auto
  DEBUG: 0
