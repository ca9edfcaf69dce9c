# The functions that get a hook, with a row for each set of parameters that forks give them. `takes` is those:
# i for int, f for float, p for float *, n for int *, q for float **, e for an enum and s for a struct.
# `work` limits what their code may contain:
#   product  only multiplies and adds
#   moving   only moves, adds or compares values
#   any      may also have fractions, and call the maths library
routines:
  gemm: [{hook: gemm, takes: iiiiifpipifpi, work: product}]
  gemm_cpu: [{hook: gemm, takes: iiiiifpipifpi, work: product}]
  im2col_cpu: [{hook: im2col, takes: piiiiiip, work: moving}]
  im2col_cpu_custom: [{hook: im2col, takes: piiiiiip, work: moving}]
  im2col_cpu_ext: [{hook: im2col_dilated, takes: piiiiiiiiiiip, work: moving}]
  col2im_cpu: [{hook: col2im, takes: piiiiiip, work: moving}]
  col2im_cpu_ext: [{hook: col2im_dilated, takes: piiiiiiiiiiip, work: moving}]
  forward_maxpool_layer: [{hook: maxpool, takes: ss, work: moving}]
  activate_array: [{hook: activate, takes: pie, work: any}]
  activate_array_cpu_custom: [{hook: activate, takes: pie, work: any}]
  activate_array_mish: [{hook: mish, takes: pipp, work: any}]
  activate_array_swish: [{hook: swish, takes: pipp, work: any}]
  gradient_array: [{hook: gradient, takes: piep, work: any}]
  gradient_array_mish: [{hook: mish_gradient, takes: ipp, work: any}]
  gradient_array_swish: [{hook: swish_gradient, takes: pipp, work: any}]
  fill_cpu: [{hook: fill, takes: ifpi, work: any}]
  scal_cpu: [{hook: scale, takes: ifpi, work: any}]
  copy_cpu: [{hook: copy, takes: ipipi, work: any}]
  axpy_cpu: [{hook: axpy, takes: ifpipi, work: any}]
  add_bias: [{hook: add_bias, takes: ppiii, work: any}]
  scale_bias: [{hook: scale_bias, takes: ppiii, work: any}]
  normalize_cpu: [{hook: normalize, takes: pppiii, work: any}]
  mean_cpu: [{hook: mean, takes: piiip, work: any}]
  variance_cpu: [{hook: variance, takes: ppiiip, work: any}]
  backward_bias: [{hook: bias_gradient, takes: ppiii, work: any}]
  backward_scale_cpu: [{hook: scale_gradient, takes: ppiiip, work: any}]
  mean_delta_cpu: [{hook: mean_gradient, takes: ppiiip, work: any}]
  variance_delta_cpu: [{hook: variance_gradient, takes: ppppiiip, work: any}]
  normalize_delta_cpu: [{hook: normalize_gradient, takes: pppppiiip, work: any}]
  shortcut_cpu:
    - {hook: shortcut, takes: iiiipiiiffp, work: any}
    - {hook: plain_shortcut, takes: iiiipiiip, work: any}
  shortcut_multilayer_cpu: [{hook: shortcuts, takes: iiiinqpppie, work: any}]
  backward_shortcut_multilayer_cpu: [{hook: shortcuts_gradient, takes: iiiinqppppipqe, work: any}]
  upsample_cpu: [{hook: upsample, takes: piiiiiifp, work: any}]
source: >-
  The sources of pjreddie/darknet 2710d63 and f6afaab, of AlexeyAB/darknet fb1ee79 and 59596d7, and of
  hank-ai/darknet f684e1d
