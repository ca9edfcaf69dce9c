summary: Correct the backslashes and the wrong case in an include, which only Windows accepts.
why: >
  Windows finds "Layers\Box.h" when the file is layers/box.h. The corrected name works there too.
source: gcc 12
rewrite: include-names
