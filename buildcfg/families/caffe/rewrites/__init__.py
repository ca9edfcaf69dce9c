"""The rewrites of the patches that apply to Caffe alone."""
