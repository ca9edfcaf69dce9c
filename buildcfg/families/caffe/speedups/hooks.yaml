# The hooks. Each is a condition that is true once the function's work is done; `kernels` is in scope.
#
# A part's functions are hooked all or none. Its other keys:
#   also_replaces  functions whose work the hooks take over, although no hooked function calls them by name
#   unfilled       members that the hooks do not fill as the stock code does, so that nothing else may read them
parts:
  - title: Convolution
    unfilled: [col_buffer_]
    hooks:
      BaseConvolutionLayer::forward_cpu_gemm: buildcfg::convolve(*kernels, {windows}, {products}, input, weights, output)
      BaseConvolutionLayer::backward_cpu_gemm: buildcfg::convolve_back(*kernels, {windows}, {products}, output, weights, input)
      BaseConvolutionLayer::weight_cpu_gemm: buildcfg::add_weight_gradient(*kernels, {windows}, {products}, input, output, weights)
  - title: Convolution's bias
    hooks:
      BaseConvolutionLayer::forward_cpu_bias: buildcfg::add_bias(*kernels, num_output_, {places}, bias_multiplier_, bias, output)
      BaseConvolutionLayer::backward_cpu_bias: buildcfg::add_bias_gradient(*kernels, num_output_, {places}, bias_multiplier_, input, bias)
  - title: Pooling
    hooks:
      PoolingLayer::Forward_cpu: buildcfg::pool(*kernels, {pooling}, max_idx_, {bottom}, {top})
      PoolingLayer::Backward_cpu: propagate_down[0] && buildcfg::pool_back(*kernels, {pooling}, max_idx_, {top}, {bottom})
  - title: LRN
    hooks:
      LRNLayer::CrossChannelForward_cpu: buildcfg::lrn(*kernels, {lrn}, pre_pad_, {bottom}[0], &scale_, {top}[0])
      LRNLayer::CrossChannelBackward_cpu: buildcfg::lrn_back(*kernels, {lrn}, {bottom}[0], &scale_, {top}[0])
  - title: ReLU
    hooks:
      ReLULayer::Forward_cpu: buildcfg::relu(*kernels, {slope}, {bottom}[0], {top}[0])
      ReLULayer::Backward_cpu: propagate_down[0] && buildcfg::relu_back(*kernels, {slope}, {top}[0], {bottom}[0])
  # In GPU mode, these run only if the fork lacks GPU code for one pass. The other pass then needs temp_.
  - title: BatchNorm
    unfilled: [temp_, x_norm_, num_by_chans_]
    hooks:
      BatchNormLayer::Forward_cpu: >-
        Caffe::mode() == Caffe::CPU &&
        buildcfg::batch_norm(*kernels, {batch_norm}, this->blobs_, moving_average_fraction_, eps_, bottom[0], top[0])
      BatchNormLayer::Backward_cpu: >-
        Caffe::mode() == Caffe::CPU && buildcfg::batch_norm_back(*kernels, {batch_norm}, top[0], bottom[0])
  - title: Scale
    also_replaces: [BiasLayer::Reshape, BiasLayer::Forward_cpu]
    hooks:
      ScaleLayer::Forward_cpu: >-
        buildcfg::scale(*kernels, buildcfg::planes(outer_dim_, scale_dim_, inner_dim_), {operand}, bias_layer_.get(),
        bias_bottom_vec_, &temp_, bottom[0], top[0])
      ScaleLayer::Backward_cpu: >-
        buildcfg::scale_back(*kernels, buildcfg::planes(outer_dim_, scale_dim_, inner_dim_), {operand},
        this->param_propagate_down_, bias_layer_.get(), bias_propagate_down_, bias_bottom_vec_, &temp_,
        sum_multiplier_, top, propagate_down, bottom)
  - title: Bias
    hooks:
      BiasLayer::Forward_cpu: >-
        buildcfg::bias(*kernels, buildcfg::planes(outer_dim_, bias_dim_, inner_dim_), dim_, {operand}, bias_multiplier_,
        bottom[0], top[0])
      BiasLayer::Backward_cpu: >-
        buildcfg::bias_back(*kernels, buildcfg::planes(outer_dim_, bias_dim_, inner_dim_), dim_, {operand},
        this->param_propagate_down_, bias_multiplier_, top[0], propagate_down, bottom)
  - title: Eltwise
    hooks:
      EltwiseLayer::Forward_cpu: op_ == EltwiseParameter_EltwiseOp_SUM && buildcfg::sum(*kernels, coeffs_, {bottom}, {top}[0])
      EltwiseLayer::Backward_cpu: >-
        op_ == EltwiseParameter_EltwiseOp_SUM && buildcfg::sum_back(*kernels, coeffs_, {top}[0], propagate_down, {bottom})
  - hooks:
      caffe_cpu_gemm: buildcfg::gemm(*kernels, TransA != CblasNoTrans, TransB != CblasNoTrans, M, N, K, alpha, A, B, beta, C)
  - hooks:
      caffe_cpu_gemv: buildcfg::gemv(*kernels, TransA != CblasNoTrans, M, N, alpha, A, x, beta, y)
  - hooks:
      caffe_axpy: buildcfg::axpby(*kernels, N, alpha, X, 1, Y)
  - hooks:
      caffe_cpu_axpby: buildcfg::axpby(*kernels, N, alpha, X, beta, Y)
  - hooks:
      caffe_scal: buildcfg::scal(*kernels, N, alpha, X)
  - hooks:
      caffe_add: buildcfg::add(*kernels, n, a, b, y)
  - hooks:
      caffe_set: buildcfg::set(*kernels, N, &alpha, Y)

