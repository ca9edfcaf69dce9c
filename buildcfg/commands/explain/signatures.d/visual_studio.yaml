# Building on Windows.
- id: visual-studio-cuda-integration
  log: ['No CUDA toolset found', 'The CUDA Toolkit (?:v[\d.]+ )?directory "" does not exist']
  message: Visual Studio lacks CUDA's integration, or CUDA_PATH is not set. That happens when CUDA is installed first.
  fix: >-
    Run CUDA's installer again with "Visual Studio Integration", or copy its extras\visual_studio_integration\MSBuildExtensions into
    Visual Studio's BuildCustomizations folder. Then open a new shell.
  examples: ["CMake Error at CMakeDetermineCompilerId.cmake:500 (message):\n  No CUDA toolset found."]
  source: Public reports against AlexeyAB/darknet

- id: visual-studio-toolset
  log: ['MSB80(?:03|20|36)\b', 'The build tools for .{0,80}? cannot be found', 'Windows SDK version [\d.]+ was not found',
        'could not find any instance of Visual Studio', 'Cannot run "rc\.exe|cannot run "rc\.exe',
        'Failed to run MSBuild command', 'MSB3030\b[^\n]*?VC\\redist']
  symptoms: {library: '(?i:(lib)?ucrtd?|kernel32|msvcrtd?)', header: '(corecrt|crtdefs|[wW]indows|ammintrin|sal|basetsd)\.h'}
  when: not kind or system == 'windows'
  message: >-
    The project asks for a toolset or Windows SDK {{ evidence | capture('\\b(v1\\d\\d|10\\.0\\.[\\d.]*\\d|8\\.1)\\b') }} that this Visual Studio does not have.
  fix: Choose "Retarget solution" in Visual Studio, or add that component in its installer.
  examples: ["error MSB8020: The build tools for v140 (Platform Toolset = 'v140') cannot be found."]
  source: The messages of MSBuild

- id: cl-not-found
  log: ['Unable to find cl\.exe', 'Cannot find compiler "cl\.exe"', '"cl(?:\.exe)?" is not recognized as', '"cl(?:\.exe)?" ?不是内部或外部命令',
        'Unable to find vcvarsall\.bat', 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required',
        'Could not locate any installation of Visual Studio']
  message: >-
    Microsoft's compiler cl.exe was not found, and nvcc and Python on Windows can use no other.
    {% if family == 'matconvnet' %}vl_compilenn looks for it where Visual Studio 2015 had it, so it fails with MinGW and with Visual Studio 2017 and later.{% endif %}
  fix: >-
    Install Visual Studio's C++ tools and put VC\Tools\MSVC\VERSION\bin\Hostx64\x64 on PATH, or start from its x64 Native Tools prompt.
    {% if family == 'matconvnet' %}Choose it with mex -setup C++, and set cl_path in vl_compilenn.m to that folder. The 2015 toolset works unchanged.{% endif %}
  examples: ["nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"]
  source: https://github.com/zqs1022/interpretableCNN/issues/6

- id: msvc-runtime-mismatch
  log: ['mismatch detected for "(?:_ITERATOR_DEBUG_LEVEL|RuntimeLibrary|_MSC_VER)']
  message: A library was built in another configuration (Debug or Release, /MD or /MT) or with another toolset than the project.
  fix: Build as Release x64, with libraries made for this Visual Studio.
  examples: ["opencv_core.lib(a.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match"]
  source: The messages of MSVC's linker

- id: msvc-timespec
  log: ['"timespec" ?: "struct" type redefinition']
  message: pthreads for Windows defines timespec, which Visual Studio 2015 and later define too.
  fix: Add HAVE_STRUCT_TIMESPEC to the preprocessor definitions.
  examples: ["pthread.h(320): error C2011: 'timespec': 'struct' type redefinition"]
  source: MSVC's message

