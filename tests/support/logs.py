"""Running `explain` on a log without the command line."""

import io

from buildcfg.commands.explain.run import ExplainRequest, run_explain
from buildcfg.toolchain.host import Host

WARNINGS = """\
gcc -Wall -Wfatal-errors -Werror=format -c ./src/error.c -o obj/error.o
./src/cuda.c:12:5: warning: implicit declaration of function 'cudaThreadSynchronize'
./src/cuda.c:30:9: warning: enumeration value 'CUDNN_STATUS_BAD_PARAM' not handled in switch
./src/demo.c:40:5: warning: ignoring return value of 'fprintf'
   40 |     fprintf(stderr, "Demo needs OpenCV for webcam images. error: %d");
      |     ^~~~~~~
./src/utils.c:9:5: warning: unused variable 'x'
     error("CUDA Error: out of memory");
     ^
nvcc warning : The 'compute_35' architecture is deprecated
-- Could NOT find Doxygen (missing: DOXYGEN_EXECUTABLE)
-- Performing Test HAVE_AVX - Failed
CMake Warning at CMakeLists.txt:9 (find_package):
  Could not find a package configuration file provided by "ZED" with any of

  the following names
"""


def explain(log):
    data = log.encode() if isinstance(log, str) else log
    return run_explain(ExplainRequest(log=io.BytesIO(data)), Host()).findings


def ids(log):
    return [finding.id for finding in explain(log)]
