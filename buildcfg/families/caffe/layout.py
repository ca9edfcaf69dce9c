"""What has the same name in every Caffe fork."""

from __future__ import annotations

BINDING_TARGET = "pycaffe"


PROTO = "src/caffe/proto/caffe.proto"
