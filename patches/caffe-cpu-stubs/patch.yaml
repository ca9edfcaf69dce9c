summary: Fix the stubs for GPU methods that a layer needs in a CPU_ONLY build.
why: >
  Many forks were only ever built for the GPU. A misspelt or mismatched STUB_GPU does not compile, and a
  virtual GPU method with no stub leaves a library that no program can link. The stubs abort, as Caffe's do.
source: gcc 12 and 15, on Hwang64/caffe-mlkp
rewrite: cpu-stubs
