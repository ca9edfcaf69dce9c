# How each row of the package table shows in a log: patterns for the start of a name, by kind of symptom.
# Libraries are looked up in the package table first.
# `off` is the feature or setting that does without it, and `*_hint` says more for one kind.
nccl:
  header: 'nccl\.h'
  symbol: 'nccl[A-Z]'
  package: 'nccl'
  off: USE_NCCL=0
cudnn:
  header: 'cudnn\w*\.h'
  library: '(lib)?cudnn'
  symbol: 'cudnn[A-Z] | CUDNN_[A-Z]'
  package: 'cudnn'
  off: CUDNN
  header_hint: >-
    {% if name is like('cudnn_') %}Since cuDNN 8 the header comes in several files, so copy cudnn*.h, not only cudnn.h.
    {% else %}cuDNN is a download of its own and no part of the CUDA toolkit. If it is installed, name it:
    {{ run('init', '--cudnn-root', 'DIR') }}{% endif %}
  shared_hint: The number after the name is the major version of cuDNN that the program was linked with; no other will do.
driver:
  library: '(lib)?(cuda|nvcuda|nvidia-[\w-]+)(\.|$)'
  symbol: 'cu[A-Z][a-z]'
  program: 'nvidia-smi'
  off: GPU
cuda:
  header: '(cuda(_\w+)?|cublas\w*|curand\w*|cusparse\w*|cufft\w*|cusolver\w*|nvjpeg|nvrtc|driver_types|device_\w+|vector_types|npp\w*|math_functions|host_defines|host_config|builtin_types|nvml|nvToolsExt)\.h | (thrust|cub|crt|nv)/'
  library: '(lib)?(cudart|cublas|curand|cusparse|cufft|cusolver|npp|nvjpeg|nvrtc|nvToolsExt|cudadevrt)'
  symbol: '(__)?(cuda|cublas|curand|cusparse|cufft|cusolver|nvrtc|nvtx)[A-Z] | nppi?[A-Z] | CUBLAS_ | CURAND_'
  program: 'nvcc | cicc | ptxas'
  package: 'cuda | nvcc'
  off: GPU
  program_hint: >-
    If CUDA is installed, its bin folder is not on PATH (sudo resets PATH too): export PATH=/usr/local/cuda/bin:$PATH,
    or set {{ 'CUDA_DIR' if family == 'caffe' else 'NVCC=/usr/local/cuda/bin/nvcc' }}.
  header_hint: >-
    If CUDA is installed somewhere other than /usr/local/cuda, name it: {{ run('init', '--cuda-root', 'DIR') }}.
    {% if family == 'caffe' %}Without CUDA, Caffe and all code that includes it need CPU_ONLY.{% endif %}
  library_hint: >-
    {% if name is like('nppi(com)?$') %}CUDA 9 split up nppi and CUDA 11 dropped nppicom; an OpenCV built for an older CUDA still asks for them.{% endif %}
    If CUDA is installed somewhere other than /usr/local/cuda/lib64, name it: {{ run('init', '--cuda-root', 'DIR') }}.
    NVIDIA's pip wheels have only libNAME.so.N, for which init makes the links.
  symbol_hint: >-
    {{ 'CUDA has libraries for x64 only.' if system == 'windows' else 'In a CPU build, objects are left from an earlier build for the GPU.' }}
  shared_hint: CUDA's libraries are usually in /usr/local/cuda/lib64.
opencl:
  header: '(Open)?CL/'
  symbol: 'cl[A-Z][a-z]+[A-Z]'
  package: 'opencl'
clblas:
  header: 'clblas'
  package: 'clblas'
png:
  header: 'png\.h'
  symbol: 'png_'
matio:
  header: 'matio\.h'
  symbol: 'Mat_[A-Z]'
