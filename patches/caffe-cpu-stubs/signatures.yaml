- id: caffe-cpu-stubs
  symptoms: {symbol: 'caffe::\w+Layer'}
  log: ['class template placeholder "(?P<name>caffe::\w+Layer)" not permitted',
        'error: no (?:declaration matches )?"void (?P<name>caffe::\w+Layer)<Dtype>::\w+_gpu',
        'out-of-line definition of "\w+_gpu" does not match any declaration in "(?P<name>\w+Layer)']
  when: not kind or evidence is like('_gpu')
  message: >-
    {{ name }} lacks the right stubs for its GPU methods in a CPU_ONLY build: its STUB_GPU is misspelt, absent, or does not fit the class.
    In a GPU build, its .cu file is missing.
  folds: [caffe-symbol-undefined]
  examples: ["libcaffe.so: undefined reference to `caffe::NormLayer<float>::ChannelForward_gpu(int)'"]
  source: CPU builds of Hwang64/caffe-mlkp
