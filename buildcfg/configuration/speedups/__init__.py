"""What darknet's and Caffe's speed-ups share: the CPU kernels, and the rules that compile them."""
