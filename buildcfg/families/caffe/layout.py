"""The paths, targets and switches that have the same name in every Caffe fork."""

PROTO = "src/caffe/proto/caffe.proto"
BINDING_TARGET = "pycaffe"
BINDING_PACKAGE = "python/caffe"
BINDING_SWITCH = "PYCAFFE"
