summary: Call cudnnSetRNNDescriptor by the numbered name that its form has in cuDNN 7 or 8.
why: >
  cuDNN 7 gave the plain name to the form with a handle, and kept the earlier one as _v5. cuDNN 8 has only the
  form with a handle, as _v6. The arguments stay as they are.
source: The headers of cuDNN 5.1.5, 7.6.5 and 8.9.7
rewrite: replace
when: {cudnn: ">=7,<9"}
replace:
  - find: cudnnSetRNNDescriptor($a, $b, $c, $d, $e, $f, $g, $h)
    with: cudnnSetRNNDescriptor_v5($a, $b, $c, $d, $e, $f, $g, $h)
    guard: CUDNN_MAJOR == 7
    unless_file_has: CUDNNWINAPI  # A bundled cudnn.h.
  - find: cudnnSetRNNDescriptor($a, $b, $c, $d, $e, $f, $g, $h, $i, $j)
    with: cudnnSetRNNDescriptor_v6($a, $b, $c, $d, $e, $f, $g, $h, $i, $j)
    guard: CUDNN_MAJOR >= 8
    unless_file_has: CUDNNWINAPI
