- id: std-headers
  log: ['error: unknown type name "(?P<name>u?int\d+_t)"']
  message: '{{ name }} needs <stdint.h>, which used to come by way of another header.'
  fix: By hand, include it in the file that the message names.
  examples: ["src/image.h:12:5: error: unknown type name 'uint64_t'"]
  source: gcc 12
