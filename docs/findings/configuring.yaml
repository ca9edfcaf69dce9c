title: Configuring, patching and building
findings:
  - ids: [edit-outranked, wish-dropped, default-turned-off]
    meaning: "A setting lost to a higher rank, or to the machine."
  - ids: [authors-machine]
    meaning: "The fork's committed Makefile.config names its author's GPUs, or a compiler or toolkit that is not here."
  - ids: [makefile-generated, makefile-mismatch]
    meaning: "The Makefile is missing, or does not fit the sources."
  - ids: [no-makefile, own-gnumakefile]
    meaning: "The tree's build files are of a kind that buildcfg cannot take over."
  - ids: [api-gap]
    meaning: "The sources use something that the installed library lacks."
  - ids: [patch-declined, patch-not-applied]
    meaning: "A place was left unpatched, for lack of certainty or by `--no-patch`."
  - ids: [patch-caution]
    meaning: "What to check after a patch."
  - ids: [file-replaced]
    meaning: "Where your version of a generated file is kept."
  - ids: [unusable-value]
    meaning: "A path or value that the build tool cannot hold."
  - ids: [not-configured, build-failed, demo-failed]
    meaning: "The build could not start, or failed."
