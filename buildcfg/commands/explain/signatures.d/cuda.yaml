# nvcc, and CUDA at compile time.
- id: arch-unsupported
  log:
    - 'Unsupported gpu architecture "?(?:compute|sm)_?(?P<arch>\d+)'
    - 'Value "(?:compute|sm)_(?P<arch>\d+)[a-z]?" is not defined for option'
    - 'Unknown arch name "?(?:compute|sm)_(?P<arch>\d+)'
  message: >-
    {% set verdict = arch_verdict(arch, cuda) %}
    {% if verdict.kind == 'unknown' %}There is no GPU architecture compute_{{ arch }}, so no nvcc accepts it.
    It is a typo, or a CUDA version taken for an architecture, as Caffe's automatic detection can do.
    {% elif verdict.kind == 'removed' %}compute_{{ arch }} is too old for this nvcc: CUDA {{ verdict.removed }} removed it.
    {% elif verdict.kind == 'new' %}compute_{{ arch }} is too new for this nvcc: it needs {{ 'CUDA ' ~ verdict.added ~ ' or later' if verdict.added else 'a newer CUDA, if it exists' }}.
    {% else %}compute_{{ arch }} needs CUDA {{ verdict.added }} or later, and was removed in CUDA {{ verdict.removed }}. So it is either too new for this
    nvcc, which is likelier if older architectures stand before it in the list, or too old. nvcc --version tells.{% endif %}
    {{ here('cuda', 'gpu') }}
  fix: >-
    {% set verdict = arch_verdict(arch, cuda) %}
    {% if verdict.kind == 'new' %}For such a GPU, install that CUDA and see that its nvcc is first on PATH.
    Otherwise remove{% elif verdict.kind == 'either' %}Upgrade a CUDA before {{ verdict.added }}, or remove{% else %}Remove{% endif %} compute_{{ arch }} from {{ arch_variable }}{% if mention('compute_' ~ arch) %} ({{ mention('compute_' ~ arch) }}){% endif %}
    and name your GPU's own architecture: {{ rebuild('--arch', gpu_arch or 'YOUR_GPU') }}.
    {% if verdict.kind in ('removed', 'either') %}A GPU that really is sm_{{ arch }} needs a CUDA before {{ verdict.removed }}.{% endif %}
    {% if arch == '70' and family != 'caffe' %}In darknet, CUDNN_HALF=1 adds compute_70 by itself.{% endif %}
  examples: ["nvcc fatal   : Unsupported gpu architecture 'compute_35'"]
  source: nvcc 12.4 and 13.0; the releases are in tables/cuda.yaml

- id: arch-malformed
  log:
    - 'Unsupported gpu architecture "(?!(?:compute|sm)_?\d)'
    - 'nvcc fatal : (?:Option "--generate-code|Unknown arch|Keyword "\w+" is not defined for option "generate-code)'
    - 'Unknown CUDA architecture name'
    - 'Unknown CUDA Architecture Name'
  message: nvcc or CMake was given a GPU architecture that is empty, misspelt or unknown to it.
  fix: "Write each as -gencode arch=compute_75,code=sm_75, or let buildcfg: {{ rebuild('--arch', gpu_arch or 'YOUR_GPU') }}"
  examples: ["nvcc fatal   : Unsupported gpu architecture 'compute_'"]
  source: nvcc 12.4

- id: arch-not-detected
  log: ['is set to "native", but no', 'CUDA_ARCHITECTURES is empty for target', 'CMAKE_CUDA_ARCHITECTURES must be non-empty',
        'Failed to detect a default CUDA architecture']
  message: CMake has no GPU architecture to compile for. It sees no GPU here to ask, or cannot run nvcc.
  fix: >-
    Name one: {{ rebuild('--generator', 'cmake', '--arch', gpu_arch or 'YOUR_GPU') }}. By hand it is -DCMAKE_CUDA_ARCHITECTURES=75,
    except in hank-ai's darknet, which only heeds -DDARKNET_CUDA_ARCHITECTURES=75.
  examples: ["CMake Error in src-lib/CMakeLists.txt:\n  CUDA_ARCHITECTURES is set to \"native\", but no GPU was detected."]
  source: CMake 3.25 on hank-ai/darknet f684e1d

