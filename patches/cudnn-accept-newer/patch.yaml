summary: Let a later cuDNN take the branch for the newest one that a version test knows.
why: >
  A list of `CUDNN_MAJOR == N` branches leaves a later release with an #error, or without the call that each
  branch makes. `CUDNN_MAJOR >= 7 && CUDNN_MINOR >= 2` is false on 8.0 and 9.1. The patches that follow this
  one then bring the chosen branch up to date. Every release that had a branch keeps it.
source: The version macros of cuDNN 7.6.5, 8.9.7 and 9
rewrite: cudnn-version-tests
when: {cudnn: ">=6"}
