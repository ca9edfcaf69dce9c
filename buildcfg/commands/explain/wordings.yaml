# How the tools word what is no diagnosis in itself. patterns.py describes the patterns.
source: >-
  The output of gcc 12 and 15, clang, nvcc 12.4 and 13.0, GNU ld, make and CMake; public bug reports for MSVC,
  macOS, MATLAB, older tools and other languages.

# Each finds a `name`. Signatures say what a symptom about that name means.
symptoms:
  header:
    - 'fatal error ?[:：] (?!error|LNK)(?P<name>[\w./\\+-]+)[:：](?! ?(?:Permission|Too|Input|Is a))'
    - '(?P<name>[\w./+-]+\.(?:h|hpp|hh|hxx|cuh|inc)) ?: No such file'
    - '"(?P<name>[\w./+-]+)" file not found'
    - 'fatal error: "?(?P<name>[\w./+-]+\.(?:h|hpp|cuh))"?(?: $|\sNo such|\sfile not)'
    - 'Cannot open include file ?:? "?(?P<name>[\w./\\+-]+)'
    - 'cannot open source file "(?P<name>[\w./\\+-]+\.h\w*)'
    - 'C1083[^"\n]*["]?[:：] "(?P<name>[\w./\\+-]+\.h\w*)'
    - '无法打开(?:包括|源) 文件[:：]? "(?P<name>[\w./\\+-]+\.h\w*)'
    - '(?P<name>[\w./+-]+\.(?:h|hpp|cuh))[:：] 没有那个文件'
    - '(?P<name>[\w./+-]+\.(?:h|hpp|cuh))[:：] 沒有此一檔案'
    - 'erreur fatale ?: (?P<name>[\w./+-]+) ?:'
    - '[sS]chwerwiegender Fehler: (?P<name>[\w./+-]+):'
    - '(?:error|erro) fatal: (?P<name>[\w./+-]+):'
    - 'errore fatale: (?P<name>[\w./+-]+):'
    - 'фатальная ошибка: (?P<name>[\w./+-]+):'
    - '致命的エラー: (?P<name>[\w./+-]+):'
  library:
    - 'can(?:not| not|"t) find -l:?(?P<name>[\w.+-]*[\w+])'
    - 'library not found for -l(?P<name>[\w.+-]*[\w+])'
    - 'unable to find library -l(?P<name>[\w.+-]*[\w+])'
    - 'ld: library "(?P<name>[\w.+-]+)" not found'
    - 'MEX cannot find library "(?P<name>[\w.+-]+)"'
    - 'library not found: (?P<name>[\w.+-]*[\w+])'
    # In any other language.
    - '\b(?:ld|ld\.bfd|ld\.gold)(?::| :|：) (?!skipping|warning)[^\n-]{1,40}\s-l(?P<name>[\w.+-]*[\w+])'
    - '\b(?:ld|ld\.bfd|ld\.gold): -l(?P<name>[\w.+-]*[\w+])'
    - '找不到 -l(?P<name>[\w.+-]*[\w+])'
    - 'LNK1(?:104|181)\b[^"\n]*"(?:[^"\n]*[\\/])?(?P<name>[\w.+-]+)\.lib\b'
    - 'No rule to make target "?[^"\s]*/lib(?P<name>(?!caffe|darknet)[\w.+-]+?)\.(?:so|a|dylib)[\d.]*"'
    - '(?:error:|cannot find|no such file or directory:) "?/\S*/lib(?P<name>[\w.+-]+?)\.(?:so|a|dylib)\b[\d.]*(?:"|: No such| $)'
    - 'ld: framework not found (?P<name>\w+)'
  shared:
    - '(?P<name>[\w.+-]+\.so[\w.-]*) ?: cannot open shared object'
    - 'while loading shared libraries: (?:\S*/)?(?P<name>[\w.+-]+\.so[\w.-]*):(?! ?(?:file too|invalid ELF|wrong ELF))'
    - '(?P<name>[\w.+-]+\.so[\w.-]*) ?[:：] 无法打开共享对象文件'
    - '(?P<name>[\w.+-]+\.so[\w.-]*) ?: Ne peut ouvrir le fichier'
    - '(?P<name>[\w.+-]+\.so[\w.-]*): Kann die Shared-Object-Datei'
    - '(?P<name>[\w.+-]+\.so[\w.-]*): no se puede abrir el'
    - '(?P<name>lib[\w.+-]+) => not found'
    - 'Library not loaded: "?(?:\S*/)?(?P<name>[\w.+-]+)'
    - 'dlopen\((?:\S*/)?(?P<name>[\w.+-]+), \w+\): (?:image not found|tried)'
    - 'cannot proceed because (?P<name>[\w.+-]+\.(?:dll|DLL))'
    - 'start because (?P<name>[\w.+-]+\.(?:dll|DLL))'
    - '(?P<name>[\w.+-]+\.(?:dll|DLL))"? (?:was not found|not found|is missing)'
    - 'Could not (?:load|locate) (?:library )?(?P<name>[\w.+-]+\.(?:dll|so[\d.]*\d))'
    - 'Missing dependent shared libraries: "(?P<name>[\w.+-]+)'
    - '找不到 ?(?P<name>[A-Za-z][\w.+-]+\.dll)'
    - '(?:丢失|缺少) ?(?P<name>[A-Za-z][\w.+-]+\.dll)'
    - '(?:Error: |MEX-file \S+ )(?:\S*/)?(?P<name>lib[\w.+-]+\.so[\d.]*): cannot(?: open)? $'
  symbol:
    - 'undefined reference to (?!symbol)"?(?:(?:typeinfo|vtable|VTT|non-virtual thunk) (?:for|to) |(?:void|bool|int|float|double|unsigned|const|char|long)\*?\s)*(?P<name>[\w:~]*\w)'
    - 'undefined reference to symbol "?(?P<name>[\w:]*\w)'
    - 'undefined symbol ?: "?(?P<name>[\w:~]*\w)'
    - 'Missing symbol "(?P<name>\w+)'
    - 'Symbol not found: (?:_(?=[a-zA-Y]))?(?P<name>\w+)'
    - 'symbol not found in flat namespace [("]+_?(?P<name>\w+)'
    - '"_?(?:(?:typeinfo|vtable) for )?(?P<name>[\w:~]*\w)[^\n"]*", referenced from'
    - 'unresolved external symbol (?:"[^"]*?__cdecl )?(?:__imp_)?(?P<name>[\w:~]*\w)'
    - '无法解析的外部符号 (?:"[^"]*?__cdecl )?(?:__imp_)?(?P<name>[A-Za-z_][\w:~]*\w)'
    - '对"(?P<name>[\w:~]*\w)[^\n]*?(?:未定义的引用|"undefined reference)'
    - 'Nicht definierter Verweis auf "(?P<name>[\w:~]*\w)'
    - 'undefinierter Verweis auf "(?P<name>[\w:~]*\w)'
    - 'référence indéfinie vers "(?P<name>[\w:~]*\w)'
    - 'referencia a "(?P<name>[\w:~]*\w)[^\n]*? sin definir'
    - 'riferimento non definito a "(?P<name>[\w:~]*\w)'
    - 'referência (?:indefinida|não definida) (?:a|para) "(?P<name>[\w:~]*\w)'
    - 'неопредел[её]нная ссылка на "(?P<name>[\w:~]*\w)'
    - '"(?P<name>[\w:~]*\w)[^\n"]*" に対する定義されていない参照'
  undeclared:
    - '"?(?P<name>[\w:]+)"? was not declared'
    - '"?(?P<name>\w+)"? undeclared(?: \(first| here|;| $)'
    - '"?(?P<name>[\w:]+)"? has not been declared'
    - 'error: "?(?P<name>\w+)"? is not a member of "?(?P<scope>[\w:]+)'
    - '"?(?P<name>[\w:]+)"? (?:in namespace "(?P<scope>[\w:]+)" )?does not name a (?:type|template)'
    - 'unknown type name "?(?P<name>\w+)'
    - 'error: implicit declaration of function "(?P<name>\w+)'
    - 'error: (?:call to|use of) undeclared (?:library )?(?:function|identifier) "(?P<name>\w+)'
    - 'identifier "?(?P<name>[\w:]+)"? is undefined'
    - '"(?P<name>\w+)" ?: (?:undeclared )?identifier(?: not found)?\b'
    - '"(?P<name>\w+)" ?:? is not a member of "(?P<scope>[\w:]+)'
    - '(?:"(?:const )?(?:class |struct )?(?P<scope>[\w:]+)(?:<[^"\n]*)?" )?has no member (?:named |class )?"(?P<name>\w+)'
    - 'error: no (?:member|type|template) named "(?P<name>\w+)"(?: in (?:namespace )?"(?P<scope>[\w:]+))?'
    - 'error: no arguments to "(?P<name>\w+)'
    - 'there are no arguments to "(?P<name>\w+)'
    - '"(?P<name>\w+)" ?在此作用域中尚未声明'
    - '"(?P<name>\w+)"[:：]? ?未声明'
    - '"(?P<name>\w+)" ?不是一个类型名'
    - '未定义标识符 "(?P<name>\w+)'
    - '"(?P<name>\w+)"未在此作用域中声明'
    - '"(?P<name>\w+)" wurde in diesem'
    - '"(?P<name>\w+)" n"a pas été déclaré'
    - '"(?P<name>\w+)" no se declaró'
    - '"(?P<name>\w+)"不是"(?P<scope>[\w:]+)"的成员'
    - '没有名为"(?P<name>\w+)"的成员'
    - '未知的类型名"(?P<name>\w+)'
    - '"(?P<name>\w+)" (?:non déclaré|nicht deklariert)'
  arguments:
    - 'error: too (?:few|many) arguments to function "?(?:[\w:*&]+\s){0,3}(?P<name>[\w:]+) ?["(]'
    - 'no matching (?:member )?function for call to "?(?P<name>[\w:]+)'
    - 'no instance of (?:overloaded function|function template) "(?P<name>[\w:]+)'
    - '"(?P<name>[\w:]+)" ?: function does not take'
    - '"(?P<name>[\w:]+)" ?: too (?:few|many) (?:arguments|actual)'
    - 'error: cannot convert [^\n]* for argument "\d+" to "(?:[\w:*&]+\s)?(?P<name>[\w:]+)\('
    - 'error: argument of type "(?:const )?(?P<name>cudnn\w+)[^\n]*? is incompatible'
    - 'is incompatible with parameter of type "(?P<name>cudnn\w+)'
    - 'incompatible type for argument \d+ of "(?P<name>\w+)'
    - 'too (?:few|many) arguments (?:in|to) function call[^\n]*\n[^\n]*?\b(?P<name>cudnn[A-Z]\w+) ?\('
    - '提供给函数"(?:\w+\s)?(?P<name>\w+)[^\n]*的实参太'
  program:
    - '\b(?:sh|dash): \d+: (?:[^\s:]*/)?(?P<name>[\w.+-]+): not found'
    - '(?P<name>[\w.+-]+) ?: [Cc]ommand not found'
    - 'command not found: (?P<name>[\w.+-]+)'
    - 'Command "(?P<name>[\w.+-]+)" not found'
    - '\bg?make(?:\[\d+\])?: (?:execvp: )?(?:[^\s:]*/)?(?P<name>(?!Makefile)[\w.+-]+): No such file or directory'
    - '\b(?:ba)?sh: (?:line \d+: )?[^\s:]*/(?P<name>nvcc|protoc|mex|mexext|matlab|cmake|g\+\+|gcc): No such file or directory'
    - '"(?P<name>[\w.+-]+)" is not recognized as'
    - '"(?P<name>[\w.+-]+)" ?不是内部或外部命令'
    - 'Could not find (?P<name>CMake|git), please install'
    - 'unable to execute "?(?:\S*/)?(?P<name>[\w.+-]+)"?: No such file'
    - '^(?:\S*/)?(?P<name>gcc|g\+\+|cc|c\+\+)(?:-[\d.]+)?: No such file'
    - 'The program "(?P<name>[\w.+-]+)" (?:is currently not installed|can be found)'
    - '(?P<name>[\w.+-]+) ?[:：] (?:未找到命令|命令未找到)'
    - '(?P<name>[A-Za-z][\w.+-]+) ?[:：] 命令未找到'
    - '(?P<name>[\w.+-]+) ?: (?:Kommando|Befehl) nicht gefunden'
    - '(?P<name>[\w.+-]+) ?: [Cc]ommande introuvable'
    - '(?P<name>[\w.+-]+) ?: [Nn]o se encontró (?:el programa|la orden)'
    - 'CreateProcess\((?:NULL|\(null\)), (?P<name>gcc|g\+\+|nvcc) '
    - 'The (?P<name>nvcc) binary could not be located'
    - 'error trying to exec "(?P<name>cc1plus)'
    - 'cannot execute "(?P<name>cc1plus)'
  package:
    - 'Could NOT find (?!Boost)(?P<name>\w+)'
    - 'Could NOT find (?P<name>Boost)\b'
    - 'package configuration file provided by "(?P<name>[\w.+-]+)"'
    - 'Unable to find the requested (?P<name>Boost) libraries'
    - 'Could not find the following (?:static )?(?P<name>Boost) libraries'
    - 'set to NOTFOUND\..{0,140}?CMake files: (?P<name>\w+)'
    - 'No package "(?P<name>[\w.+-]+)" found'
    - 'Package "?(?P<name>[\w.+-]+)"?,? (?:required by \S+ )?(?:was )?not found'
    - 'Specify (?P<name>CUDA)_TOOLKIT_ROOT_DIR'
    - 'No CMAKE_(?P<name>CUDA|CXX|C)_COMPILER could be found'
    - 'Could not find (?P<name>nvcc)\b'
    - 'Failed to find (?P<name>nvcc)\b'
    - '\b(?P<name>CUDA|CUDNN|cuDNN|OpenCV|Caffe|Glog|GFlags) not found'
    - 'Could not find a configuration file for package "(?P<name>[\w.+-]+)'
    - 'but it set (?P<name>\w+)_FOUND to FALSE'
    - 'By not providing "Find(?P<name>[\w.+-]+)\.cmake'
    - 'Could not find (?P<name>PROTOBUF) Compiler'
    - 'CMAKE_(?P<name>CUDA|CXX|C)_COMPILER not set'
    - '^(?P<name>[A-Za-z][A-Za-z0-9]+)_\w*(?:LIBRARY|INCLUDE_DIR)\w* \(ADVANCED\)'
    - 'The (?P<name>CUDA) \w+ path could not be located'
    - '(?P<name>MATLAB)_DIR must be specified'
  module:
    - 'No module named "?(?P<name>[\w.]*\w)'

