summary: Read a vector's lane by subscript where its number is a variable.
why: >
  `_mm256_extract_epi32(v, index)` needs a constant index. A wrapper that passes its parameter on compiles
  only where gcc inlines it, so `AVX=1` fails at `-O0`, and with clang at any level.
source: gcc 12 and clang 14
rewrite: variable-lane
when:
  - {gcc: ">=4.8"}
  - {clang: ">=3"}
