title: Wheels
findings:
  - ids: [cannot-package]
    meaning: "There is no wheel, Dockerfile or staged folder for this family, system, environment or Python."
  - ids: [packaging-failed]
    meaning: "scikit-build, patchelf, wheel or auditwheel failed."
  - ids: [no-binding]
    meaning: "The fork has no shared library or no binding, so the wheel offers only the program."
  - ids: [this-cpu-only]
    meaning: "The wheel was compiled for this machine's CPU, and may not run on others."
  - ids: [binding-unloadable]
    meaning: "A file of the binding is not Python 3."
  - ids: [unknown-import]
    meaning: "The binding imports a module whose distribution buildcfg does not know."
  - ids: [library-in-tree]
    meaning: "A library comes from an environment inside the tree, where the wheel will not look."
  - ids: [not-portable]
    meaning: "`--portable` cannot work: the build is for this very CPU, or needs a library that cannot be bundled."
  - ids: [built-for-any-cpu]
    meaning: "`--portable` built the tree without the switches that `init` chose for this CPU."
  - ids: [some-cpus-only]
    meaning: "A portable wheel was compiled with a flag such as `-mavx2`, or is marked for x86-64-v2 or above."
  - ids: [no-windows]
    meaning: "A portable wheel holds Qt without its plug-ins, so OpenCV cannot open a window."
  - ids: [bundled-licences]
    meaning: "A portable wheel holds other projects' libraries, whose terms apply to whoever passes it on."
  - ids: [licence-not-found]
    meaning: "A portable wheel holds a library without its licence."
  - ids: [no-nvidia-wheel]
    meaning: "pip cannot supply one of NVIDIA's libraries, so the machine that runs the wheel must have it."
