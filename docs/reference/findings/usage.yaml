title: Usage and input
findings:
  - ids: [usage, not-a-tree, no-such-folder]
    meaning: "The command line is wrong."
  - ids: [unknown-arch, unknown-preset, unknown-patch]
    meaning: "No such name."
  - ids: [unreadable-input, invalid-yaml, invalid-preset]
    meaning: "A file is binary, malformed, or over a [limit](files.md#limits)."
  - ids: [system-error, internal-error]
    meaning: "A failure of the system, or of buildcfg. `BUILDCFG_TRACEBACK=1` shows the latter's traceback."
  - ids: [invalid-patch]
    meaning: "A patch in `buildcfg.d/patches` is malformed."
  - ids: [several-trees]
    meaning: "The folder holds more than one tree; give the path of one."
  - ids: [empty-submodule]
    meaning: "The tree is a git submodule that has not been checked out."
  - ids: [not-recognised]
    meaning: "`explain` found no known [cause](causes.md) in the log. The evidence is the log's first error."
