title: Verifying
findings:
  - ids: [feature-missing, feature-unasked]
    meaning: "The binary differs from what was configured."
  - ids: [wrong-result]
    meaning: "A generated network gave the wrong numbers, or the program crashed."
  - ids: [wrong-gradient]
    meaning: "The program predicts rightly, but trains wrongly or crashes in training. `build` only warns of it."
  - ids: [binding-failed]
    meaning: "pycaffe was built, but does not import or gives a wrong result."
  - ids: [no-kernel-image, illegal-instruction]
    meaning: "The binary has no code for this GPU, or has code that this CPU lacks."
  - ids: [library-not-found, no-driver, unresolved-symbols]
    meaning: "The binary will not start here."
  - ids: [library-not-loaded]
    meaning: "A library that is opened only at run time, such as a part of cuDNN, cannot be loaded."
  - ids: [other-library]
    meaning: "It would load another copy of CUDA or cuDNN than the configured one."
  - ids: [not-verified, not-built]
    meaning: "What could not be checked."
  - ids: [no-compile-commands]
    meaning: "`build` could not write compile_commands.json, or left one that is not its own."
