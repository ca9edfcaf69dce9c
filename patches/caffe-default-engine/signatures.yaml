- id: unknown-engine
  log: ['Layer (?P<name>\S+) has unknown engine']
  message: >-
    Layer {{ name }} asks for the cuDNN engine, and this Caffe was built without USE_CUDNN. Either the prototxt says engine: CUDNN,
    or, if it names no engine, the fork's caffe.proto makes CUDNN the default.
  fix: >-
    In a prototxt, remove engine: CUDNN or write engine: CAFFE. Or build with cuDNN: {{ rebuild('USE_CUDNN=1') }}.
    {{ run('check', '--model', 'FILE.prototxt') }} names the layers.
  examples: ["F0101 10:00:00.000000 100 layer_factory.cpp:69] Layer conv1 has unknown engine."]
  source: https://github.com/Hwang64/MLKP/issues/3
