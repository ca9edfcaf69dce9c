summary: Test the pointer that fgets and its like return with `!= 0`, where C++ code has `> 0`.
why: gcc 11 and clang 4 reject an ordered comparison of a pointer with zero. It was true for any pointer but null.
source: gcc 12
rewrite: replace
when: [{gcc: ">=11"}, {clang: ">=4"}]
files: ["*.cpp", "*.cc", "*.hpp", "*.cu"]
# The outer brackets keep out a difference of pointers, as in `end - strchr(text, '#') > 0`.
replace:
  - {find: "(fgets($text, $size, $stream) > 0)", with: "(fgets($text, $size, $stream) != 0)"}
  - {find: "(strstr($text, $part) > 0)", with: "(strstr($text, $part) != 0)"}
  - {find: "(strchr($text, $character) > 0)", with: "(strchr($text, $character) != 0)"}
