# CMake.
- id: sources-absent
  log: ['Cannot find source file', 'does not contain a CMakeLists\.txt file',
        'add_subdirectory given source "[^"]*" which is not an existing', 'No download info given for']
  message: Sources that CMake expects are not there. Usually a submodule is empty, as after a plain clone or a zip download.
  fix: git submodule update --init --recursive, in a git clone.
  examples: ["CMake Error at CMakeLists.txt:160 (add_library):\n  Cannot find source file:"]
  source: https://github.com/leggedrobotics/darknet_ros/issues/127

- id: cmake-policy
  log: ['Compatibility with CMake < (?P<version>[\d.]*\d) has been removed']
  message: CMake 4 refuses projects that ask for a CMake before {{ version }}, as this one does.
  fix: "Pass -DCMAKE_POLICY_VERSION_MINIMUM={{ version }}, as {{ rebuild('--generator', 'cmake') }} does."
  examples: ["CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  Compatibility with CMake < 3.5 has been removed from CMake."]
  source: CMake 4.5

- id: cmake-too-old
  log: ['CMake (?P<version>[\d.]*\d) or higher is required', 'Policy "CMP\d+" is not known', 'requires the language dialect "CUDA\d+']
  message: This CMake is too old for the project{{ ', which needs ' ~ version ~ ' or later' if version }}.
  fix: "python -m pip install --upgrade cmake, or {{ rebuild('--generator', 'cmake') }}, which brings its own."
  examples: ["CMake Error at CMakeLists.txt:1 (cmake_minimum_required):\n  CMake 3.18 or higher is required.  You are running version 3.10.2"]
  source: The messages of CMake

- id: cmake-dependency-target
  log: ['dependency target "(?P<name>[\w-]+)" of target "[\w-]+" does not exist']
  message: >-
    A target depends on {{ name }}, which this configuration does not define. Old CMake let that pass, and CMake 4 does not.
  fix: "{{ rebuild('--generator', 'cmake') }}. By hand, turn that part on (-DBUILD_python=ON for pycaffe), or use CMake 3."
  examples: ["CMake Error at CMakeLists.txt:70 (add_dependencies):\n  The dependency target \"pycaffe\" of target \"pytest\" does not exist."]
  source: CMake 4.5 on rbgirshick/caffe-fast-rcnn

- id: cmake-git-version
  log: ['sub-command REGEX, mode MATCH needs at least 5 arguments']
  message: >-
    A CMake file matches against an empty text. In darknet that is the version from git describe, which fails in a tarball,
    in a clone without tags, or when CMake is started outside the clone.
  fix: "Use a clone with its tags (git fetch --tags) and run CMake from inside it, as {{ rebuild() }} does."
  examples: ["CMake Error at CM_version.cmake:12 (STRING):\n  STRING sub-command REGEX, mode MATCH needs at least 5 arguments total to command."]
  source: hank-ai/darknet f684e1d

- id: cmake-stale-cache
  log: ['CMakeCache\.txt directory \S+ is different', 'Does not match the generator used previously', 'used to generate cache']
  message: The build folder holds a CMake cache from another place or generator.
  fix: Delete CMakeCache.txt and CMakeFiles in it, or configure with cmake --fresh.
  examples: ["CMake Error: The current CMakeCache.txt directory /b/CMakeCache.txt is different than the directory /a where CMakeCache.txt was created."]
  source: The messages of CMake

- id: cmake-compiler-broken
  log: ['The \w+ compiler "[^"]*" is not able to compile', 'is not able to compile a simple test program', 'Compiling the CUDA compiler identification source file',
        'is not a full path and was not found in the PATH', 'is not a full path to an existing compiler',
        'The CMAKE_\w+_COMPILER: [^\n]* is not a full path',
        'CMakeTest\w+Compiler\.cmake:\d+ \(message\)']
  rank: last-resort
  message: CMake cannot use the compiler that it was given. For nvcc, the host compiler is usually too new or not found.
  fix: "buildcfg doctor tries each compiler and says what fails. Then {{ rebuild('--generator', 'cmake') }}"
  examples: ["  The CUDA compiler\n\n    \"/usr/bin/nvcc\"\n\n  is not able to compile a simple test program."]
  source: The messages of CMake

- id: cmake-package-broken
  log: ['The imported target "(?P<name>[\w:.+-]+)" references the file', 'Imported target "(?P<name>[\w:.+-]+)" includes non-existent path',
        'Project "(?P<name>\w+)" specifies "[^"]*" as an include dir, which is not found',
        'links to(?: target|:) "?(?P<name>\w+::[\w+-]+)"? but the target was not found']
  message: >-
    The CMake package behind {{ name }} names files or targets that are not there. It was moved, partly removed, or made on another machine.
  fix: Install that package again, or point CMAKE_PREFIX_PATH at a whole one, and configure in an empty build folder.
  examples: ["CMake Error at OpenCVModules.cmake:183 (message):\n  The imported target \"opencv_core\" references the file"]
  source: CMake's messages

- id: cmake-backslash
  log: ['Invalid (?:character escape|escape sequence) "?\\']
  message: CMake reads the backslashes of a Windows path as escapes.
  fix: Write that path, or the environment variable that it comes from, with forward slashes.
  examples: ["CMake Error at CMakeLists.txt:9 (set):\n  Invalid character escape '\\P'."]
  source: CMake's messages

- id: cmake-no-build-tool
  log: ['unable to find a build program corresponding to "(?P<name>[\w\s]+)']
  message: CMake finds no build tool for the generator {{ name }}, and so no compiler either. It is not on this shell's PATH, or an earlier step failed.
  fix: Install it, or choose another generator with -G. On Windows, start from the x64 Native Tools prompt.
  folds: [missing-package]
  examples: ["CMake Error: CMake was unable to find a build program corresponding to \"Ninja\"."]
  source: https://github.com/AlexeyAB/darknet/issues/8769

- id: old-darknet-installed
  log: ['older version of (?P<name>libdarknet\.so|darknet\.h) is installed in (?P<folder>\S+/)']
  message: An older darknet's {{ name }} is in {{ folder }}, where it would be found before this one.
  fix: sudo rm {{ (folder ~ name) | quoted }}, then {{ rebuild() }}
  examples: ["CMake Error at CM_misc.cmake:9 (MESSAGE):\n  Looks like an older version of darknet.h is installed in /usr/local/include/."]
  source: hank-ai/darknet f684e1d