- id: make-on-windows
  log: ['CreateProcess\((?:NULL|\(null\)), (?:uname|mkdir|chmod|rm|pkg-config)\b', 'The syntax of the command is incorrect', '命令语法不正确',
        '"(?:uname|chmod|rm)" is not recognized as', 'NMAKE : fatal error', 'fatal error U1\d+', '"\." is not recognized as',
        'make \(e=2\)', 'was unexpected at this time']
  message: The Makefile needs GNU make and a Unix shell, and is being run under Windows' cmd.exe.
  fix: "Build with CMake and Visual Studio ({{ rebuild('--generator', 'cmake') }}), or run make in WSL or MSYS2."
  examples: ["process_begin: CreateProcess(NULL, uname, ...) failed."]
  source: https://github.com/AlexeyAB/darknet/issues/7001

- id: output-in-use
  log: ['LNK1(?:104|168)\b[^\n]*?(?P<name>\w+\.(?:exe|dll|mexw64))\b', 'Text file busy']
  blameless: "yes"
  message: "{{ name or 'The program' }} cannot be written, because it is still running or loaded."
  fix: End it (in MATLAB, clear mex), or exempt the folder from the virus scanner, and build again.
  examples: ["LINK : fatal error LNK1104: cannot open file 'x64\\darknet.exe'"]
  source: The messages of MSVC's linker

- id: nvcc-failed-in-visual-studio
  log: ['MSB3721\b']
  rank: last-resort
  message: nvcc failed, and Visual Studio shows only its exit code here. nvcc's own message is above it in the Output window.
  fix: >-
    Explain the whole output. The usual causes are a configuration other than Release x64, a compute_NN in the project that this CUDA lacks,
    and a toolset too new for it.
  examples: ["CUDA 10.0.targets(712,9): error MSB3721: The command \"nvcc.exe\" exited with code 1."]
  source: Public bug reports

- id: powershell-policy
  log: ['running scripts is disabled on this system', '\.ps1 is not digitally signed']
  blameless: "yes"
  message: PowerShell's policy forbids scripts such as build.ps1.
  fix: powershell -ExecutionPolicy Bypass -File build.ps1
  examples: ["File C:\\darknet\\build.ps1 cannot be loaded because running scripts is disabled on this system."]
  source: PowerShell's messages

- id: vcpkg-port-failed
  log: ['[bB]uilding (?:package )?(?P<name>[\w-]+)(?:\[[^\n]*?\])?:[\w-]+ failed with']
  rank: last-resort
  message: vcpkg could not build {{ name }}. The reason is in the logs that it names, under buildtrees/{{ name }}.
  fix: Update vcpkg (git pull, then bootstrap-vcpkg) and try again. If it stays, run buildcfg explain on those logs.
  folds: [cmake-no-build-tool, missing-package]
  examples: ["Error: Building package opencv4:x64-windows failed with: BUILD_FAILED"]
  source: vcpkg's messages

- id: windows-prebuilt-libraries
  log: ['Could not find url for MSVC version', 'references NuGet package\(s\) that are missing', 'Unknown command: "overlay']
  message: >-
    Caffe for Windows lacks its prebuilt libraries. They exist only for Visual Studio 2013 and 2015 with Python 2.7 or 3.5, and come
    by download or through NuGet.
  fix: Use the v140 toolset and one of those Pythons, and restore the NuGet packages. Or build in WSL with {{ rebuild() }}
  examples: ["CMake Error at cmake/WindowsDownloadPrebuiltDependencies.cmake:40 (message):\n  Could not find url for MSVC version = 1916 and Python version = 3.7."]
  source: The messages of Caffe's Windows branch and NuGet

- id: folder-as-linker-input
  log: ['LNK1(?:104|181)\b[^"\n]*"(?P<name>[^"\n]*\b(?:x64|Program))\.obj']
  message: The linker takes {{ name }} for an object. A folder is listed among the libraries, or a path with a space lacks its quotes.
  fix: Move folders from "Additional Dependencies" to "Additional Library Directories", and quote paths.
  examples: ["LINK : fatal error LNK1181: cannot open input file 'C:\\CUDA\\v9.1\\lib\\x64.obj'"]
  source: https://github.com/AlexeyAB/darknet/issues/1241
