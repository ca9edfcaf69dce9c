# Compilers, linkers and the libraries' own checks.
- id: cxx-standard
  log:
    - 'requires compiler and library support for the ISO C\+\+ 20(?P<standard>\d\d)'
    - 'C\+\+ versions less than C\+\+(?P<standard>\d\d) are not supported'
    - 'requires at least C\+\+ ?(?P<standard>\d\d)'
    - 'only supports C\+\+(?P<standard>\d\d) and newer'
    - 'error[^\n]{0,100}? only available with "?-std=(?:c|gnu)\+\+(?P<standard>\d\d)'
    - 'error[^\n]{0,100}? C\+\+(?P<standard>\d\d) (?:or later |or higher )?is required'
    - 'error: [^\n]{0,60}?(?:not allowed )?in C\+\+98\b'
    - 'requires enabled C\+\+(?P<standard>11) support'
    - 'requires compiler and library support(?! for the ISO C\+\+ 20)'
    - 'error: [^\n]{0,100}? (?:is|are) a C\+\+(?P<standard>\d\d) extension'
    - 'requires C\+\+ ?(?P<standard>\d\d)\b'
    - 'error: [^\n]{0,60}?should be "> >" within a nested template'
  symptoms: {undeclared: 'nullptr|constexpr|nullptr_t'}
  message: >-
    The code or a library's headers need C++{{ standard or '11' }}, and the compiler was left at an older standard, or given one.
    {% if standard and standard != '11' %}The -std=c++11 that old guides recommend causes this.{% endif %}
  fix: >-
    {{ rebuild() }} chooses the standard. By hand, pass -std=c++{{ standard or '11' }} to both the compiler and nvcc
    (CXXFLAGS and NVCCFLAGS; with CMake, -DCMAKE_CXX_STANDARD={{ standard or '11' }}), and remove any older -std.
  folds: [missing-declaration, cuda-old-for-compiler, standard-library-name, protoc-outdated]
  examples: ["/usr/include/absl/base/policy_checks.h:79:2: error: #error \"C++ versions less than C++17 are not supported.\""]
  source: The headers of libstdc++, Abseil, protobuf, glog and Thrust

- id: cxx-in-c
  log:
    - '"(?:static|reinterpret|const|dynamic)_cast" undeclared \(first'
    - 'error: unknown type name "(?:namespace|using|template|class)"'
    - '\.c:\d+: [^\n]{1,200}?fatal error: (?:vector|iostream|string|map|memory|algorithm|cmath|cstd\w+): No such file'
  message: C++ code was given to a C compiler. The fork was converted to C++, in whole or in part, and its files kept the suffix .c.
  fix: >-
    For darknet, {{ rebuild() }} compiles them as C++. By hand, build with CC=g++, or put the C++ lines of a shared header under
    #ifdef __cplusplus.
  folds: [missing-header, missing-declaration]
  examples:
    - "./src/data.c:359:15: error: 'static_cast' undeclared (first use in this function)"
    - "In file included from src/activations.c:1:\nsrc/box.h:2:10: fatal error: vector: No such file or directory"
  source: The messages of gcc on prabindh/darknet and Ravicmoon/darknet

- id: standard-library-name
  symptoms: {undeclared: '(std::)?(?P<old>to_string|sto[ifd]|shared_ptr|unique_ptr|mutex|thread|atomic|function|chrono|unordered_map|isnan|u?int\d+_t|numeric_limits)|(?P<c>U?INT_M(AX|IN)|FLT_M(AX|IN)|mem(cpy|set)|str(len|cmp)|size_t|accumulate|assert)|(std::)?(?P<v14>make_unique|\w+_if_t|exchange)|(std::)?(?P<v17>string_view|optional|filesystem|variant|clamp)'}
  rank: general
  when: not package and (family or scope == 'std')
  message: The standard library's {{ name }} is not declared.
  causes:
    - cause: The compiler's C++ standard is older than C++{{ '17' if v17 else '14' if v14 else '11' }}
      tell: the command has no -std, with an old compiler, or names an older one
      when: not c
      fix: Pass -std=c++{{ '17' if v17 else '14' if v14 else '11' }} to the compiler and to nvcc, as {{ run('init') }} does.
    - cause: The file relies on a header that newer compilers no longer include on the side
      tell: the compiler's note names the header
      fix: "Add that #include, and write std:: before the name."
      likely: name is like('int\\d|limits|isnan')
  examples: ["src/caffe/net.cpp:40:12: error: 'to_string' is not a member of 'std'"]
  source: gcc's message

