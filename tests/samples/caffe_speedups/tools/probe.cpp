// Runs each layer on seeded numbers. Prints "case NAME", the "ran" lines of the stock code, and each array.
#include <list>

#include "caffe/layers.hpp"
using namespace caffe;

typedef Blob<float> Floats;
typedef vector<Floats*> Blobs;
static std::list<Floats> made;

static float next_random() {
  static unsigned state = 1;
  state = state * 1664525 + 1013904223;
  return (state >> 8) / 8388608.f - 1;
}

static Floats* random_blob(int n, int c = 1, int h = 1, int w = 1, float centre = 0) {
  made.push_back(Floats(n, c, h, w));
  Floats& blob = made.back();
  EACH(i, blob.count()) blob.data[i] = centre + next_random(), blob.diff[i] = next_random();
  return &blob;
}

static void print(const vector<float>& values) {
  printf("array");
  for (size_t i = 0; i < values.size(); i += 1 + values.size() / 2000) printf(" %.9g", values[i]);
  puts("");
}

// Prints every blob of a case when it ends.
struct Case {
  Case(const char* name) { printf("case %s\n", name); }
  ~Case() {
    for (; !made.empty(); made.pop_front()) print(made.front().data), print(made.front().diff);
  }
};

static Floats ones(int count) { return Floats(count, 1, 1, 1, 1); }

static Blob<int> pair(int y, int x) {
  Blob<int> blob(2);
  blob.data[0] = y, blob.data[1] = x;
  return blob;
}

template <class L> void passes(L& layer, Blobs bottom, Blobs top) {
  layer.Forward_cpu(bottom, top);
  layer.Backward_cpu(top, vector<bool>(bottom.size(), true), bottom);
}

static Blobs top_for(Floats* in, bool in_place) {
  return Blobs(1, in_place ? in : random_blob(in->num(), in->channels(), in->height(), in->width()));
}

enum Oddity { NONE, IN_PLACE, SHARED_WEIGHTS, OTHER_MULTIPLIER, ROUNDED_UP };

static void convolution(const char* name, int groups, int size, int stride, int dilation, Oddity oddity = NONE) {
  Case scope(name);
  const int channels = 4, height = 10, width = 13, pad = size / 2 * dilation, extent = 2 * pad + 1;
  const int rows = (height + 2 * pad - extent) / stride + 1 + (oddity == ROUNDED_UP), columns = width;
  const int filters = oddity == IN_PLACE ? channels : 8;
  BaseConvolutionLayer<float> l;
  l.conv_input_shape_ = Blob<int>(3, 1, 1, 1, channels);
  l.conv_input_shape_.data[1] = height, l.conv_input_shape_.data[2] = width;
  l.kernel_shape_ = pair(size, size), l.pad_ = pair(pad, size / 2), l.stride_ = pair(stride, 1);
  l.dilation_ = pair(dilation, 1), l.num_spatial_axes_ = 2, l.group_ = groups, l.is_1x1_ = size == 1 && stride == 1;
  l.conv_in_channels_ = channels, l.num_output_ = l.conv_out_channels_ = filters;
  l.kernel_dim_ = channels / groups * size * size, l.out_spatial_dim_ = l.conv_out_spatial_dim_ = rows * columns;
  l.weight_offset_ = oddity == SHARED_WEIGHTS ? 0 : filters / groups * l.kernel_dim_;
  l.col_offset_ = l.kernel_dim_ * rows * columns, l.output_offset_ = filters / groups * rows * columns;
  l.col_buffer_ = Floats(groups * l.kernel_dim_, rows, columns);
  l.col_buffer_shape_.assign(l.col_buffer_.sizes, l.col_buffer_.sizes + 3);
  l.bias_multiplier_ = ones(rows * columns);
  if (oddity == OTHER_MULTIPLIER) l.bias_multiplier_.data[5] = 3;

  Floats *in = random_blob(1, channels, height, width), *weights = random_blob(filters, l.kernel_dim_);
  Floats *out = oddity == IN_PLACE ? in : random_blob(1, filters, rows, columns), *bias = random_blob(filters);
  l.weight_cpu_gemm(&in->data[0], &out->diff[0], &weights->diff[0]);
  l.forward_cpu_gemm(&in->data[0], &weights->data[0], &out->data[0], true);
  l.forward_cpu_bias(&out->data[0], &bias->data[0]);
  l.backward_cpu_bias(&bias->diff[0], &out->diff[0]);
  l.backward_cpu_gemm(&out->diff[0], &weights->data[0], &in->diff[0]);
}

