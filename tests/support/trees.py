"""Source trees that a test can edit, build and compare."""

import os
import shutil
import subprocess
from pathlib import Path

from support.machines import put


class SampleTree:
    def __init__(self, root, source=None):
        self.root, self.environment = root, {"PATH": os.environ["PATH"]}
        if source:
            shutil.copytree(source, root)

    def __truediv__(self, name):
        return self.root / name

    def __str__(self):
        return str(self.root)

    def edit(self, name, old, new):
        data = (self.root / name).read_bytes()
        assert old.encode() in data
        (self.root / name).write_bytes(data.replace(old.encode(), new.encode(), 1))

    def append(self, name, text):
        with (self.root / name).open("a") as stream:
            stream.write(text)

    def run(self, *command, check=True, **environment):
        result = subprocess.run(
            [str(word) for word in command],
            cwd=self.root,
            env={**self.environment, "LC_ALL": "C", **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert not check or result.returncode == 0, result.stdout
        return result

    def make(self, *arguments, **options):
        return self.run("make", "-j2", *arguments, **options)

    def features(self, *arguments):
        """Builds the darknet sample and asks the binary what is in it."""
        self.make(*arguments)
        return set(self.run("./darknet").stdout.splitlines()[0].split()[2:])

    def commit(self):
        self.run("git", "init", "-q")
        self.run("git", "add", "-A")
        self.run(
            "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-qm", "stock"
        )


def snapshot(root: Path, private=False):
    """Every file's bytes and mode, and every folder, by name."""
    return {
        str(path.relative_to(root)): (
            str(path.readlink()) if path.is_symlink() else path.is_file() and path.read_bytes(),
            path.lstat().st_mode,
        )
        for path in root.rglob("*")
        if ".git" not in path.parts and (private or ".buildcfg" not in path.parts)
    }


def one_file_tree(root, name, data):
    """The least darknet tree that compiles one source file."""
    put(root / "src" / name).write_bytes(data)
    rules = "".join(
        f"%.o: src/%.{suffix}\n\t$({compiler}) $(COMMON) -c $< -o $@\n"
        for suffix, compiler in {"c": "CC", "cpp": "CXX", "cu": "NVCC"}.items()
    )
    switches = {"GPU": "-lcudart", "CUDNN": "-lcudnn", "OPENCV": ""}
    tests = "".join(
        f"ifeq ($({s}),1)\nCOMMON+=-D{s}\nLDFLAGS+={libs}\nendif\n" for s, libs in switches.items()
    )
    link = f"darknet: {name.rpartition('.')[0]}.o\n\t$(CXX) $^ -o $@ $(LDFLAGS)\n"
    put(root / "Makefile", f"CC=gcc\nNVCC=nvcc $(ARCH)\nLDFLAGS=-lm\n{tests}{link}{rules}")


def dynamic_section(tree, binary):
    return tree.run("readelf", "-d", binary).stdout
