title: Benchmarking
findings:
  - ids: [cannot-bench]
    meaning: "This tree cannot be timed here: it lacks darknet's usual functions, or is a GPU build without a GPU."
  - ids: [bench-failed]
    meaning: "The timer did not build, or the program refused the model."
  - ids: [no-baseline]
    meaning: "One of the `--baselines` could not be timed."
  - ids: [variable-ignored]
    meaning: "`BUILDCFG_KERNELS=none` would have made this build the same as its baseline."
  - ids: [compared, other-work]
    meaning: "How a run given with `--compare` differs from this one."