# What a log gives away about its tree and machine: the named groups, and `set`.
facts:
  - set: {family: darknet}
    log: ['\b[dD]arknet\b', '\bobj/\w+\.o\b', '\./src/\w+\.(?:c|cu|cpp)\b', '\b(?:dark_cuda|\w+_kernels)\.cu?\b ?:',
          'layer filters size', 'Loading weights from', '\bRegion (?:\d+ )?Avg', 'yolo[\w-]*\.(?:cfg|weights)',
          'mean average precision \(mAP', 'avg loss, ', 'libyolo', 'yolo_c(?:pp|onsole)_dll', 'Learning Rate: ', 'BFLOPs', 'CUDA Error: ', 'cuDNN Error: ']
  - set: {family: caffe}
    log: ['\b(?:py|lib|mat)?[cC]affe(?![a-z])', '\.build_(?:release|debug)', 'Check failed: ', '\.(?:cpp|cu|hpp):\d+\] ',
          '[oO]pen[pP]ose', 'fast(?:er)?.rcnn', 'Check failure stack trace', '\.prototxt']
  - set: {family: matconvnet}
    log: ['\bvl_(?:compilenn|nn\w+|imreadjpeg|setupnn|simplenn)', 'matconvnet', 'MatConvNet']
  - set: {system: windows}
    log: ['Microsoft Visual Studio', '\b[C-H]:\\[\w]', '\.(?:vcxproj|mexw64|dll)\b', '\berror (?:LNK|MSB|C)\d{4}']
  - set: {system: macos}
    log: ['\.dylib\b', '/Users/', 'symbols for architecture', 'Xcode', 'ld: library not found', '/opt/homebrew/']
  - {set: {system: wsl}, log: ['/usr/lib/wsl/', '/mnt/c/']}
  - {set: {arm: "yes"}, log: ['\baarch64', 'arm-linux-gnu']}
  - {set: {cmake: "yes"}, log: ['CMake Error', 'CMakeFiles/']}
  - {set: {matlab: "yes"}, log: ['MATLAB', 'MEX-file', 'Error using', '错误使用']}
  - {set: {half: "yes"}, log: ['CUDNN_HALF ?= ?1', '-DCUDNN_HALF', 'Tensor Cores are (?:used|disabled until)']}
  - {set: {half: "no"}, log: ['CUDNN_HALF ?= ?0', 'cudnn_half = 0']}
  - {set: {map: "yes"}, log: ['calculation mAP', 'next mAP calculation']}
  - {set: {pkg_config_failed: "yes"}, log: ['not found in the pkg-config search path']}
  - {set: {installed_caffe: "yes"}, log: ['/(?:usr|local|opt|\w*conda\d?)/include/caffe/']}
  - {set: {skipped_library: "yes"}, log: ['skipping incompatible']}
  - log: ['CUDA-version: (?P<cuda_code>\d+) \(']
  - log: ['/cuda-(?P<cuda>\d+\.\d)\b', 'CUDA[\\/]v(?P<cuda>\d+\.\d)\b', 'compilation tools, release (?P<cuda>\d+\.\d+)',
          'CUDA detected: (?P<cuda>\d+\.\d+)', 'CUDA compiler identification is NVIDIA (?P<cuda>\d+\.\d+)']
  - log: ['cuDNN: (?P<cudnn>\d+\.\d+(?:\.\d+)?)', 'Found cuDNN: ver\. (?P<cudnn>\d+\.\d+)']
  - log: ['OpenCV version: (?P<opencv>\d+\.\d+\.\d+)', 'OpenCV\((?P<opencv>\d+\.\d+\.\d+)']
  - log: ['compute_capability = (?P<gpu_arch>\d{2,3})0\b']
  - log: ['(?:GPU|GPU \d): (?P<gpu>(?:NVIDIA|GeForce|Tesla|Quadro|TITAN)[^\n,]*\w)']