- id: host-compiler-too-new
  log:
    - 'unsupported GNU version! gcc versions (?:later|greater) than (?P<limit>[\d.]*\d)'
    - 'unsupported GNU version! gcc (?P<refused>[\d.]*\d) and up'
    - 'unsupported GNU version(?!! gcc (?:versions (?:later|greater) than )?\d)'
  message: >-
    The host compiler is too new for this CUDA, whose nvcc takes
    {{ 'gcc ' ~ limit ~ ' at most' if limit else 'only a gcc before ' ~ refused if refused else 'only older versions of gcc' }}.
    {{ here('gcc', 'cuda') }}
  fix: >-
    {% set major = limit if limit is like('^4') else limit.split('.')[0] if limit else '4.8' if refused == '4.9' else 'N' %}
    Install an older one beside it (sudo apt install g++-{{ major }}), which {{ rebuild() }} then hands to nvcc. By hand:
    {{ 'CUSTOM_CXX := g++-' ~ major if family == 'caffe' else 'nvcc -ccbin g++-' ~ major }}. Or install a newer CUDA{{ ', ' ~ cuda_for_gcc(gcc) ~ ' or later' if cuda_for_gcc(gcc) }}.
  folds: [cuda-old-for-compiler]
  examples: ["/usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!"]
  source: host_config.h of CUDA 12.4 and 13.0

- id: host-compiler-too-new
  log:
    - 'unsupported (?P<compiler>clang) version(?:! clang version must be less than (?P<limit>\d+))?'
    - 'unsupported Microsoft (?P<compiler>Visual Studio) version(?:! Only the versions (?:between )?(?P<range>[\d,\sand]*\d))?'
    - 'of the host compiler \("(?P<compiler>[A-Za-z\s]+)"\) is not supported'
    - 'nvcc cannot find a supported (?:version of Microsoft |cl version)(?P<compiler>Visual Studio)?'
    - 'Host compiler targets unsupported OS'
  message: >-
    This CUDA does not accept this version of {{ compiler or 'the host compiler' }}.
    {% if limit %}It needs one before {{ limit }}.{% elif range %}It takes the versions {{ range }}.{% endif %}
  fix: >-
    Install a CUDA that is newer than the compiler, or an older compiler or toolset and pass it with nvcc -ccbin.
    buildcfg doctor shows the candidates.
  examples: ["host_config.h(160): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2019 (inclusive) are supported!"]
  source: host_config.h of CUDA 12.4 and 13.0

- id: cuda-old-for-glibc
  log:
    - 'exception specification is incompatible with that of previous function "(?P<name>(?:cospi|sinpi|rsqrt)f?)"'
    - 'declaration of "\w+ (?P<name>(?:cospi|sinpi|sincospi|rsqrt)f?)\([^\n]{0,60}? has a different exception specifier'
  message: >-
    glibc {{ '2.42' if name is like('rsqrt') else '2.41' }} and later declare {{ name }}, and this CUDA's headers declare it differently,
    so nvcc compiles nothing. Neither the tree's code nor the version of gcc is at fault. {{ here('cuda') }}
  fix: >-
    Build with a compiler that has older C headers of its own: {{ rebuild('--install') }}. Or, if the GPU and the driver allow it,
    use CUDA {{ '13.2 or later' if name is like('rsqrt') else '13.0 or later, and from glibc 2.42 on 13.2 or later' }}.
  folds: [cuda-old-for-compiler]
  examples: ["/usr/include/x86_64-linux-gnu/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function \"cospi\" (declared at line 2601 of /usr/local/cuda/include/crt/math_functions.h)"]
  source: nvcc 12.4, 12.9 and 13.0 on the headers of glibc 2.41 and 2.43