# What each {name} stands for. Where BVLC's versions differ, the first key counts whose tokens occur in the
# function or in the methods that it calls.
spellings:
  type: {Dtype: Dtype, "": float}
  top: {"> * top": (*top), "": top}
  bottom: {"> * bottom": (*bottom), "": bottom}
  windows:
    kernel_shape_: >-
      buildcfg::windows(conv_in_channels_, num_spatial_axes_, conv_input_shape_.cpu_data(), col_buffer_shape_,
      kernel_shape_.cpu_data(), pad_.cpu_data(), stride_.cpu_data(), {dilation})
    "": >-
      buildcfg::windows(conv_in_channels_,
      buildcfg::convolution_axis(conv_in_height_, kernel_h_, pad_h_, stride_h_, 1),
      buildcfg::convolution_axis(conv_in_width_, kernel_w_, pad_w_, stride_w_, 1))
  dilation: {dilation_: dilation_.cpu_data(), "": "NULL"}
  products:
    "": >-
      buildcfg::products(conv_out_channels_, group_, conv_out_spatial_dim_, {depth}, weight_offset_, col_offset_,
      output_offset_, is_1x1_)
  depth: {kernel_dim_ / group_: kernel_dim_ / group_, "": kernel_dim_}
  places: {out_spatial_dim_: out_spatial_dim_, "": height_out_ * width_out_}
  pooling:
    "": >-
      this->layer_param_.pooling_param().pool() == PoolingParameter_PoolMethod_MAX,
      this->layer_param_.pooling_param().pool() == PoolingParameter_PoolMethod_AVE,
      buildcfg::windows(channels_, buildcfg::pooling_axis(height_, kernel_h_, pad_h_, stride_h_, pooled_height_),
      buildcfg::pooling_axis(width_, kernel_w_, pad_w_, stride_w_, pooled_width_))
  lrn:
    "": buildcfg::lrn_settings(buildcfg::planes(num_, channels_, height_ * width_), size_, {lrn_k}, alpha_, beta_)
  lrn_k: {k_: k_, "": "1"}
  slope:
    "": this->layer_param_.relu_param().negative_slope()
  batch_norm:
    "": >-
      buildcfg::batch_norm_members(channels_, use_global_stats_, &mean_, &variance_, &x_norm_,
      &batch_sum_multiplier_, &spatial_sum_multiplier_)
  operand:
    "": buildcfg::operand(bottom, this->blobs_)
