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
USING_DATACLASSES = """
import sys
from dataclasses import dataclass, field, replace
if sys.argv[1:]:
    from buildcfg.cli.lazy_dataclasses import defer_dataclass_methods
    defer_dataclass_methods()

@dataclass(frozen=True, order=True)
class Base:
    self: int
    name: str = field(default_factory=str, kw_only=True)

class Plain(Base):
    def __init__(self):
        super().__init__(7)

@dataclass(frozen=True)
class Derived(Base):
    more: int = 2
    def __post_init__(self):
        print("made", self.more)

for attempt in (
    Plain, Base, lambda: Derived(1), lambda: replace(Base(1), name="a"), lambda: Base(1) < Base(2),
    lambda: len({Base(1), Base(1), Derived(1)}), lambda: setattr(Base(1), "name", ""),
    lambda: delattr(Derived(1), "more"),
) * 2:
    try:
        print(repr(attempt()))
    except (TypeError, AttributeError) as failure:
        print(repr(failure))
"""


def python(code, *arguments, folder=None):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, check=True)


def test_a_check_of_a_plain_fork_imports_nothing_slow(buildcfg, darknet):
    buildcfg("init", darknet.root)
    assert (darknet.root / ".buildcfg/configured.json").is_file()
    status, *modules = python(LISTING_MODULES, "check", "--no-machine", folder=darknet.root).stderr.split()
    assert status == "0"
    assert not SLOW_TO_IMPORT.intersection(modules)


def test_dataclasses_behave_the_same_with_their_methods_deferred():
    assert python(USING_DATACLASSES, "deferred").stdout == python(USING_DATACLASSES).stdout