- id: cuda-old-for-compiler
  log:
    - 'parameter packs not expanded with'
    - 'identifier "(?:_?Float(?:16|32|64|128)x?|_*builtin_(?:ia32_\w+|is_constant_evaluated|addressof|dynamic_object_size)|__float128|__is_\w+)" is undefined'
    - '"_*malloc_*" does not take arguments'
    - 'floatn(?:-common)?\.h\(\d+\): error'
    - 'intrin\.h\(\d+\): error'
    - 'mathcalls\.h\(\d+\): error'
    - 'include/c\+\+/[\d.]+/(?:type_traits|tuple|bits/\w+\.(?:h|tcc))\(\d+\): error'
    - 'math-vector\.h\(\d+\): error'
    - 'include/c\+\+/[\d.]+/(?:tuple|bits/\w+\.(?:h|tcc)):\d+:\d+: error: (?:mismatched argument pack|cannot call member function)'
    - 'arm_neon\.h\(\d+\): error'
  message: >-
    nvcc cannot parse the headers of this gcc or glibc, which are newer than the toolkit. The tree's code is not at fault.
    {% if evidence is like('parameter packs') %}It is known of CUDA 11.5 with gcc 11, the pair in Ubuntu 22.04.{% endif %}
    {{ here('gcc', 'cuda') }}
  fix: >-
    Install a newer CUDA ({{ run('deps', 'GPU=1') }}), or give nvcc an older gcc with -ccbin{{ ' g++-10' if evidence is like('parameter packs') }}.
    {% if evidence is like('mwaitx|monitorx') %}Passing -D_MWAITXINTRIN_H_INCLUDED also gets past this one.{% endif %}
  examples: ["/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"]
  source: Public reports on CUDA 8 to 12 with newer distributions

- id: cuda-force-inlines
  log: ['In function "void\* __mempcpy_inline',
        'string\.h[:(]\d+[\d:)]* error: "?memcpy']
  message: The nvcc of CUDA 7.5 and before trips over string.h of glibc 2.23 and later, as in Ubuntu 16.04.
  fix: "Pass -D_FORCE_INLINES to nvcc (NVCCFLAGS += -D_FORCE_INLINES; with CMake, in CMAKE_CXX_FLAGS), or use CUDA 8 or later."
  examples: ["/usr/include/string.h:652:42: error: 'memcpy' was not declared in this scope"]
  source: https://github.com/BVLC/caffe/issues/4046

- id: boost-under-nvcc
  log: ['json_parser_read\.hpp[:(]\d+[\d:)]* error', '"type name" declared as function returning']
  message: The JSON parser of old Boost releases (property_tree) does not compile under nvcc with a gcc before 5.
  fix: >-
    Use gcc 5.3 or later, or a newer Boost. Or keep nvcc from seeing it: move the include of
    boost/property_tree/json_parser.hpp out of detection_output_layer.hpp into the .cpp file.
  examples: ["/usr/include/boost/property_tree/detail/json_parser_read.hpp:257:264: error: 'type name' declared as function returning an array"]
  source: https://github.com/weiliu89/caffe/issues/83

- id: boost-under-nvcc
  log: ['CUDACC_VER_* is no longer supported']
  message: CUDA 9 removed the macro __CUDACC_VER__, which Boost before 1.65.1 and old releases of Eigen use.
  fix: Install Boost 1.65.1 or later (or a current Eigen, if the error is in its headers), then {{ afresh() }}
  examples: ["common_functions.h:64:24: error: token \"\"__CUDACC_VER__ is no longer supported.  Use __CUDACC_VER_MAJOR__\"\" is not valid in preprocessor expressions"]
  source: Public reports on CUDA 9

- id: mixed-toolkits
  log: ['macro "__cudaLaunch" (?:requires|passed)', 'CUDA compiler and CUDA toolkit headers are incompatible',
        'Unsupported \.version [\d.]+; current version is', 'OpenCV static library was compiled with CUDA',
        'nvlink (?:fatal|error) : Input file \S+ newer than toolkit', 'cudafe1\.stub\.c:\d+:\d+: error']
  symptoms: {symbol: '__cuda(RegisterFatBinaryEnd|(Push|Pop)CallConfiguration)|cuda(Launch|SetupArgument|ConfigureCall)', undeclared: '_*args_(arr|idx)|__cuda\w+'}
  package: cuda
  message: >-
    Parts of two CUDA releases are mixed: nvcc is of one, and the headers, libraries or old objects of another. The makefile's fixed
    -I/usr/local/cuda/include often points at a second toolkit. {{ here('cuda') }}
  fix: "Use one toolkit for everything: {{ afresh('--cuda-root', 'DIR') }}. buildcfg doctor lists them."
  examples: ["tmpxft_0000.cudafe1.stub.c:10:300: error: macro \"__cudaLaunch\" requires 2 arguments, but only 1 given"]
  source: nvcc 12.4 with the headers of CUDA 13.0

