"""Makes libraries for a wheel to hold, and installs the wheel."""

import subprocess
import sys

from buildcfg.toolchain.binaries.reader import read_binary


def shared_library(path, code, *flags):
    path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", path, *flags], input=code.encode(), check=True
    )
    return path


def install(wheel, env):
    """Installs a wheel by itself into a new environment, and returns its site-packages."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", env], check=True)
    pip = [sys.executable, "-m", "pip", "--python", env / "bin/python"]
    subprocess.run([*pip, "install", "--no-index", "--no-deps", wheel], check=True)
    return next(env.glob("lib/*/site-packages"))


def absolute_run_paths(site):
    files = [path for path in site.rglob("*") if path.is_file() and path.read_bytes().startswith(b"\x7fELF")]
    assert files
    entries = {entry for binary in map(read_binary, files) for entry in binary.rpath + binary.runpath}
    return {entry for entry in entries if not entry.startswith("$ORIGIN")}


def loaded_from_outside(program, env):
    """Names the libraries that the real loader takes from outside the environment, or does not find."""
    lines = subprocess.check_output(["ldd", program], text=True, env={"PATH": "/usr/bin:/bin"}).splitlines()
    return {line.split(".so")[0].strip() for line in lines if "=>" in line and f"=> {env}/" not in line}