- id: c-standard
  log: ['loop initial declarations are only allowed in C99', 'loop initial declaration used outside C99', '只允许在 C99 模式下']
  message: The code is C99, and this gcc, being older than 5, compiles C90 unless told otherwise.
  fix: Add -std=gnu99 to CFLAGS, or use gcc 5 or later.
  examples: ["./src/gemm.c:30:5: error: 'for' loop initial declarations are only allowed in C99 mode"]
  source: gcc's message

- id: compiler-too-old
  log: ['unrecognized command.line option "-(?P<name>std=[\w+]+|Wno-[\w-]+)', 'error: invalid value "(?P<name>(?:c\+\+)?\w+)" in "-(?:std|O)',
        'error: invalid option argument "-(?P<name>Ofast)',
        'error: #error [^\n]{0,60}?(?:requires (?:GCC|gcc) \d|GCC [\d.]+ or (?:higher|later))',
        '\.h:\d+: error: redefinition of typedef']
  symptoms: {header: 'filesystem|optional|string_view|variant|charconv|span'}
  message: The compiler is too old {{ 'to have <' ~ name ~ '>' if kind else 'to know the option ' ~ name if name else 'for this code' }}. {{ here('gcc') }}
  fix: Install a newer one and name it, such as {{ rebuild('CC=gcc-9', 'CXX=g++-9') }}. For -Ofast, -O2 will do.
  examples: ["cc1plus: error: unrecognized command line option \"-std=c++11\""]
  source: The messages of gcc and clang

- id: avx-not-available
  log: ['unrecognized command.line option "-m(?:avx|sse|fma)', 'unsupported option "-m(?:avx|sse|fma)', 'impossible constraint in "asm',
        'only meant to be used on x86']
  symptoms: {header: '(\w*mmintrin|x86intrin|cpuid)\.h'}
  when: not kind or system != 'windows'
  message: The build asks for AVX or SSE, which are x86 instructions, and this compiler is for another processor, such as ARM.
  fix: "{{ rebuild('AVX=0') }}. With darknet's CMake files it is -DENABLE_SSE_AND_AVX_FLAGS=OFF."
  examples: ["gcc: error: unrecognized command line option '-mavx'"]
  source: gcc for aarch64

- id: avx-flags-missing
  log: ['inlining failed in call to "?always_inline', 'instruction set not enabled', '\w*mmintrin\.h:\d+:\d+: error']
  symptoms: {undeclared symbol: '_mm\d*_\w+|__m256\w*'}
  message: The code uses vector instructions that the compiler was not told to allow, or that it is too old to have.
  fix: "Turn them off with {{ rebuild('AVX=0') }}, or use a newer gcc with -mavx -mavx2 -mfma in CFLAGS."
  examples: ["avxintrin.h:890:1: error: inlining failed in call to 'always_inline' '_mm256_loadu_ps': target specific option mismatch"]
  source: The messages of gcc

- id: glog-export
  log: ['was not included correctly']
  package: glog
  message: glog 0.7 and later must be compiled against with GLOG_USE_GLOG_EXPORT defined, which old build files do not do.
  fix: "{{ rebuild() }} defines it. By hand: COMMON_FLAGS += -DGLOG_USE_GLOG_EXPORT"
  examples: ["/opt/include/glog/logging.h:60:4: error: #error <glog/logging.h> was not included correctly. See the documentation for how to consume the library."]
  source: The headers of glog 0.7

- id: multiple-definition
  log: ['multiple definition of "?(?P<name>[\w:]+)', 'duplicate symbol "?_?(?P<name>\w+)',
        'LNK2005: "?(?P<name>\w+)']
  message: "{{ name }} is defined in more than one object."
  causes:
    - cause: A C header defines the variable without extern, which gcc 10 and clang 11 stopped tolerating
      tell: it is a variable, and the tree built with an older compiler
      fix: Add -fcommon to CFLAGS, or declare it extern in the header and define it in one file.
      when: family != 'caffe' and system != 'windows'
    - cause: One source is linked twice, as a copy or a stale object
      tell: the two objects in the message have the same or similar names
      fix: Remove the copy or its second entry in the makefile, then make clean && make
  examples: ["/usr/bin/ld: obj/b.o:(.bss+0x0): multiple definition of `gpu_index'; obj/a.o:(.bss+0x0): first defined here"]
  source: gcc's message

