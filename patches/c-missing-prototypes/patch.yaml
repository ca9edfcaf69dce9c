summary: Declare the functions that C sources call without a prototype.
why: >
  An undeclared function is taken to return int and to take promoted arguments. On 64-bit machines that
  truncates pointers and garbles floats, with every compiler; gcc 14 and later refuse to compile it.
source: gcc 12 and 15
rewrite: missing-prototypes
# POSIX functions whose header no standard C header brings in.
system_headers:
  unistd.h: [sleep, usleep]
  sys/time.h: [gettimeofday, timeradd, timersub, timercmp, timerclear, timerisset]
