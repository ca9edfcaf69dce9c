summary: Compute the indices of MatConvNet's loss functions in double, whatever class the labels have.
why: >
  In MATLAB, arithmetic on a single or an integer array has that class. So single labels round every index
  above 2^24, and uint8 labels saturate at 255. A GPU then refuses the repeated subscripts; a CPU gives wrong
  gradients silently. Double is exact to 2^53. Only the labels inside index arithmetic are converted, so
  results keep their class. A function that already converts them is left alone.
source: vlfeat/matconvnet issue 201; every release from v1.0-beta to v1.0-beta25, run in GNU Octave 7
rewrite: exact-label-index
files: [vl_nnloss.m, vl_nnsoftmaxloss.m]