- id: output-has-no-folder
  log: ['cannot open output file (?P<name>\S+): No such file']
  message: The linker cannot create {{ name }}.
  causes:
    - cause: It is a link, committed with the fork, to a folder on its author's machine
      tell: ls -l shows an arrow after it
      fix: Remove the link, and build again.
    - cause: Its folder does not exist
      tell: ls does not find the folder
      fix: Make the folder, and build again.
  examples: ["/usr/bin/ld: cannot open output file python/caffe/_caffe.so: No such file or directory"]
  source: GNU ld on JXingZhao/ContrastPrior

- id: static-library-not-pic
  log: ['(?:lib(?P<name>[\w+-]+)\.a\([^\n]*?)?recompile with -fPIC', 'can not be used when making a (?:shared|PIE) object']
  message: >-
    {% set archive = evidence | capture('(lib[\\w.+-]+\\.a)') %}{{ archive or 'An object' }} was compiled without -fPIC, so it cannot go
    into a shared library.
  fix: >-
    Rebuild that library with -fPIC or as a shared one (-DBUILD_SHARED_LIBS=ON, --enable-shared), or remove it and use the
    distribution's. For the tree's own objects: {{ afresh() }}
  examples: ["/usr/bin/ld: /usr/local/lib/libgflags.a(gflags.cc.o): relocation R_X86_64_32S against `.rodata' can not be used when making a shared object; recompile with -fPIC"]
  source: The messages of GNU ld

- id: wrong-architecture
  log: ['wrong ELF class', 'Exec format error', 'file in wrong format', 'File in wrong format', '[fF]ile format not recognized',
        'incompatible architecture', 'conflicts with target machine type', 'is not a valid Win32 application', 'invalid ELF header',
        ': file too short', 'file not recognized', '0xc000007b', 'but wrong architecture', 'cannot execute binary file', '不是有效的 ?Win32',
        'Relocations in generic ELF', '[fF]ile truncated', 'invalid or corrupt file', 'attempting to link with file built for',
        'ELF load command', 'unknown file type, first eight bytes', 'not a mach-o file']
  message: >-
    A library, object or program is not for this processor or word size, or is damaged. It was copied from another machine, is left
    from an interrupted build, or is a link that was copied as a file.
  fix: >-
    See what it is with file NAME. If it is the tree's own: {{ afresh() }}. If not, install it again for this machine
    {{- '; on Windows, build for x64 and use a 64-bit Python' if system == 'windows' }}.
  examples: ["/usr/bin/ld: obj/gemm.o: error adding symbols: file in wrong format"]
  source: The messages of the linkers and loaders

- id: compiler-out-of-memory
  log: ['internal compiler error: Killed', 'Killed signal terminated program', 'virtual memory exhausted', 'cc1(?:plus)?: out of memory',
        'ld terminated with signal 9', 'died due to signal 9', 'compiler is out of heap space', 'internal compiler error: 已杀死',
        'cc1(?:plus)?: fatal error: (?:Killed|已杀死)', '已杀死 signal terminated program', 'unable to execute command: Killed',
        'Internal error: Killed']
  message: The compiler ran out of memory. The sources are not at fault.
  fix: "Run fewer jobs at once: {{ run('build', '-j', '1') }}. On a small board or in a container, add swap or memory."
  examples: ["g++: fatal error: Killed signal terminated program cc1plus"]
  source: The messages of gcc

- id: warnings-as-errors
  log: ['warnings being treated as errors', 'C2220\b']
  rank: last-resort
  message: The build turns warnings into errors, and this compiler warns of more than the authors' did.
  fix: Remove -Werror (or /WX) from the build files, or add -Wno-error.
  folds: [own-library-not-found]
  examples: ["cc1plus: all warnings being treated as errors"]
  source: The messages of gcc and MSVC

- id: stricter-c
  log: ['error: [^\n]*\[-W(?P<name>incompatible-(?:function-)?pointer-types|int-conversion|implicit-int|return-mismatch)\]']
  rank: general
  message: Old C that earlier compilers only warned of ({{ names }}) is an error for gcc 14, clang 16 and later.
  fix: >-
    {{ rebuild() }} patches what is certain. Correct the type at that line; -Wno-error={{ name }} in CFLAGS only brings back the warning.
  examples: ["./src/a.c:9:5: error: passing argument 1 of 'f' from incompatible pointer type [-Wincompatible-pointer-types]"]
  source: gcc's message