- id: cuda-texture-references
  symptoms: {undeclared: 'cuda(Bind|Unbind)Texture\w*'}
  log: ['texture is not a template']
  message: The code uses texture references, which CUDA 12 removed. No patch can replace them safely.
  fix: "Use CUDA 11.8 or older ({{ rebuild('--cuda-root', 'DIR') }}), or port the kernels to texture objects."
  examples: ["warp.cu(9): error: texture is not a template"]
  source: The headers of CUDA 12.4

- id: cuda-pointer-attributes
  log: ['cudaPointerAttributes" has no member (?:named )?"(?P<name>memoryType|isManaged)"',
        'no member named "(?P<name>memoryType|isManaged)" in "(?:struct )?cudaPointerAttributes"']
  message: CUDA 11 removed {{ name }} from cudaPointerAttributes.
  fix: >-
    Read the member `type`, which is cudaMemoryTypeManaged for managed memory. Ordinary host memory is now
    cudaMemoryTypeUnregistered, and no longer an error, so correct any code that tells it by the call's status.
  examples: ["src/caffe/syncedmem.cpp:18:21: error: 'struct cudaPointerAttributes' has no member named 'memoryType'",
             "own.cu(2): error: class \"cudaPointerAttributes\" has no member \"isManaged\"",
             "own.c:2:88: error: no member named 'memoryType' in 'struct cudaPointerAttributes'"]
  source: The headers of CUDA 13.0; pytorch/pytorch pull request 76902

- id: cuda-half-bits
  log: ['__half" has no member (?:named )?"x"', 'no member named "x" in "__half"']
  message: The code reads or sets the bits of a __half through its member x, as CUDA 8 allowed.
  fix: >-
    Use __half_as_ushort and __ushort_as_half, or __half_raw. Do so too wherever the code keeps a half in an unsigned
    short: that still compiles, but now converts the value, and so drops its fraction.
  examples: ["convert.cu(3): error: class \"__half\" has no member \"x\"",
             "convert.cpp:4:41: error: 'struct __half' has no member named 'x'",
             "convert.cpp:4:41: error: no member named 'x' in '__half'"]
  source: nvcc 13.0, and the PTX that it writes

- id: cuda-graph-calls
  symptoms: {arguments: 'cudaGraph(?:Instantiate|ExecUpdate)'}
  log: ['cannot convert "CUgraphNode_st\*\*" to "cudaGraphExecUpdateResultInfo']
  message: CUDA 12 changed the arguments of cudaGraphInstantiate and cudaGraphExecUpdate. In a .cu file the old forms still work.
  fix: >-
    Move the call into a .cu file. Or write cudaGraphInstantiate(&exec, graph, 0), and give cudaGraphExecUpdate one
    cudaGraphExecUpdateResultInfo in the place of its last two arguments.
  examples: ["src/graph.c:3:94: error: too many arguments to function 'cudaGraphInstantiate'",
             "graph.cpp:2:159: error: cannot convert 'CUgraphNode_st**' to 'cudaGraphExecUpdateResultInfo*'"]
  source: The headers of CUDA 13.0, with gcc 12

- id: cuda-too-old
  symptoms:
    undeclared symbol: >-
      (?P<v10>cudaGraph\w+|cudaStream(Begin|End)Capture)|(?P<v9>__(shfl\w*|ballot|any|all)_sync|__syncwarp|cublasSetMathMode|CUBLAS_TENSOR_OP_MATH)
  message: "{{ name }} came with CUDA {{ '10.0' if v10 else '9.0' }}, and this toolkit is older. {{ here('cuda') }}"
  fix: "Install a newer CUDA ({{ run('deps', 'GPU=1') }}) and see that its nvcc comes first on PATH, or use an older revision of the tree."
  folds: [cuda-capture-mode]
  examples: ["./src/network_kernels.cu(694): error: identifier \"cudaGraphExec_t\" is undefined"]
  source: nvcc's message; the versions are not checked against headers of that age

