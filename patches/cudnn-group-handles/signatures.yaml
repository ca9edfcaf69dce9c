- id: cudnn-group-handles
  log: ['cudnn_(?:de)?conv_layer\.cpp:\d+\] Check failed: [^\n]{0,80}?(?:CUDNN_STATUS_(?:ALLOC_FAILED|INTERNAL_ERROR)|out of memory)']
  message: Caffe could not make the cuDNN handles and streams of a convolution, which happens when the GPU's memory is full.
  causes:
    - cause: The net has convolutions with many groups, as MobileNet does, and Caffe makes three handles for each group
      tell: "it fails whatever the batch size, and {{ run('check', '--model', 'FILE.prototxt') }} names the layers"
      fix: "Write engine: CAFFE in their convolution_param."
    - cause: Other programs, or the layers before this one, hold the memory
      tell: nvidia-smi shows them, or a smaller batch works
      fix: Free the GPU, choose another one, or lower batch_size in the prototxt.
    - cause: cuDNN does not suit the driver or CUDA
      tell: it fails at the first convolution, and buildcfg doctor objects
      fix: "Install versions that go together: {{ run('deps', 'CUDNN=1') }}"
      when: evidence is like('INTERNAL')
  folds: [gpu-out-of-memory]
  examples: ["F0101 10:00:00.000000 100 cudnn_conv_layer.cpp:53] Check failed: status == CUDNN_STATUS_SUCCESS (2 vs. 0)  CUDNN_STATUS_ALLOC_FAILED"]
  source: shicai/MobileNet-Caffe issue 32
