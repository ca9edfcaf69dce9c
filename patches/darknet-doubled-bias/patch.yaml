summary: Sum the gradient of the biases once, in a GPU layer with batch norm.
why: >
  Some forks gave batch norm's backward pass the gradient of the biases, and left it in the convolution or the
  connected layer too. On a GPU those biases then learn at twice the rate. The patch keeps the layer's own sum
  for when it has no batch norm.
consequence: may not train rightly on a GPU
source: AlexeyAB/darknet 0e1d525 and fb1ee79 on the simulated GPU
rewrite: doubled-bias
when: {cuda: ">=5"}
