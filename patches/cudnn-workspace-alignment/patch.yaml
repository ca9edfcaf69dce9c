summary: Align the slices into which Caffe cuts a convolution's workspace.
why: >
  Each group and gradient gets a slice as long as the largest workspace, which may be any number of bytes. All
  but the first may then be misaligned, and a kernel fails with "misaligned address". The length is rounded up
  to 256 bytes, which is how cudaMalloc aligns, before the total is computed from it.
source: BVLC/caffe issue 5729 and pull request 6548
rewrite: workspace-slices
when: {cudnn: ">=2"}
consequence: may fail with "misaligned address" in training or with groups
