"""Fixtures for the tests of `init --install`."""

import pytest
from support.channel import Channel
from support.machines import put


@pytest.fixture
def home(tmp_path, machine, monkeypatch):
    """The user's home, on the described machine and for this process."""
    folder = tmp_path / "home"
    folder.mkdir()
    machine.environment["HOME"] = str(folder)
    monkeypatch.setenv("HOME", str(folder))
    for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "PIXI_HOME"):
        monkeypatch.delenv(name, raising=False)
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    return folder


@pytest.fixture
def channel(tmp_path, home, machine):
    """The user's mirror of conda-forge, on a machine that has no compiler and no make."""
    served = Channel(tmp_path / "conda-forge")
    served.add_basics()
    put(home / ".condarc", f"channel_alias: {served.address}\n")
    for name in ("gcc", "g++", "as", "ld", "ar", "make"):
        (machine.bin / name).unlink()
    (machine.root / "lib").symlink_to("/usr/lib")  # What is built has to find the C library.
    yield served
    served.close()