opencv:
  header: 'opencv2?/ | (cv|highgui|cxcore)\.h'
  library: '(lib)?(opencv|ippi)'
  symbol: '(::)?cv:: | cv$ | _?(In|Out)putArray | cv[A-Z] | Mat$ | (create)?CLAHE | im(read|write|decode|encode|show)$ | IMREAD_ | Video(Capture|Writer)'
  package: 'opencv'
  module: 'cv2'
  off: OPENCV
  header_hint: >-
    OpenCV 4 and 5 keep their headers under include/opencv4 or opencv5, and are called opencv4 or opencv5 in pkg-config,
    where old makefiles ask for opencv.{{ ' OpenCV 5 has no C headers at all.' if name is like('_c\\.h') }}
    {%- if family == 'caffe' %} By hand, add that folder to INCLUDE_DIRS.{% endif %}
  package_hint: >-
    {% if cmake %}If it is installed, point -DOpenCV_DIR at the folder with OpenCVConfig.cmake.{% else %}OpenCV 4 and 5 are
    called opencv4 and opencv5 in pkg-config, where old makefiles ask for opencv. For one built from source, set
    PKG_CONFIG_PATH to the folder of its .pc file.{% endif %}
  library_hint: >-
    {% if name is like('imgcodecs|videoio') %}OpenCV 2 has no such module, so with it leave OPENCV_VERSION unset.
    {% elif name is like('^ipp') %}It is private to OpenCV, whose .pc file lists it by mistake: remove it there.
    {% elif name is like('_dep_') %}OpenCV's CMake files ask for it by mistake: configure with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF.{% endif %}
  symbol_hint: >-
    {% if family != 'darknet' %}Caffe links opencv_imgcodecs, which has imread and imencode, only with OPENCV_VERSION := 3,
    which is also the value for OpenCV 4 and 5. VideoCapture needs opencv_videoio in LIBRARIES.{% endif %}
    Headers of one OpenCV with the libraries of another give the same error.
  shared_hint: An OpenCV built from source is usually in /usr/local/lib, which needs sudo ldconfig.
  module_hint: "The module is not part of the C++ package: python -m pip install opencv-python"
openmp:
  header: 'omp\.h'
  library: '(lib)?(gomp|omp|iomp5|vcomp)'
  symbol: 'omp_ | GOMP_ | __kmpc_'
  package: 'openmp'
  off: OPENMP
  symbol_hint: The link needs -fopenmp, as the compiler had.
mkl:
  header: 'mkl\w*\.h'
  library: '(lib)?mkl'
  symbol: '(v[sd][A-Z] | mkl_ | MKL_ | dnn[A-Z]\w+_F(32|64))'
  package: 'mkl'
  off: BLAS=open
atlas:
  library: '(lib)?(cblas|[st]?atlas|f77blas|lapack_atlas)'
  package: 'atlas'
  off: BLAS=open
  library_hint: ATLAS is only Caffe's default. OpenBLAS is easier to get, and faster. Fedora and CentOS call ATLAS's library satlas.
  package_hint: "ATLAS is only Caffe's default; with CMake, OpenBLAS is -DBLAS=open."
openblas:
  header: '(cblas|openblas_config|lapacke)\.h | (vecLib|Accelerate)/'
  library: '(lib)?(open)?(blas|lapack)'
  symbol: 'cblas_ | openblas_ | [sd]gemm_'
  package: '(open)?blas | lapack | veclib'
  header_hint: If a BLAS is installed, BLAS_INCLUDE must be the absolute path of the folder with its cblas.h.
  symbol_hint: Caffe knows only BLAS := atlas, open and mkl, and links no BLAS at all for another value.
boost-python:
  header: 'boost/python'
  library: '(lib)?boost_(python|numpy)'
  symbol: 'boost::python'
  package: 'boost_python'
  library_hint: >-
    Boost names it after the Python version, such as boost_python311 or, before Boost 1.67, boost_python-py35.
    Put the name of the file that you have into PYTHON_LIBRARIES.
  symbol_hint: >-
    Usually Boost.Python was built for another Python than the one in use, such as 2 against 3. PYTHON_LIBRARIES must name
    the boost_python and the libpython of one version.
boost:
  header: 'boost/'
  library: '(lib)?boost_'
  symbol: "boost::"
  package: 'boost'
  library_hint: >-
    {% if name is like('boost_system') %}New releases of Boost have no boost_system, and need none.
    {% elif name is like('-mt') %}Only some builds of Boost have the suffix -mt.{% endif %}
  package_hint: "{% if name is like('_system') %}New releases of Boost have no component system, and need none.{% endif %}"
  symbol_hint: >-
    {% for part in ['regex', 'filesystem', 'thread', 'system'] if name is like(part)
       or (part == 'regex' and name is like('re_detail|match_results')) %}Add boost_{{ part }} to LIBRARIES.{% endfor %}
    Headers of one Boost with the libraries of another give the same error.
protobuf:
  header: 'google/protobuf/ | absl/'
  library: '(lib)?(protobuf|protoc|absl)'
  symbol: '(::)?google::protobuf | absl::'
  program: 'protoc'
  package: 'protobuf'
  symbol_hint: >-
    {% if name is like('absl') %}Since version 22 protobuf needs Abseil's libraries too: pkg-config --libs protobuf.
    {% else %}Usually there are two protobufs, such as conda's and the system's, and the headers come from one and the
    library from the other. Compare: which -a protoc; ldconfig -p | grep protobuf.{% endif %}
gflags:
  header: 'gflags/'
  symbol: '(gflags|fL[BSI]):: | gflags$ | google::(FlagRegisterer|\w*CommandLine|Set(Usage|Version)|ShowUsage)'
  package: 'gflags'