# Lines that say what went wrong.
errors:
  - '\b(?:error|error |error #[\w-]+): (?!ld returned|linker command)'
  - '\berror [A-Z]+\d+ ?:'
  - '\bError (?:C|LNK|MSB)\d{4}\b'
  - 'nvcc (?:fatal|error) :'
  - 'undefined reference to'
  - 'undefined symbol: '
  - ': Is a directory'
  - 'multiple definition of'
  - '\b(?:ld|ld\.bfd|ld\.gold|ld\.lld): (?:cannot|error|final link)'
  - 'CMake Error'
  - '\b[A-Z]\w*Error: '
  - '\b[A-Z]\w*Exception: '
  - 'Check failed: '
  - '^(?:F0|F1|F2)\d{3,7} \d\d:\d\d:\d\d\.\d+ \d+ [\w.]+:\d+\] '
  - 'Assertion .{1,200}? failed'
  - '\bwhat\(\): '
  - 'Makefile[\w.]*:\d+: \*\*\* '
  - '(?<!status\s)\bError(?! location)(?: \w+)?: '
  - '\bERROR: '
  - '错误 ?[:：]'
  - '\bFehler: '
  - '\berreur ?: '
  - 'ошибка: '
# Lines that only say that something did.
failures:
  - 'Error using [^\n]*\n+[^\n]*'
  - '\*\*\* (?!Waiting|Warning)(?:\[|No |Abort)[^\n]*'
  - 'recipe for target'
  - 'error: (?:ld returned|linker command)'
  - 'Traceback \(most recent call last\)'
  - 'terminate called'
  - '\(core dumped\)'
  - '^Aborted\b'
  - 'Abort trap'
  - 'Segmentation fault'
  - '\] Error \d'
  - 'Bus error'
  - '\bFAILED\b(?! TESTS? 0)'
  - '\b(?:FATAL|PANIC|ERROR)\b'
  - '\bERR!'
  - '^(?:fatal|panic|E): '
  - '^(?:Error|error)\b(?!\S*\.\w)'
  - '\b[Bb]uild (?:failed|stopped)'
  - '\b[Ff]ailed (?:to|with)\b'
  - 'errors occurred'
  - 'non-zero (?:exit|code)'
  - 'Permission denied'
  - 'No such file or directory'
  - 'Exception in thread'
  - '\] Usage: '
  - 'no such file or directory'
  - '[cC]heck fail(?:ed|ure)'
  - 'Exception thrown'
  - 'exited with (?:error )?code -?[1-9]'
  - 'Unhandled exception'
  - '\. Stop\.'
  - '\] (?:错误|Fehler|Erreur|Ошибка) \d'
  - '错误使用'
  - 'Invalid MEX-file'
  - 'Undefined (?:function|variable)'
  - '[Cc]ommand not found'
  - '\bError in \w'
  - 'Undefined symbols for'
# Signs of a build or a run. Without an error and without one of these, the text is no log that we know.
activity:
  - '\bwarning\b'
  - '\bWarning\b'
  - '\bg?make(?:\[\d+\])?: '
  - '\bgcc '
  - '\bg\+\+ '
  - '\bclang\b'
  - '\bnvcc\b'
  - '\s-o \S'
  - '^CXX '
  - '^LD '
  - '%\] (?:Building|Linking|Built)'
  - '\] Building \w+ object'
  - '^-- (?:Configuring|Generating|Found|The)'
  - 'Build succeeded'
  - 'MEX completed successfully'
  - '\.cpp:\d+\] '
  - 'Loading weights'
  - '\b(?:avg|avg loss), '
  - 'Predicted in'
  - 'layer filters size'
  - '\bPASSED\b'
