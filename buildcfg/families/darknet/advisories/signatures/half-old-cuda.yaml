- id: gpu-memory-fault
  log: ['an illegal memory access', 'unspecified launch failure', 'misaligned address', 'CUDA_ERROR_(?:ILLEGAL_ADDRESS|LAUNCH_FAILED)',
        'an illegal instruction was encountered', 'cudaSuccess \((?:4|74|77|700|719) vs\. 0\)', 'cudaErrorIllegalAddress',
        'cudaErrorLaunchFailure', 'device-side assert triggered']
  message: A GPU kernel touched memory that is not its own. The line that reports it is often later than the fault.
  causes:
    - cause: The half-precision path, CUDNN_HALF=1, fails with old CUDA and cuDNN releases (users report CUDA 9 with cuDNN 7)
      tell: it runs with CUDNN_HALF=0
      fix: "{{ rebuild('CUDNN_HALF=0') }}, or use CUDA 10.0 with cuDNN 7.4.2 or later."
      when: family not in ('caffe', 'matconvnet') and half != 'no'
    - cause: The model does not fit the data, as with a label beyond the number of classes{{ ' or a wrong filters=' if family == 'darknet' }}
      tell: a stock model runs with the same program
      fix: Check the labels and the size of the last layer.
    - cause: The program was built for another GPU, or mixes objects or GPUs
      tell: "{{ run('verify') }} says so, or it runs on GPU 0 alone"
      fix: Run {{ afresh() }}, and choose the GPU with CUDA_VISIBLE_DEVICES.
  folds: [cudnn-failed]
  examples: ["Check failed: error == cudaSuccess (77 vs. 0)  an illegal memory access was encountered"]
  source: https://github.com/AlexeyAB/darknet/issues/1645