glog:
  header: 'glog/'
  symbol: 'google::(Log|base::|Init|Install|Flush|MakeCheck|kLog|ErrnoLog)'
  package: 'glog'
hdf5:
  header: 'hdf5\w*\.h | H5\w+\.h'
  library: '(lib)?hdf5'
  symbol: 'H5[A-Za-z_]'
  package: 'hdf5'
  header_hint: Debian and Ubuntu keep it in /usr/include/hdf5/serial, which INCLUDE_DIRS must name.
  library_hint: >-
    Debian and Ubuntu keep it in /usr/lib/{{ 'aarch64' if arm else 'x86_64' }}-linux-gnu/hdf5/serial, which LIBRARY_DIRS
    must name; they also call it hdf5_serial and hdf5_serial_hl.
  shared_hint: It is often Anaconda's HDF5 that was linked, from its lib folder.
lmdb:
  header: 'lmdb\.h'
  symbol: 'mdb_ | MDB_'
  package: 'lmdb'
  off: USE_LMDB=0
leveldb:
  header: 'leveldb/'
  symbol: "leveldb::"
  package: 'leveldb'
  off: USE_LEVELDB=0
snappy:
  header: 'snappy'
  symbol: "snappy::"
  package: 'snappy'
  off: USE_LEVELDB=0
numpy:
  header: 'numpy/'
  symbol: 'PyArray_'
  package: 'numpy'
  module: 'numpy'
  header_hint: >-
    PYTHON_INCLUDE must name the folder that python -c "import numpy; print(numpy.get_include())" prints.
python:
  header: '(Python|pyconfig|patchlevel)\.h'
  library: '(lib)?python\d'
  symbol: '_?Py[A-Z_]'
  program: 'python[\d.]*(-config)?$'
  package: 'python'
  header_hint: PYTHON_INCLUDE must name the folder with Python.h, which python3-config --includes prints.
  library_hint: >-
    PYTHON_LIBRARIES must give the library's exact name, and PYTHON_LIB its folder.
    {% if name is like('3\\.[2-7]$') %}Up to Python 3.7 the name ends in m: {{ name }}m.{% endif %}
  symbol_hint: The Python that loads or links it must be the version whose headers were used, and PYTHON_LIBRARIES must name it.
python-protobuf:
  module: 'google(\.protobuf|$)'
scikit-image:
  module: 'skimage'
turbojpeg:
  header: 'turbojpeg\.h'
  symbol: 'tj[A-Z]'
  package: '.*turbo'
jpeg:
  header: 'jpeglib\.h'
  symbol: 'jpeg_[a-z_]+$'
  package: 'jpeg'
  header_hint: "{% if family == 'matconvnet' %}MatConvNet can do without: vl_compilenn('EnableImreadJpeg', false).{% endif %}"
zlib:
  header: 'zlib\.h'
  library: 'zlib'
  symbol: '(de|in)flate | gz(open|read|write|close)'
  package: 'zlib'
  shared_hint: "{% if name is like('wapi') %}cuDNN 8.3 to 8.9 for Windows need this build of zlib on PATH.{% endif %}"
mpi:
  header: 'mpi\.h'
  symbol: 'MPI_ | ompi_'
  program: 'mpi(cc|cxx|c\+\+|run)'
  package: 'mpi'
matlab:
  header: '(mex|matrix|blas|tmwtypes)\.h | gpu/mx'
  library: '(lib)?(mx|mex|mat|mw\w+)(\.|$)'
  symbol: '(mx|mex)[A-Z]'
  program: 'mex(ext)?$ | matlab'
  package: 'matlab'
zed:
  header: 'sl(_zed)?/'
  library: '(lib)?sl_'
  symbol: "sl::"
  package: 'zed'
  off: ZED_CAMERA=0
c-compiler:
  header: '(stdio|stdlib|math|string|stdint|stddef|limits|assert)\.h | (sys/(cdefs|types)|bits/[\w-]+)\.h'
  library: '(c|m|pthread|dl|rt|gcc|gcc_s|System)$'
  program: '(.*-)?(gcc|cc|clang|ar|ld|as)(-[\d.]+)?$'
  package: 'c$'
cxx-compiler:
  header: '(iostream|vector|string|cstd\w+|cmath|new|memory|algorithm|climits|bits/c\+\+config\.h)$'
  library: '(lib)?stdc\+\+'
  program: '(.*-)?(g\+\+|c\+\+|clang\+\+|cc1plus)(-[\d.]+)?$'
  package: 'cxx$'
make:
  program: '(g|mingw32-)?make$'
cmake:
  program: 'cmake(\.exe)?$'
pkg-config:
  program: 'pkg-?conf'
  package: 'pkgconfig'
git:
  program: 'git$'
  package: 'git$'
