"""Unity builds for Caffe: several sources compiled as one, with a precompiled header."""
