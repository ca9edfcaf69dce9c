- id: std-pointer-order
  log:
    - 'ordered comparison (?:of pointer with integer zero|between pointer and zero)'
  message: A pointer is tested with > 0 or the like, which C++ no longer allows.
  fix: By hand, write != 0 for > 0, and == 0 for <= 0.
  examples: ["read.cpp:83:38: error: ordered comparison of pointer with integer zero ('char*' and 'int')"]
  source: gcc 12
