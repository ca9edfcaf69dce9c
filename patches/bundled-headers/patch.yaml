summary: Include the installed headers of OpenCV, CUDA and cuDNN, not the copies that the tree carries.
why: >
  The copies belong to another release than the library that is linked, so the build fails to link, or passes
  it structures of the wrong layout. A copy beside the including file, or one named by its path, is found
  before any -I folder. The copies themselves stay as they are.
source: The GCC manual, Search Path and Options for Directory Search
rewrite: copied-headers
