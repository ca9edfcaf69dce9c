"""What the command does to start quickly."""

import subprocess
import sys

from support.paths import REPOSITORY

ENVIRONMENT = {"PYTHONPATH": str(REPOSITORY), "BUILDCFG_CACHE": "", "PYTHONDONTWRITEBYTECODE": "1"}
LISTING_MODULES = """
import sys
from buildcfg.__main__ import run
print(run(), *sys.modules, file=sys.stderr)
"""
SLOW_TO_IMPORT = {
    *("filelock", "jinja2", "msgspec", "numpy", "rich"),
    *(f"buildcfg.components.{kind}.component" for kind in ("cmake", "extensions", "scripts")),
}


def python(code, *arguments, folder=None):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, check=True)


def test_a_check_of_a_plain_fork_imports_nothing_slow(buildcfg, darknet):
    buildcfg("init", darknet.root)
    assert (darknet.root / ".buildcfg/configured.json").is_file()
    status, *modules = python(LISTING_MODULES, "check", "--no-machine", folder=darknet.root).stderr.split()
    assert status == "0"
    assert not SLOW_TO_IMPORT.intersection(modules)
