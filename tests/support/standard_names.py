"""Asks a compiler which of the standard headers' names a header makes usable."""

import re
import subprocess

from buildcfg.core.documents import load_table
from support.patch_samples import PATCHES

RULE = load_table(PATCHES / "std-headers/patch.yaml")
# The others have classes, of which a forward declaration must not count.
WITHOUT_CLASSES = ("algorithm", "iomanip", "iostream", "numeric")
TEMPLATE_ARGUMENTS = ("", "<int>", "<int, int>", "<int, 1>", "<1>", "<void()>")


def probes():
    """Yields a header with one line of code that compiles only if one of its names is usable."""
    for header, names in RULE["names"].items():
        for name in (name.removesuffix("()") for name in names.split()):
            if header == "chrono":
                yield header, "using std::chrono::seconds;"
            elif header.endswith(".h"):
                yield header, f"using ::{name};"
            elif header in WITHOUT_CLASSES:
                yield header, f"using {name};"
            else:
                yield from ((header, f"int size = sizeof({name}{each});") for each in TEMPLATE_ARGUMENTS)


def brought_by(header, toolchain, folder):
    """Returns the headers of which any name is usable after including this one, or None if it is absent."""
    libraries = filter(None, (toolchain.opencv, toolchain.protobuf, toolchain.boost))
    folders = [*(each for library in libraries for each in library.include_dirs), "/usr/include/hdf5/serial"]
    folders += [toolchain.cuda.include_dir, toolchain.cuda.include_dir / "cccl"] if toolchain.cuda else []
    folders += [toolchain.cudnn.headers[0].parent] if toolchain.cudnn else []
    lines = list(probes())
    text = f"#include <{header}>\n"
    for number, (_, code) in enumerate(lines):
        macro = re.search(r"::(\w+)", code)[1]
        text += f'#ifndef {macro}\n#line {number + 1} "probe"\nnamespace n{number} {{ {code} }}\n#endif\n'
    (folder / "probe.cpp").write_text(text)
    options = ["-fsyntax-only", "-w", "-fdiagnostics-plain-output", *(f"-I{each}" for each in folders)]
    errors = subprocess.run(
        [*toolchain.cxx.command, *options, "probe.cpp"],
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    ).stderr
    if "fatal error" in errors:
        return None
    failed = {int(number) - 1 for number in re.findall(r"^probe:(\d+):\d+: ", errors, re.MULTILINE)}
    return {name for number, (name, _) in enumerate(lines) if number not in failed} - {header}
