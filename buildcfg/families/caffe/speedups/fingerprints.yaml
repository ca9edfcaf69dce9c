# The versions of BVLC's functions that the hooks reproduce, each with a commit of BVLC/caffe that has it.
#
# A hash is the first 12 digits of the SHA-256 of a definition's tokens, from its name to its closing brace.
# Comments, layout and the insides of strings do not count. These are the versions on BVLC's master since
# September 2014, except its first BatchNorm, which stored other statistics. scripts/print_caffe_fingerprints.py
# prints the hashes of any tree. Add one only after reading that version beside its hook.
#
# A hooked function needs a known version of each function here that it calls, directly or not. Those
# without versions belong to the BLAS, and the tree must not define them.
functions:
  BaseConvolutionLayer::forward_cpu_gemm:
    "c1dd3a461b44": f998127ef 2015-02-19
    "5b384c4f60ae": 2e1c1cb77 2015-09-18
  BaseConvolutionLayer::backward_cpu_gemm:
    "977985846855": f998127ef 2015-02-19
    "0cfbe15b1514": 2e1c1cb77 2015-09-18
  BaseConvolutionLayer::weight_cpu_gemm:
    "a243aaeeb412": f998127ef 2015-02-19
    "ae3d37838449": 2e1c1cb77 2015-09-18
  BaseConvolutionLayer::forward_cpu_bias:
    "6c40822f86ba": f998127ef 2015-02-19
    "9705add59d09": 2e1c1cb77 2015-09-18
  BaseConvolutionLayer::backward_cpu_bias:
    "59b795f1dc20": f998127ef 2015-02-19
    "a1d3606527e4": 2e1c1cb77 2015-09-18
  BaseConvolutionLayer::conv_im2col_cpu:
    "e9137c81e742": f998127ef 2015-02-19
    "d6af57499124": 2e1c1cb77 2015-09-18
    "96f77f434a5d": 08c5dfd53 2015-12-28
  BaseConvolutionLayer::conv_col2im_cpu:
    "0063ef08dff9": f998127ef 2015-02-19
    "c455d0cb981b": 2e1c1cb77 2015-09-18
    "c43c8f9541e2": 08c5dfd53 2015-12-28
  im2col_nd_cpu:
    "6aaea3012027": 2e1c1cb77 2015-09-18
    "c9799776c323": 08c5dfd53 2015-12-28
  col2im_nd_cpu:
    "4bbd7a18faa2": 2e1c1cb77 2015-09-18
    "d1a4e0482759": 08c5dfd53 2015-12-28
  im2col_nd_core_cpu:
    "cec9d062e1fb": 2e1c1cb77 2015-09-18
    "78904c3c3525": dfcdb721c 2015-10-16
    "483f6e406d26": 08c5dfd53 2015-12-28
  vsAdd:
    "bbb61c0c81e1": 709dc15af 2014-08-08
  vsMul:
    "f27b748f0694": 709dc15af 2014-08-08
  vsDiv:
    "a91791fc2f9a": 709dc15af 2014-08-08
  vsSqr:
    "194bd4e90bca": 709dc15af 2014-08-08
  vsSqrt:
    "8e82632700c3": 3d5bed06a 2017-04-13
  vsPowx:
    "8dda3d4cf85c": 709dc15af 2014-08-08
  im2col_cpu:
    "de3dfa0a6d3b": 709dc15af 2014-08-08
    "138a5f9484e0": dfcdb721c 2015-10-16
    "9d51fe014199": 08c5dfd53 2015-12-28
    "c2afb366743c": 813c3c9bb 2016-01-20
  col2im_cpu:
    "2954f34be6b9": 709dc15af 2014-08-08
    "6845692f1d36": dfcdb721c 2015-10-16
    "176028a4227d": 08c5dfd53 2015-12-28
    "6d4d105d6043": 813c3c9bb 2016-01-20
  is_a_ge_zero_and_a_lt_b:
    "9f7e968dd385": 813c3c9bb 2016-01-20
  PoolingLayer::Forward_cpu:
    "2dabd83b81e4": 737ea5e93 2014-09-18
    "6bd7245cbbec": f998127ef 2015-02-19
  PoolingLayer::Backward_cpu:
    "7f97c9724bb8": 709dc15af 2014-08-08
    "52ea934711df": f998127ef 2015-02-19
  ReLULayer::Forward_cpu:
    "5e1a81d4227b": 737ea5e93 2014-09-18
    "2c42b650f8b9": f998127ef 2015-02-19
  ReLULayer::Backward_cpu:
    "59359e1d28b5": 709dc15af 2014-08-08
    "588419490a02": f998127ef 2015-02-19
  BatchNormLayer::Forward_cpu:
    "30c80df004ca": 39f69fbe5 2015-10-22
    "b4dcfb920e7f": fb43ea13b 2015-11-14
    "b7a25b170889": c56065846 2017-04-13
  BatchNormLayer::Backward_cpu:
    "374a63072e86": 39f69fbe5 2015-10-22
    "2266e6a0e388": fb43ea13b 2015-11-14
  ScaleLayer::Forward_cpu:
    "b4f53aaf2a39": dc831aa8f 2016-01-26
  ScaleLayer::Backward_cpu:
    "e703dd82cb82": dc831aa8f 2016-01-26
  BiasLayer::Forward_cpu:
    "6613093b9041": dc831aa8f 2016-01-26
    "2699936cd421": 0acb338b9 2016-01-27
  BiasLayer::Backward_cpu:
    "458536a66278": dc831aa8f 2016-01-26
  EltwiseLayer::Forward_cpu:
    "07c7e8914ee7": 737ea5e93 2014-09-18
    "66763908f11c": f998127ef 2015-02-19
  EltwiseLayer::Backward_cpu:
    "68749acea781": 737ea5e93 2014-09-18
    "107759d3b31e": f998127ef 2015-02-19
  LRNLayer::CrossChannelForward_cpu:
    "1b911b3cd7e9": 737ea5e93 2014-09-18
    "6a1a835e13e9": f998127ef 2015-02-19
  LRNLayer::CrossChannelBackward_cpu:
    "2d2cfd32a95f": 709dc15af 2014-08-08
    "fa71d0f6b434": f998127ef 2015-02-19
  BiasLayer::Reshape:
    "4554779d12eb": dc831aa8f 2016-01-26
  caffe_cpu_gemm:
    "585dd539526f": 709dc15af 2014-08-08
  caffe_cpu_gemv:
    "a972829ed8b5": 709dc15af 2014-08-08
  caffe_axpy:
    "85458bf41773": 709dc15af 2014-08-08
  caffe_scal:
    "ecada6e29598": 709dc15af 2014-08-08
  caffe_cpu_axpby:
    "6d3493c3f5b6": 709dc15af 2014-08-08
  caffe_add:
    "a5a2e47997d3": 709dc15af 2014-08-08
  caffe_set:
    "5988db80eed9": 709dc15af 2014-08-08
  caffe_copy:
    "cfa29f4c57e4": 709dc15af 2014-08-08
  caffe_cpu_scale:
    "90185faf77cb": 709dc15af 2014-08-08
  caffe_mul:
    "4a3349c25cb5": 709dc15af 2014-08-08
  caffe_div:
    "ed26b2579ee4": 709dc15af 2014-08-08
  caffe_sqr:
    "788f7de9d9da": 709dc15af 2014-08-08
  caffe_sqrt:
    "7470b7a91a4e": c56065846 2017-04-13
  caffe_powx:
    "f752c2cc2c06": 709dc15af 2014-08-08
  caffe_add_scalar:
    "3fda3c5cf52b": 709dc15af 2014-08-08
  caffe_cpu_dot:
    "465af94b3a6e": 709dc15af 2014-08-08
    "6fe108818f43": 737ea5e93 2014-09-18
  caffe_cpu_strided_dot:
    "96391a9dbb6c": 737ea5e93 2014-09-18
  cblas_saxpby:
    "64f312039046": 709dc15af 2014-08-08
  cblas_sgemm: {}
  cblas_sgemv: {}
  cblas_saxpy: {}
  cblas_sscal: {}
  cblas_scopy: {}
  cblas_sdot: {}
