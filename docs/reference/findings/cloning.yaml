title: Cloned and shared trees
findings:
  - ids: [untrusted-program]
    meaning: "A file in the tree names a program that you have [not allowed](../guide/git.md#trees-that-you-do-not-trust), so it was not run."
  - ids: [tracked-by-git]
    meaning: "A file that suits only this machine is tracked by git, so .gitignore cannot keep it out of a commit."
  - ids: [personal-path]
    meaning: "`buildcfg.yaml` names an absolute path, which belongs in `buildcfg.local.yaml` unless everyone has it."