- id: gflags-namespace
  symptoms: {undeclared: '(::)?gflags'}
  package: gflags
  message: This gflags keeps its names in the namespace google, and Caffe's test for that has failed.
  fix: "In include/caffe/common.hpp, take away the #ifndef GFLAGS_GFLAGS_H_ around namespace gflags = google; or install gflags 2.1 or later."
  examples: ["src/caffe/common.cpp:35:5: error: '::gflags' has not been declared"]
  source: The sources of BVLC/caffe

- id: boost-scoped-enums
  symptoms: {symbol: 'boost::filesystem::detail::copy_file'}
  message: This old Boost was compiled as C++98, and declares copy_file differently for C++11.
  fix: Add -DBOOST_NO_CXX11_SCOPED_ENUMS to the compiler's flags, or use Boost 1.57 or later.
  examples: ["a.cpp:(.text+0x1): undefined reference to `boost::filesystem::detail::copy_file(boost::filesystem::path const&)'"]
  source: Public reports against weiliu89/caffe

- id: cxx-standard-too-new
  log: ['error: ISO C\+\+(?:17|1z) does not allow']
  symptoms: {header: 'tr1/tuple'}
  message: The code is written for an older C++ than this compiler's default.
  fix: >-
    {% if name %}Add -DGTEST_USE_OWN_TR1_TUPLE=1 to COMMON_FLAGS.{% else %}Remove the throw(...) or register at that line, or pass -std=c++14
    if the libraries allow it.{% endif %}
  examples: ["a.hpp:9:20: error: ISO C++17 does not allow dynamic exception specifications"]
  source: gcc's message

- id: compiler-crash
  log: ['internal compiler error', 'died with status 0x', 'died due to signal', '\.o\] Error 139',
        '^Segmentation fault[^\n]*\n[^\n]*\.o\b[^\n]*(?:failed|Error 139)']
  rank: general
  message: The compiler itself crashed. That is a fault in it, a version that nvcc does not support, or a lack of memory. {{ here('gcc', 'cuda') }}
  fix: "Try {{ run('build', '-j', '1') }}, then another version of the compiler: {{ run('init', 'CXX=g++-N') }}"
  examples: ["src/gemm.c:90:1: internal compiler error: Segmentation fault"]
  source: The messages of gcc and nvcc

- id: c-standard
  log: ['storage size of "(?:now|ts|time|tv)" isn"t known', '的存储大小未知']
  symptoms: {undeclared: 'CLOCK_(REALTIME|MONOTONIC)|M_PI'}
  when: family == 'darknet'
  message: The code needs POSIX names, which a strict -std=c99 or -std=c11 hides.
  fix: Use -std=gnu99 or -std=gnu11 in CFLAGS.
  examples: ["./src/utils.c:29:21: error: storage size of 'now' isn't known"]
  source: gcc's message

- id: narrowing
  log: ['error: [^\n]*\[-W(?:c\+\+11-)?narrowing\]']
  message: An initialiser list narrows a number, which C++11 forbids and the tree's own compiler let pass.
  fix: Cast the value at that line, or add -Wno-narrowing (with clang, -Wno-c++11-narrowing) to the compiler's flags.
  examples: ["a.cpp:3:27: error: narrowing conversion of '-1' from 'int' to 'char' [-Wnarrowing]"]
  source: The messages of gcc and clang

- id: option-unknown
  log: ['error: unrecognized (?:command.line )?option "(?P<name>-[\w=+,.-]+)', 'error: unknown argument:? "(?P<name>-[\w=+,.-]+)',
        'error: bad value [("]+(?P<name>[\w+.-]+)[)"]+ for', 'D8021 : invalid numeric argument "(?P<name>[^"]+)']
  rank: general
  message: The compiler does not know the option {{ name }}. It is misspelt, or is for another compiler, version or processor. {{ here('gcc') }}
  fix: "Remove it from the build files, or name the compiler that it is for: {{ run('init', 'CXX=COMPILER') }}"
  examples: ["gcc: error: unrecognized command-line option '-mfpu=neon'"]
  source: The messages of gcc, clang and MSVC