static void pooling(const char* name, int method, int tops) {
  Case scope(name);
  PoolingLayer<float> l;
  l.layer_param_.method = method, l.channels_ = 3, l.height_ = 8, l.width_ = 11;
  l.kernel_h_ = 3, l.kernel_w_ = 2, l.pad_h_ = 1, l.pad_w_ = 0, l.stride_h_ = 2, l.stride_w_ = 2;
  l.pooled_height_ = 5, l.pooled_width_ = 6, l.max_idx_ = Blob<int>(2, 3, 5, 6);
  Blobs top;
  EACH(i, tops) top.push_back(random_blob(2, 3, 5, 6));
  passes(l, Blobs(1, random_blob(2, 3, 8, 11)), top);
}

static void lrn(const char* name, int pad) {
  Case scope(name);
  LRNLayer<float> l;
  l.num_ = 2, l.channels_ = 7, l.height_ = 3, l.width_ = 6, l.size_ = 5, l.pre_pad_ = pad;
  l.k_ = 2, l.alpha_ = .8, l.beta_ = .75, l.scale_ = Floats(2, 7, 3, 6);
  Floats* in = random_blob(2, 7, 3, 6);
  passes(l, Blobs(1, in), top_for(in, false));
}

static void relu(const char* name, float slope, bool in_place) {
  Case scope(name);
  ReLULayer<float> l;
  l.layer_param_.slope = slope;
  Floats* in = random_blob(2, 3, 4, 5);
  passes(l, Blobs(1, in), top_for(in, in_place));
}

static void relu_of_doubles() {
  Case scope("relu of doubles");
  ReLULayer<double> l;
  Blob<double> blob(9, 1, 1, 1, -2);
  l.layer_param_.slope = .5;
  l.Forward_cpu(vector<Blob<double>*>(1, &blob), vector<Blob<double>*>(1, &blob));
  print(vector<float>(blob.data.begin(), blob.data.end()));
}

static void eltwise(const char* name, int operation, bool in_place) {
  Case scope(name);
  EltwiseLayer<float> l;
  l.op_ = operation;
  Blobs bottom;
  EACH(i, 3) bottom.push_back(random_blob(2, 3, 4, 5, 2)), l.coeffs_.push_back(i - .5);
  passes(l, bottom, top_for(bottom[0], in_place));
}

static void batch_norm(const char* name, bool global, Oddity oddity) {
  Case scope(name);
  BatchNormLayer<float> l;
  l.channels_ = 3, l.use_global_stats_ = global, l.moving_average_fraction_ = .9, l.eps_ = .01;
  l.mean_ = l.variance_ = Floats(3), l.temp_ = l.x_norm_ = Floats(2, 3, 4, 5);
  l.batch_sum_multiplier_ = ones(2), l.spatial_sum_multiplier_ = ones(20);
  if (oddity == OTHER_MULTIPLIER) l.spatial_sum_multiplier_.data[19] = 0;
  EACH(i, 3) l.blobs_.push_back(random_blob(i < 2 ? 3 : 1, 1, 1, 1, 2));
  Floats* in = random_blob(2, 3, 4, 5, 1);
  passes(l, Blobs(1, in), top_for(in, oddity == IN_PLACE));
}

static void bias(const char* name, bool is_learnt) {
  Case scope(name);
  BiasLayer<float> l;
  Blobs bottom(1, random_blob(2, 3, 4, 5));
  if (is_learnt) l.blobs_.push_back(random_blob(3));
  else bottom.push_back(random_blob(3));
  l.Reshape(bottom);
  passes(l, bottom, top_for(bottom[0], false));
}

