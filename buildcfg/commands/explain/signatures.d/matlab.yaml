# MATLAB's mex, and loading what it built.
- id: matconvnet-nvcc-not-found
  log: ['Could not find a valid NVCC executable', 'Unable to set the command line path to point to',
        'NVCC compiler not found']
  message: vl_compilenn finds no nvcc, in CudaRoot or in its fixed list of places. {{ here('cuda') }}
  fix: >-
    Name the toolkit's folder: vl_compilenn('EnableGpu', true, 'CudaRoot', '{{ (cuda_root or 'CUDA_FOLDER') | in_matlab }}', 'CudaMethod', 'nvcc').
    {{ run('init') }} writes that call.
  examples: ["Error using vl_compilenn>search_cuda_devkit (line 700)\nCould not find a valid NVCC executable"]
  source: https://github.com/vlfeat/matconvnet/issues/1239

- id: mex-api-mismatch
  log: ['with "-R20\d\d[ab]" and linked with', 'compiled with one API and linked with another', '-R2018a[^\n]{0,40}-largeArrayDims',
        '用了 "-R20\d\d[ab]" ?进行编译']
  message: The objects were compiled for one MEX API (-R2018a) and linked for another (-R2017b), which MATLAB R2018a and later refuse.
  fix: >-
    In vl_compilenn.m give both steps the same one: drop -largeArrayDims from the link in mex_link, or pass it to mex_compile as well.
    Then delete matlab/mex and run vl_compilenn again.
  examples: ["Error using mex\n'vl_nnpool.mexw64' compiled with '-R2018a' and linked with '-R2017b'."]
  source: https://github.com/vlfeat/matconvnet/issues/1143

- id: no-parallel-toolbox
  log: ['Could not locate the base directory for (?:distcomp|parallel)', 'Undefined function (?:or variable )?"(?:gpuArray|gpuDevice|gpuDeviceCount)',
        '找不到 distcomp 的']
  symptoms: {header: 'gpu/mxGPUArray\.h', library: '(lib)?mwgpu|gpu'}
  message: >-
    MATLAB's Parallel Computing Toolbox (distcomp) was not found. GPU support needs it, and vl_compilenn looks it up even for a CPU build.
  fix: >-
    Install the toolbox. For a CPU build, remove the toolboxdir('distcomp') lookup from vl_compilenn.m instead. If it is installed, MATLAB
    R2019b and later call its folder parallel.
  examples: ["Error using toolboxdir (line 50)\nCould not locate the base directory for distcomp."]
  source: https://github.com/vlfeat/matconvnet/issues/1114

- id: matconvnet-jpeg-reader
  log: ['imreadjpeg\w*\.(?:cpp|cu|o)\b[^\n]*undefined reference', 'imread_(?:libjpeg|gdiplus|quartz)\.cpp[:(][^\n]*error']
  symptoms: {symbol: __warn_memset_zero_len}
  message: MatConvNet's optional JPEG reader, vl_imreadjpeg, does not build with this compiler and libjpeg.
  fix: "Leave it out: vl_compilenn('EnableImreadJpeg', false)"
  examples: ["vl_imreadjpeg.cpp:(.text+0xb00): undefined reference to `__warn_memset_zero_len'"]
  source: https://github.com/vlfeat/matconvnet/issues/779

- id: mex-no-compiler
  log: ['No supported compiler (?:or SDK )?was found', 'Supported compiler not detected', '未找到支持的编译器', 'Unsupported compiler in mex',
        'Mex is not configured', '(?:g\+\+|gcc)(?:\.exe)?: error: /MD\b', 'Error in vl_compilenn>check_clpath \(line \d+\) cl_path']
  message: mex has no compiler that this MATLAB release and this build support.
  fix: >-
    Install one from the release's list (on Windows, Visual Studio rather than MinGW), and choose it with mex -setup C++.
    If only the GPU build fails, pass 'CudaMethod', 'nvcc' to vl_compilenn.
  examples: ["Error using mex\nNo supported compiler or SDK was found."]
  source: The messages of MATLAB

- id: wrong-mex
  log: ['This is pdfTeX', 'mex: unrecognized option']
  message: The mex on PATH is TeX's, not MATLAB's.
  fix: Put MATLAB's bin folder first on PATH, or set MATLAB_DIR (MATLABROOT for MatConvNet).
  examples: ["mex: unrecognized option '-largeArrayDims'"]
  source: The message of TeX's mex

- id: matlab-static-tls
  log: ['cannot load any more object with static TLS', 'cannot allocate memory in static TLS block']
  blameless: "yes"
  message: The process has loaded more libraries with static thread-local storage than this glibc has room for.
  fix: Load the library early, by naming it in LD_PRELOAD. In MATLAB, calling it or ones(10)*ones(10) in startup.m does that too.
  examples: ["Invalid MEX-file 'vl_nnconv.mexa64': dlopen: cannot load any more object with static TLS"]
  source: Public reports against vlfeat/matconvnet

