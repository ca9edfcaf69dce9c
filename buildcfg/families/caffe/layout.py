"""The paths and targets that have the same name in every Caffe fork."""

PROTO = "src/caffe/proto/caffe.proto"
BINDING_TARGET = "pycaffe"