- id: cmake-too-old-for-cuda
  log: ['CUDA_(?P<name>cublas_device|nppi)_LIBRARY']
  message: >-
    CMake looks for the library {{ name }}, which CUDA {{ '9 split up' if name == 'nppi' else '10 removed' }}.
    This CMake, or the project's copy of FindCUDA, is older than the toolkit.
  fix: "Use CMake 3.12.2 or later (python -m pip install cmake) in an empty build folder: {{ rebuild('--generator', 'cmake') }}"
  folds: [missing-package]
  examples: ["CMake Error: The following variables are used in this project, but they are set to NOTFOUND.\nCUDA_cublas_device_LIBRARY (ADVANCED)"]
  source: Public reports against BVLC/caffe and OpenPose

- id: nvcc-host-option
  log: ['nvcc fatal : Unknown option "-?(?P<name>[\w=,+-]+)', 'nvcc fatal : redefinition of argument "(?P<name>[\w-]+)',
        'nvcc fatal : Value "(?P<name>c\+\+\w+|fast)" is not defined for option', 'nvcc fatal : Unknown option (?P<name>-[\w=,+-]+)']
  message: >-
    nvcc refuses the option {{ name }}. It is given twice, is meant for the host compiler, or is newer than this nvcc.
  fix: "Give it once; pass the host compiler's options as -Xcompiler OPTION; or start afresh with {{ rebuild() }}"
  examples: ["nvcc fatal   : Unknown option 'fPIC'"]
  source: nvcc 12.4

- id: arch-too-low
  symptoms: {undeclared: '__h(add|mul|sub|fma|div|gt|lt|eq)2?|__dp4a|__ldg|wmma|nvcuda', arguments: atomicAdd}
  message: >-
    The kernel uses {{ name }} in a form that the oldest GPU in the architecture list lacks. Half arithmetic needs sm_53, atomicAdd for
    double sm_60, and tensor cores sm_70.
  fix: "Compile for your GPU only: {{ rebuild('--arch', gpu_arch or 'YOUR_GPU') }}"
  examples: ["roi.cu(70): error: no instance of overloaded function \"atomicAdd\" matches the argument list"]
  source: nvcc's message

- id: nvcc-code-generation
  log: ['Call has wrong number of parameters']
  message: This nvcc generated PTX that its own assembler refuses. Users report it of CUDA 7.5, which Ubuntu 16.04 packages.
  fix: "Use CUDA 8 or later, and see that its nvcc is the one that runs (which -a nvcc): {{ afresh('--cuda-root', 'DIR') }}"
  examples: ["ptxas /tmp/a.ptx, line 11; error   : Call has wrong number of parameters"]
  source: https://github.com/schwittlick/ofxDarknet/issues/34

- id: nvcc-misplaced
  log: ['Path to libdevice library not specified', 'nvcc fatal : Could not (?:open input file|set up the environment)',
        'Failed to preprocess host compiler properties', 'Microsoft Visual Studio configuration file "[^"]*" could not be found']
  message: nvcc cannot find its own parts or those of the host compiler. It was copied or linked out of its toolkit, or the installation is incomplete.
  fix: "Call it by its real path, as {{ rebuild('--cuda-root', 'DIR') }} does. On Windows, start from the x64 Native Tools prompt."
  examples: ["nvcc fatal   : Path to libdevice library not specified"]
  source: The messages of nvcc

- id: sources-as-system-files
  log: ['are not allowed in system files']
  message: nvcc takes the tree's own kernels for system headers, because an empty entry or the tree itself is in CPLUS_INCLUDE_PATH or -isystem.
  fix: unset CPLUS_INCLUDE_PATH C_INCLUDE_PATH, or remove the stray colon from it.
  examples: ["pool.cu(16): error: kernel launches from templates are not allowed in system files"]
  source: https://github.com/BVLC/caffe/issues/27

- id: nvcc-stray-word
  log: ['A single input file is required for a non-link phase', 'nvcc fatal : Don"t know what to do with']
  message: nvcc takes a stray word among its options for a second input file. It is usually a path with a space, or an option that lost its dash.
  fix: "{{ run('check') }} reads the settings; make -n shows the whole command."
  examples: ["nvcc fatal   : Don't know what to do with 'Files/CUDA/include'"]
  source: https://github.com/BVLC/caffe/issues/6740
