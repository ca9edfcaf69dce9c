summary: Let the build choose each layer's engine, in a fork whose caffe.proto defaults to cuDNN.
why: >
  Without cuDNN, such a fork aborts with "has unknown engine" on every model that names no engine. With
  DEFAULT, Caffe's layer factory takes cuDNN where it is compiled in, and its own code otherwise. The patch
  changes what the fork's models mean, so it is applied only on request.
source: Hwang64/MLKP issue 3; the caffe.proto of Hwang64/caffe-mlkp 3f2e5fd
rewrite: default-engine
optional: "yes"