static void scale(const char* name, int images, bool is_learnt, bool in_place) {
  Case scope(name);
  ScaleLayer<float> l;
  BiasLayer<float> inner;
  Blobs bottom(1, random_blob(images, 3, 4, 5)), top = top_for(bottom[0], in_place);
  l.outer_dim_ = images, l.scale_dim_ = 3, l.inner_dim_ = 20, l.temp_ = *bottom[0], l.sum_multiplier_ = ones(20);
  l.temp_.data.assign(l.temp_.count(), 0);
  if (is_learnt) {
    l.blobs_.push_back(random_blob(3));
    inner.blobs_.push_back(random_blob(3));
    inner.Reshape(top);
    l.bias_layer_ = &inner, l.bias_bottom_vec_ = top, l.bias_propagate_down_.push_back(false);
  } else {
    bottom.push_back(random_blob(3));
  }
  passes(l, bottom, top);
}

static void products() {
  Case scope("products");
  const float *a = random_blob(35)->cpu_data(), *b = random_blob(63)->cpu_data();
  EACH(ta, 2) {
    caffe_cpu_gemv<float>(CBLAS_TRANSPOSE(ta), 5, 7, 2, a, b, .5, random_blob(7)->mutable_cpu_data());
    EACH(tb, 2)
      caffe_cpu_gemm<float>(CBLAS_TRANSPOSE(ta), CBLAS_TRANSPOSE(tb), 5, 9, 7, 2, a, b, .5, &random_blob(45)->data[0]);
  }
}

static void vectors(const char* name, bool overlap) {
  Case scope(name);
  const int n = 70000;
  float *x = &random_blob(n + 1)->data[0], *y = overlap ? x + 1 : &random_blob(n)->data[0];
  caffe_axpy(n, .5f, x, y);
  caffe_cpu_axpby(n, .25f, x, .5f, y);
  caffe_add(n, x, &random_blob(n)->data[0], y);
  caffe_scal(n, 3.f, x);
  caffe_set(n, 7.f, &random_blob(n)->data[0]);
}

int main() {
  convolution("3x3", 1, 3, 1, 1);
  convolution("1x1", 1, 1, 1, 1);
  convolution("groups, stride and dilation", 2, 3, 2, 2);
  convolution("depthwise", 4, 3, 1, 1);
  convolution("convolution in place", 1, 3, 1, 1, IN_PLACE);
  convolution("groups that share weights", 2, 3, 1, 1, SHARED_WEIGHTS);
  convolution("one more row", 1, 3, 2, 1, ROUNDED_UP);
  convolution("weighted bias", 4, 3, 1, 1, OTHER_MULTIPLIER);
  pooling("max", PoolingParameter_PoolMethod_MAX, 1);
  pooling("max with a mask", PoolingParameter_PoolMethod_MAX, 2);
  pooling("average", PoolingParameter_PoolMethod_AVE, 1);
  lrn("lrn", 2);
  lrn("lopsided lrn", 1);
  relu("relu", 0, true);
  relu("leaky relu", .1, false);
  relu_of_doubles();
  eltwise("sum", EltwiseParameter_EltwiseOp_SUM, false);
  eltwise("sum in place", EltwiseParameter_EltwiseOp_SUM, true);
  eltwise("product", EltwiseParameter_EltwiseOp_PROD, false);
  batch_norm("stored statistics", true, IN_PLACE);
  batch_norm("batch statistics", false, NONE);
  batch_norm("batch statistics in place", false, IN_PLACE);
  batch_norm("masked statistics", false, OTHER_MULTIPLIER);
  bias("learnt bias", true);
  bias("given bias", false);
  scale("scale in place", 2, true, true);
  scale("scale of one image", 1, true, false);
  scale("given scale", 2, false, false);
  products();
  vectors("vectors", false);
  vectors("overlapping vectors", true);
}
