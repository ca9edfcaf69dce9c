# Something is not installed, or is not where the tool looks. traces.yaml and the package table say whose it is.
- id: missing-driver-library
  symptoms: {library: cuda}
  package: driver
  message: >-
    The linker cannot find libcuda.so. It comes with the NVIDIA driver, not with the CUDA toolkit, so it is absent in a
    container, on a login node or without a GPU. WSL keeps it in /usr/lib/wsl/lib, where the linker does not look.
    {{ located }}
  fix: >-
    {{ rebuild() }} links against the driver, or against a stub if there is none. By hand, add
    {% if system == 'wsl' %}-L/usr/lib/wsl/lib{% else %}-L/usr/local/cuda/lib64/stubs (on WSL: -L/usr/lib/wsl/lib){% endif %}
    to LDFLAGS.
  examples: ["/usr/bin/ld: cannot find -lcuda: No such file or directory"]
  source: https://github.com/microsoft/WSL/issues/5663

- id: missing-driver-library
  symptoms: {shared: '(libcuda|nvcuda|libnvidia-[\w-]+)\..*'}
  package: driver
  message: >-
    {{ name }} cannot be loaded. It comes with the NVIDIA driver, not with the CUDA toolkit, so this machine or container has
    no driver, or the loader does not see it. {{ located }}
  fix: >-
    Install the driver and check it with nvidia-smi. Start a container with --gpus all; on Colab choose a GPU runtime; on WSL
    add /usr/lib/wsl/lib to LD_LIBRARY_PATH. Without a GPU: {{ rebuild('GPU=0') }}
  examples: ["./darknet: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory"]
  source: A GPU build started on a machine without a driver

- id: posix-on-windows
  symptoms: {header: '(unistd|pthread|sys/(time|socket|mman|select|wait)|arpa/inet|netinet/in|dirent)\.h', library: 'pthreadVC\d.*', shared: 'pthread[VG]C\d.*'}
  message: >-
    {{ name }} belongs to POSIX or to its threads library for Windows, and Visual Studio has neither.
  fix: >-
    Where the tree ships 3rdparty/pthreads, add its include and lib folders to the project and put its DLL beside the
    program. A tree that was never ported to Windows builds in WSL: {{ rebuild() }}
  examples: ["src\\utils.c(6): fatal error C1083: Cannot open include file: 'unistd.h': No such file or directory"]
  source: The layout of AlexeyAB/darknet

- id: own-library-not-found
  symptoms: {shared library: '(lib)?(caffe|darknet|dark|yolo)[\w.+-]*'}
  message: >-
    {{ name }} is the tree's own library. It has not been built, or lies where the {{ 'linker' if kind == 'library' else 'loader' }}
    does not look.
  fix: >-
    Build it: {{ rebuild() if name is like('caffe') else rebuild('LIBSO=1') }} (LIBSO only where the tree has that switch). Then
    {% if kind == 'library' %}pass its folder with -L.{% else %}load it by its full path, or
    export LD_LIBRARY_PATH={{ (root or '/path/to/the/tree') | quoted }}{{ '/build/lib' if name is like('caffe') }}:$LD_LIBRARY_PATH{% endif %}
  examples: ["OSError: ./libdarknet.so: cannot open shared object file: No such file or directory"]
  source: The Python bindings of darknet and Caffe

- id: missing-header
  symptoms: {header: '.+'}
  rank: general
  per_package: "yes"
  message: >-
    The compiler cannot find {{ names }}{% if package %}, which {{ 'come' if several else 'comes' }} with {{ title }}{% endif %}.
    {{ located or 'It is not installed, or its folder is not on the include path.' }} {{ hint }}
  fix: &provide >-
    {% if package %}{% if add_parts %}{{ add_parts }}. Then {% elif not found %}If {{ title }} is not installed, {{ install(package) }}. {% endif %}{{ rebuild() }} finds it and
    sets the paths.{% if off %} To do without {{ title }}: {{ rebuild(off) }}{% endif %}
    {% elif found %}Add {{ found.parent }} to the search path in Makefile.config.
    {% else %}buildcfg knows no package for it. Look for one: apt-file search {{ ('lib' ~ name ~ '.so' if kind == 'library' else name) | quoted }}.
    If it is the project's own, its folder is not on the search path or a submodule is empty.{% endif %}
  folds: [own-library-not-found]
  examples: ["src/caffe/util/db_lmdb.cpp:7:10: fatal error: lmdb.h: No such file or directory"]
  source: The messages of gcc, clang and MSVC

- id: missing-library
  symptoms: {library: '.+'}
  rank: general
  per_package: "yes"
  message: >-
    The linker cannot find the {{ 'libraries' if several else 'library' }} {{ names }}{% if package %}, which {{ 'come' if several else 'comes' }} with {{ title }}{% endif %}.
    {% if skipped_library %}It skipped a copy that is for another processor or word size.{% endif %}
    {{ located or 'It is not installed under that name, or its folder is not on the library path.' }} {{ hint }}
  fix: *provide
  examples: ["/usr/bin/ld: cannot find -lsnappy"]
  source: The messages of GNU ld, lld, Apple's ld and MSVC

- id: missing-package
  symptoms: {package: '.+'}
  rank: general
  per_package: "yes"
  when: (package or cmake) and (failed or not evidence is like('(CUDA|DNN|CV) not found(?!, please)'))
  message: "{{ 'CMake' if cmake else 'The build' }} cannot find {{ title or name }}. {{ here(package) }} {{ hint }}"
  fix: >-
    {% if package %}If {{ title }} is not installed, {{ install(package) }}. {{ rebuild('--generator', 'cmake') if cmake else rebuild() }}
    finds it and sets the paths; --prefix DIR names where it is.{% if off %} To do without {{ title }}: {{ rebuild(off) }}{% endif %}
    {% else %}Install its development package, or point -D{{ name }}_DIR or -DCMAKE_PREFIX_PATH at it.{% endif %}
  examples: ["CMake Error at cmake/Modules/FindGlog.cmake:35 (message):\n  Could NOT find Glog (missing: GLOG_INCLUDE_DIR GLOG_LIBRARY)"]
  source: The messages of CMake and pkg-config

