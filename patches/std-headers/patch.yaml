summary: Include the standard header of a name that a file uses and no longer gets by way of another header.
why: >
  Code often gets uint64_t, FLT_MAX or std::accumulate only because some other header happened to include
  theirs. That ends when the library is switched off, or when it or the compiler is newer. The include is
  harmless with any compiler.
source: Trial compilations by gcc 12 and 15, with Debian 12's libraries and the newest ones
rewrite: standard-headers
# Header -> the names that need it. `name()` counts only where it is called.
names:
  assert.h: assert()
  ctype.h:
    isalnum() isalpha() isdigit() islower() isprint() ispunct() isspace() isupper() isxdigit() tolower()
    toupper()
  errno.h: errno EAGAIN EEXIST EINTR EINVAL ENOENT ENOMEM ERANGE
  float.h: FLT_MAX FLT_MIN FLT_EPSILON DBL_MAX DBL_MIN DBL_EPSILON
  inttypes.h: PRId32 PRId64 PRIu32 PRIu64 PRIx64
  limits.h:
    CHAR_BIT CHAR_MAX UCHAR_MAX SHRT_MAX SHRT_MIN USHRT_MAX INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN
    ULONG_MAX LLONG_MAX PATH_MAX
  math.h:
    M_PI INFINITY NAN HUGE_VAL sqrt() sqrtf() pow() powf() exp() expf() log() logf() log2() log10() fabs()
    fabsf() floor() floorf() ceil() ceilf() round() roundf() fmod() fmax() fmaxf() fmin() fminf() sin() sinf()
    cos() cosf() tan() tanh() tanhf() acos() asin() atan() atan2() isnan() isinf() isfinite()
  signal.h: SIGINT SIGTERM SIGHUP SIGPIPE sig_atomic_t
  stdint.h:
    uint8_t uint16_t uint32_t uint64_t uintptr_t intmax_t uintmax_t INT32_MAX INT32_MIN INT64_MAX UINT8_MAX
    UINT16_MAX UINT32_MAX UINT64_MAX SIZE_MAX
  # <stdint.h> is the header to include for these, but glibc also has them in <sys/types.h>.
  sys/types.h: int8_t int16_t int32_t int64_t
  stdio.h:
    FILE stderr stdout stdin printf() fprintf() sprintf() snprintf() sscanf() fscanf() fopen() fclose()
    fread() fwrite() fgets() fflush() puts() perror() getchar()
  stdlib.h:
    RAND_MAX EXIT_FAILURE EXIT_SUCCESS malloc() calloc() realloc() free() exit() abort() atoi() atol() atof()
    strtol() strtod() rand() srand() qsort() getenv() system()
  string.h:
    memcpy() memmove() memset() memcmp() strlen() strcmp() strncmp() strcpy() strncpy() strcat() strchr()
    strrchr() strstr() strtok() strerror()
  time.h: CLOCKS_PER_SEC time() clock() difftime() localtime() strftime() clock_gettime()
  algorithm:
    std::sort std::stable_sort std::partial_sort std::nth_element std::max_element std::min_element
    std::minmax_element std::find_if std::count_if std::remove_if std::for_each std::transform std::reverse
    std::unique std::shuffle std::all_of std::any_of std::none_of std::binary_search std::upper_bound
    std::set_intersection std::set_difference
  array: std::array
  atomic: std::atomic std::atomic_bool std::atomic_int
  bitset: std::bitset
  chrono: std::chrono
  condition_variable: std::condition_variable
  deque: std::deque
  fstream: std::ifstream std::ofstream std::fstream
  functional: std::function std::bind std::mem_fn
  iomanip: std::setw std::setfill std::setprecision std::setiosflags
  iostream: std::cout std::cerr std::cin std::clog
  iterator: std::istream_iterator std::ostream_iterator
  limits: std::numeric_limits
  list: std::list
  map: std::map std::multimap
  memory: std::shared_ptr std::unique_ptr std::weak_ptr std::make_shared
  mutex: std::mutex std::recursive_mutex std::lock_guard std::unique_lock std::call_once
  numeric: std::accumulate std::iota std::inner_product std::partial_sum
  queue: std::queue std::priority_queue
  random:
    std::mt19937 std::mt19937_64 std::random_device std::default_random_engine
    std::uniform_real_distribution std::normal_distribution std::bernoulli_distribution
    std::discrete_distribution
  set: std::set std::multiset
  sstream: std::stringstream std::istringstream std::ostringstream
  stack: std::stack
  stdexcept: std::runtime_error std::logic_error std::invalid_argument std::out_of_range
  string: std::string std::to_string std::stoi std::stof std::stod
  thread: std::thread std::this_thread
  tuple: std::tuple std::make_tuple std::tie
  unordered_map: std::unordered_map
  unordered_set: std::unordered_set
  vector: std::vector
