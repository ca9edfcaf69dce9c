title: Writing and undoing
findings:
  - ids: [edited-since]
    meaning: "`undo` kept a file, because a later edit cannot be told from buildcfg's change."
  - ids: [already-undone]
    meaning: "A file had lost buildcfg's change before `undo`, as it does through `git stash`."
  - ids: [still-patched]
    meaning: "A source still includes a header that a patch added, and `undo` has no record of that change."
  - ids: [foreign-record]
    meaning: "A journal or rollback record [may have come with the tree](files.md#records-that-came-with-the-tree), so it is not used."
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
