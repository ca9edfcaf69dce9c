"""The families of forks, one package each. `trees.tree.Family` says what each provides."""