# Before gcc 14, C may call a function with no prototype. For these, that gives a wrong result or no link.
wrong_if_undeclared:
  assert isfinite atof atol strtol strtod getenv fgets strtok strerror time clock difftime localtime
# Further names of a header, which trees often take for their own.
also_declares:
  math.h: y0 y1 yn j0 j1 jn gamma erf remainder nan trunc round log2 fmax fmin exp10
  stdio.h: getline remove rename
  stdlib.h: random abs div system drand48
  string.h: index basename strdup strsep strndup
  time.h: time clock timezone daylight
  signal.h: signal raise kill
# Header -> the headers above of which some name comes with it. One that is not listed may bring any.
brings:
  assert.h: ""
  ctype.h: ""
  errno.h: ""
  float.h: ""
  inttypes.h: stdint.h sys/types.h
  limits.h: ""
  math.h: limits stdlib.h sys/types.h
  stdint.h: sys/types.h
  stdio.h: ""
  stdlib.h: sys/types.h
  string.h: ""
  time.h: ""
  signal.h: ""
  unistd.h: ""
  stddef.h: ""
  stdarg.h: ""
  stdbool.h: ""
  pthread.h: time.h
  sys/time.h: ""
  sys/types.h: ""
  sys/stat.h: ""
  fcntl.h: ""
  dirent.h: limits.h
  getopt.h: ""
  malloc.h: stdio.h stdlib.h
  strings.h: ""
  omp.h: ""
  algorithm: stdlib.h sys/types.h
  array: ""
  atomic: stdint.h sys/types.h
  bitset: ctype.h errno.h stdio.h stdlib.h string sys/types.h tuple
  chrono: limits stdint.h sys/types.h time.h
  condition_variable: chrono errno.h limits memory mutex stdint.h stdio.h sys/types.h time.h tuple
  deque: tuple
  fstream: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  functional: array tuple unordered_map vector
  iomanip: ctype.h errno.h sstream stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  iostream: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  iterator: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  limits: ""
  list: tuple
  map: tuple
  memory: stdio.h time.h tuple
  mutex: chrono errno.h limits stdint.h sys/types.h time.h tuple
  numeric: ""
  queue: deque tuple vector
  random: ctype.h errno.h limits math.h numeric stdint.h stdio.h stdlib.h string sys/types.h tuple vector
  set: tuple
  sstream: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  stack: deque tuple
  stdexcept: ctype.h errno.h stdio.h stdlib.h string sys/types.h tuple
  string: ctype.h errno.h stdio.h stdlib.h sys/types.h tuple
  thread: chrono errno.h limits memory stdint.h stdio.h sys/types.h time.h tuple
  tuple: ""
  unordered_map: tuple
  unordered_set: tuple
  vector: tuple
  cassert: assert.h
  cctype: ctype.h
  cerrno: errno.h
  cfloat: float.h
  cinttypes: inttypes.h stdint.h sys/types.h
  climits: limits.h
  cmath: limits math.h stdlib.h sys/types.h
  cstdint: stdint.h sys/types.h
  cstdio: stdio.h
  cstdlib: stdlib.h sys/types.h
  cstring: string.h
  ctime: time.h
  csignal: signal.h
  cstddef: ""
  cstdarg: ""
  utility: ""
  exception: ""
  istream: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  ostream: ctype.h errno.h stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  iosfwd: stdio.h
  complex: ctype.h errno.h limits math.h sstream stdexcept stdio.h stdlib.h string sys/types.h time.h tuple
  future:
    atomic chrono condition_variable ctype.h errno.h functional limits memory mutex stdexcept stdint.h
    stdio.h stdlib.h string sys/types.h thread time.h tuple
  type_traits: ""
  typeinfo: ""
  memory.h: string.h
  sys/mman.h: ""
  sys/socket.h: sys/types.h
  sys/wait.h: signal.h
  sys/ioctl.h: ""
  libgen.h: ""
  execinfo.h: ""
  semaphore.h: sys/types.h
  new: ""
  immintrin.h: stdlib.h sys/types.h
  # For a library, it is all that any measured release brings.
  glog/logging.h:
    atomic chrono ctype.h errno.h inttypes.h limits memory sstream stdexcept stdint.h stdio.h stdlib.h
    string string.h sys/types.h thread time.h tuple vector
  gflags/gflags.h: ctype.h errno.h stdint.h stdio.h stdlib.h string sys/types.h tuple vector
  boost/shared_ptr.hpp:
    algorithm array assert.h atomic ctype.h errno.h functional memory stdint.h stdio.h stdlib.h string
    string.h sys/types.h time.h tuple unordered_map vector
  cblas.h: float.h stdint.h stdio.h sys/types.h
  cuda.h: stdint.h stdlib.h sys/types.h
  cuda_runtime.h: limits.h
  curand.h: limits.h
  cublas_v2.h: limits limits.h math.h stdint.h stdlib.h string.h sys/types.h
  driver_types.h: limits.h
  hdf5.h: inttypes.h limits.h stdint.h stdio.h sys/types.h
  hdf5_hl.h: inttypes.h limits.h stdint.h stdio.h sys/types.h
  lmdb.h: sys/types.h
  leveldb/db.h:
    algorithm assert.h ctype.h errno.h stdint.h stdio.h stdlib.h string string.h sys/types.h tuple
  boost/scoped_ptr.hpp: assert.h memory stdint.h stdio.h stdlib.h sys/types.h time.h tuple
  google/protobuf/*: &protobuf
    algorithm array assert.h atomic bitset chrono ctype.h deque errno.h functional iomanip iostream iterator
    limits limits.h list map math.h memory mutex numeric set sstream stdexcept stdint.h stdio.h stdlib.h
    string string.h sys/types.h time.h tuple unordered_map unordered_set vector
  "*.pb.h": *protobuf
  opencv2/core/core.hpp: &opencv
    algorithm array assert.h chrono ctype.h errno.h float.h functional limits limits.h math.h memory mutex
    sstream stdexcept stdint.h stdio.h stdlib.h string string.h sys/types.h time.h tuple unordered_map
    vector
  opencv2/core.hpp: *opencv
  opencv2/highgui.hpp: *opencv
  opencv2/highgui/highgui.hpp: *opencv
  opencv2/imgproc.hpp: *opencv
  opencv2/imgproc/imgproc.hpp: *opencv
  cudnn.h: limits.h stdint.h sys/types.h
brought_before_gcc_13:
  bitset: stdint.h
  condition_variable: ctype.h stdexcept stdlib.h string
  fstream: stdint.h
  functional: algorithm stdlib.h sys/types.h
  iomanip: stdint.h
  iostream: stdint.h
  iterator: stdint.h
  memory: stdint.h sys/types.h
  mutex: ctype.h stdexcept stdio.h stdlib.h string
  sstream: stdint.h
  stdexcept: stdint.h
  string: stdint.h
  istream: stdint.h
  ostream: stdint.h
  complex: stdint.h
# What nvcc includes in every .cu file.
nvcc_brings: assert.h ctype.h limits.h math.h stdlib.h string.h sys/types.h time.h
