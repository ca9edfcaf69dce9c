title: Writing and undoing
findings:
  - ids: [edited-since]
    meaning: "`undo` kept a file that you edited."
  - ids: [objects-remain]
    meaning: "`undo` left what the build produced."
  - ids: [write-failed, changed-meanwhile, outside-tree]
    meaning: "The change was not made."
  - ids: [tree-busy]
    meaning: "Another buildcfg command or a build has locked the tree."
  - ids: [rolled-back]
    meaning: "An interrupted command's changes were rolled back before this one began."
  - ids: [over-limit]
    meaning: "A file exceeds a [limit](files.md#limits)."
  - ids: [damaged-journal, newer-format]
    meaning: "A stored file is damaged, or was written by a newer buildcfg."
