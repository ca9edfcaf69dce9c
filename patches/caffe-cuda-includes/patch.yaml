summary: Keep CUDA's headers out of a CPU_ONLY build.
why: >
  A fork whose author always had CUDA may include one of its headers with no guard, and use nothing of it
  on the CPU. A file that does use it is left alone. The GPU build sees the same text as before.
source: gcc 12, on hszhao/PSPNet
rewrite: cuda-includes
