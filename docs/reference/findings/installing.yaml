title: Installing and running
findings:
  - ids: [can-install]
    meaning: "[`init --install`](../guide/installing.md) would bring what is missing, or the packages of the tree's lock."
  - ids: [cannot-install]
    meaning: "conda-forge has nothing for this system, or no CUDA for this GPU, driver or tree."
  - ids: [installed-toolkit, gpu-not-served]
    meaning: "CUDA comes from the machine and not from the lock, or the environment has no CUDA or no cuDNN."
  - ids: [unsolvable]
    meaning: "The channel has no set of packages that meets the request."
  - ids: [download-failed, wrong-hash, disk-full, install-failed]
    meaning: "The installation failed. The tree is unchanged."
  - ids: [invalid-lock, lock-outdated]
    meaning: "[The lock](../guide/installing.md#the-lock) is damaged, cannot serve this machine or these switches, or is not what is installed."
  - ids: [untrusted-channel, other-mirror]
    meaning: "The lock names a channel that you have not configured, or another mirror of conda-forge."
  - ids: [invalid-channel-settings]
    meaning: "Your proxy or certificates for conda, or your settings for pixi, cannot be used."
  - ids: [environment-gone]
    meaning: "The tree was configured with an environment that has been deleted, or is another user's."
  - ids: [cannot-run]
    meaning: "`run` cannot find or start the command."
  - ids: [library-not-staged]
    meaning: "A staged file needs a library from outside the tree and its environment."
