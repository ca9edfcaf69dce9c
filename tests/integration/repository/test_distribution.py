"""buildcfg as pip installs it: from an sdist, by way of a wheel."""

import os
import subprocess
import sys
import tarfile
import zipfile

import pytest
from support.machines import put
from support.paths import REPOSITORY


def build(kind, source, output):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", output], cwd=source, check=True
    )
    return next(output.iterdir())


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("distribution")
    with tarfile.open(build("sdist", REPOSITORY, scratch / "sdist")) as sdist:
        for member in sdist:
            path = scratch / "source" / member.name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(sdist.extractfile(member).read())
    with zipfile.ZipFile(build("wheel", next((scratch / "source").iterdir()), scratch / "wheel")) as wheel:
        wheel.extractall(scratch / "site")
    return scratch / "site"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in paths}


@pytest.mark.parametrize("folder", ["buildcfg", "patches", "presets", "templates"])
def test_every_file_is_shipped(site, folder):
    installed = site / folder if folder == "buildcfg" else site / "buildcfg/_bundled" / folder
    assert files_in(REPOSITORY / folder) - files_in(installed) == set()


def test_the_demo_runs_from_the_wheel(site, tmp_path):
    put(site / "presets/stranger.yaml")
    environment = {
        "PATH": os.environ["PATH"],
        "PYTHONPATH": str(site),
        "TMPDIR": str(tmp_path),
        "BUILDCFG_CACHE": "",
    }

    def run(*args):
        return subprocess.check_output([sys.executable, *args], cwd=tmp_path, env=environment, text=True)

    assert run("-c", "import buildcfg; print(buildcfg.__file__)").startswith(str(site))
    assert "red 0.6961, green 0.2097, blue 0.0942" in run("-m", "buildcfg", "demo")
    assert "stranger" not in run("-m", "buildcfg", "presets")
