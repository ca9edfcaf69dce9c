summary: Add a cast where a function returning void * returns a status number.
why: >
  Thread functions in old trees end in `return EXIT_FAILURE;`. gcc 14 refuses the implicit conversion.
  Only constants are cast: any other integer taken for a pointer may be a real fault, and stays an error.
source: gcc 15
rewrite: integer-as-pointer
