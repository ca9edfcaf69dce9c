summary: Make the conversion to a pointer explicit where a stream is printed into another.
why: >
  `LOG(INFO) << file` printed an address, or 0 after a failure, since a stream converted to `void *` before
  C++11. The author usually meant a file name or `.str()`, but that is a guess, so an address is still printed.
source: gcc 12, on kevinlin311tw/caffe-cvprw15
rewrite: stream-as-pointer
