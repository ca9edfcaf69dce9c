title: Wheels
findings:
  - ids: [cannot-package]
    meaning: "There is no wheel for this family, this system or this Python."
  - ids: [packaging-failed]
    meaning: "scikit-build, patchelf or wheel failed."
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