- id: missing-shared-library
  symptoms: {shared: '.+'}
  rank: general
  per_package: "yes"
  message: >-
    The program was linked with {{ names }}{% if package %} ({{ title }}){% endif %}, which the loader cannot find. {{ located }} {{ hint }}
  causes:
    - cause: It is installed in a folder that the loader does not search
      tell: "{{ 'where /r C:\\\\ ' ~ name if system == 'windows' else 'find / -name ' ~ name | quoted ~ ' 2>/dev/null' }} finds it"
      fix: >-
        {% if system == 'windows' %}Add its folder to PATH, or copy it beside the program.{% else %}export
        {{ 'DYLD_FALLBACK_' if system == 'macos' else 'LD_' }}LIBRARY_PATH={{ found.parent | quoted if found else
        '/usr/local/cuda/lib64' if package in ('cuda', 'cudnn') else '/usr/local/lib' if package == 'opencv' else 'ITS_FOLDER' }}:$LD_LIBRARY_PATH
        {{- '' if system == 'macos' else ', or list the folder in /etc/ld.so.conf.d and run sudo ldconfig' }}.{% endif %}
    - cause: Only another version is installed, as after an upgrade or on another machine
      tell: the search finds only other version numbers
      fix: >-
        Rebuild against what is there, which also records the folder in the program: {{ rebuild() }}.
        {% if package %}If there is no copy of {{ title }}, {{ install(package) }}.{% endif %} Do not link one version to the name of another.
      when: not found
      likely: root
  examples: ["caffe: error while loading shared libraries: libglog.so.0: cannot open shared object file: No such file or directory"]
  source: The messages of the loaders of Linux, macOS and Windows

- id: missing-symbol
  symptoms: {symbol: '.+'}
  rank: general
  per_package: "yes"
  when: package
  message: >-
    {{ name }} belongs to {{ title }}. That library is not linked, or is another version than the headers. {{ hint }}
  fix: >-
    {{ afresh() }} links the libraries that go with the headers. If {{ title }} is not installed, {{ install(package) }}.
    {% if off %}To do without {{ title }}: {{ rebuild(off) }}{% endif %}
  examples: ["io.cpp:(.text+0x5c): undefined reference to `cv::imread(cv::String const&, int)'",
             "ImportError: _caffe.so: undefined symbol: _ZN5boost6python6detail11init_moduleER11PyModuleDefPFvvE"]
  source: The messages of GNU ld, lld, Apple's ld, MSVC and the loader

- id: missing-declaration
  symptoms: {undeclared arguments: '.+'}
  rank: general
  per_package: "yes"
  when: package in ('cuda', 'cudnn', 'opencv', 'nccl', 'protobuf', 'gflags', 'hdf5', 'lmdb', 'boost', 'python', 'numpy', 'mkl', 'glog', 'leveldb', 'matlab', 'mpi', 'zed')
  message: >-
    The headers of {{ title }} in use do not declare {{ name }}{{ ' with these arguments' if kind == 'arguments' }}, so the code
    was written for another version of it, or does not include the header. {{ here(package) }}
  fix: >-
    {% if can_patch(name) %}{{ run('patch') }} fixes the changes that it knows. Otherwise use{% else %}Port that line by hand, or use{% endif %}
    the version of {{ title }} that the fork's README names.{% if off %} To do without {{ title }}: {{ rebuild(off) }}{% endif %}
  examples: ["src/tune.cu(31): error: identifier \"cudnnSaveAlgorithm\" is undefined"]
  source: The messages of gcc, clang, nvcc and MSVC

- id: no-matlab-there
  symptoms: {program: mexext}
  rank: remark
  message: MATLAB_DIR names a folder with no MATLAB. Caffe's Makefile asks there on every run, but only matcaffe needs it.
  fix: Correct MATLAB_DIR in Makefile.config, or remove the line.
  examples: ["make: /usr/local/MATLAB/R2012a/bin/mexext: No such file or directory"]
  source: The Makefile of BVLC/caffe

- id: missing-program
  # A remark ranks last, so no-matlab-there gets its line only if this leaves it.
  symptoms: {program: '(?!mexext$).+'}
  rank: general
  per_package: "yes"
  when: package
  message: "{{ name }}, which comes with {{ title }}, is not installed or not on PATH. {{ located }} {{ hint }}"
  fix: *provide
  examples: ["make: protoc: Command not found", "make: /usr/local/cuda/bin/nvcc: No such file or directory"]
  source: The messages of make and the shells

- id: missing-module
  symptoms: {module: '.+'}
  rank: general
  per_package: "yes"
  message: The Python that runs this has no module {{ name }}. The build is not to blame. {{ hint }}
  fix: >-
    {% set module = name.split('.')[0] %}Install it for that same Python: python -m pip install
    {{ {'google': 'protobuf', 'skimage': 'scikit-image', 'cv2': 'opencv-python', 'yaml': 'pyyaml', 'PIL': 'pillow',
        'sklearn': 'scikit-learn'}.get(module, module) }}
    {% if not package %}If it is the project's own, such as a Python layer, add its folder to PYTHONPATH instead.{% endif %}
  examples: ["ImportError: No module named skimage.io"]
  source: The imports of pycaffe