- id: matconvnet-nvcc-flags
  log: ['"-D\w+": expected a number']
  message: vl_compilenn passes nvcc a bare -O, as mex would take it, so nvcc reads the next option as its level.
  fix: In nvcc_compile in vl_compilenn.m, write -O3 where the flags have -O, or take MatConvNet's current vl_compilenn.m.
  examples: ["nvcc fatal   : '-DNDEBUG': expected a number"]
  source: Public reports against vlfeat/matconvnet

- id: matcaffe-not-built
  log: ['Undefined (?:function or variable|function|variable) "caffe[_."]', 'Unable to resolve the name caffe']
  message: MATLAB does not find matcaffe. It has not been built, or its folder is not on the path.
  fix: "Set MATLAB_DIR and run {{ run('build', '--target', 'matcaffe') }}; then, in MATLAB, addpath('{{ (root or '/path/to/caffe') | in_matlab }}/matlab')"
  examples: ["Undefined variable \"caffe\" or class \"caffe.set_mode_cpu\"."]
  source: The layout of BVLC/caffe

- id: mex-option-unknown
  log: ['Unknown MEX argument "(?P<name>[^"]+)', 'Unrecognized switch: (?P<name>-\w+)', '(?P<name>mex_CUDA_\w+\.xml): Syntax error']
  message: The mex of this MATLAB release does not know the option {{ name }}, which was written for another release.
  fix: Remove it from the flags in vl_compilenn.m or the Makefile, or use a release of the fork's time.
  examples: ["Error using mex\nUnknown MEX argument '-O3'."]
  source: https://github.com/vlfeat/matconvnet/issues/35

- id: matlab-shadows-library
  symptoms: {symbol: '(?!caffe::|vl::).+'}
  when: matlab and evidence is like('undefined symbol|Missing symbol') and package not in ('cuda', 'cudnn', 'matlab')
  message: >-
    The MEX file needs {{ name }}, and MATLAB has loaded its own copy of {{ title or 'that library' }}, which lacks it, in place of the
    system's.
  fix: >-
    Start MATLAB with the system's copy first: LD_PRELOAD=/path/to/the/library matlab. ldd on the MEX file, run outside MATLAB, shows the path.
  folds: [string-abi, missing-symbol]
  examples: ["Invalid MEX-file 'caffe_.mexa64': libgdal.so.1: undefined symbol: _ZN11xercesc_3_111InputSource11setEncodingEPKt"]
  source: Public bug reports

- id: mex-size-type
  log: ['error[^\n]*?(?:convert|conversion|initialize)[^\n]*?(?:\bint\b[^\n]*?mwSize|mwSize[^\n]*?\bint\b)']
  message: The code holds array sizes in int, and mwSize has 64 bits with -largeArrayDims, the default since MATLAB R2017a.
  fix: Declare them as mwSize, or pass -compatibleArrayDims to mex.
  examples: ["resize.cpp:82:70: error: cannot convert 'const mwSize* {aka const long unsigned int*}' to 'const int*' in initialization"]
  source: The messages of gcc and MSVC

- id: mex-entry-missing
  log: ['Gateway function is missing', 'Mex file entry point is missing']
  symptoms: {symbol: 'mexFunction|mexfilerequiredapiversion|mex(Create|Destroy)MexFunction|mexFunctionAdapter'}
  message: The MEX file lacks an entry point that this MATLAB wants. It was compiled or linked for another release.
  fix: Delete the MEX files and their objects, and compile them again with this MATLAB's mex, in its own default flags.
  examples: ["Invalid MEX-file 'vl_nnconv.mexa64': Gateway function is missing"]
  source: The messages of MATLAB

- id: matcaffe-dependency-file
  log: ['mv: cannot stat "caffe_\.d']
  message: The MEX file is built. The Makefile then moves a dependency file that this mex did not write.
  fix: Remove the lines around mv -f $(PROJECT)_.d from the Makefile.
  examples: ["mv: cannot stat 'caffe_.d': No such file or directory"]
  source: https://github.com/Liusifei/FaceLabeling/issues/4

- id: matconvnet-architecture
  log: ['Unsupported architecture "(?P<name>maca64|glnx86|win32|pcwin)']
  message: vl_compilenn knows only 64-bit MATLAB for x86, and this one is {{ name }}.
  fix: "{{ 'Use the MATLAB for Intel Macs, or add maca64 wherever vl_compilenn.m has maci64.' if name == 'maca64' else 'Use a 64-bit MATLAB.' }}"
  examples: ["Error using vl_compilenn>check_compability\nUnsupported architecture 'maca64'."]
  source: https://github.com/vlfeat/matconvnet/issues/1265
