summary: Convert the unsigned argument of abs as old compilers did, where the call is now ambiguous.
why: >
  Until gcc 6, C's abs took an unsigned number as an int, and the std::abs of <cmath> took it as a double. Now
  both are ambiguous. The patch spells out the old conversion, in a way that leaves any other type as it is.
source: The <cmath> of gcc 4.8 and 5; gcc 12 and 15
when: [{gcc: ">=6"}, {clang: ">=4"}]
rewrite: unsigned-abs
header: unsigned_abs.h
