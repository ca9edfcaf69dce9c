name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    container:
      # buildcfg is developed on Debian 12, and scripts/install-toolchains names its packages.
      image: debian:12
      # Some tests kill builds, and need an init process to reap what is left of them.
      # One mounts a small disk in order to fill it.
      options: --init --cap-add SYS_ADMIN --security-opt apparmor=unconfined
    steps:
      # Before the checkout, which needs git. .ci/run installs the rest, about 14 GB.
      - name: Install git and Python
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3 python3-venv
        env:
          DEBIAN_FRONTEND: noninteractive
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Lint and test
        run: .ci/run
