"""Seeded random input.

BUILDCFG_FUZZ multiplies the number of damaged files, for a longer run by hand.
"""

import contextlib
import os
import random
import subprocess

from hypothesis import settings

from buildcfg.core.diagnostics import InputError
from buildcfg.toolchain.binaries.features import read_features
from buildcfg.toolchain.binaries.loader import load
from buildcfg.toolchain.binaries.reader import read_binary

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
SCALE = float(os.environ.get("BUILDCFG_FUZZ", 1))
NUMBERS = [b"\0" * 8, b"\xff" * 8, b"\xff\xff\xff\x7f", b"\x01", b"\x80", b"\0\0\0\x10"]


def damaged(data, pieces, rounds, *, in_place=False):
    """In place, offsets stay valid, and most of the damage falls on the tables at either end."""
    chance = random.Random(1)
    for _ in range(int(rounds * SCALE)):
        result = bytearray(data)
        for _ in range(chance.randint(1, 8)):
            piece, at = chance.choice(pieces), chance.randrange(len(result))
            if in_place:
                at = chance.choice([at, at % 1500, len(result) - 1 - at % 2000])
            result[at : at + (len(piece) if in_place else chance.choice([0, 0, 1, 9]))] = piece
        yield bytes(result[: chance.randrange(len(result))] if chance.random() < 0.05 else result)


def saved(path, data):
    path.unlink(missing_ok=True)  # Overwriting makes some file systems wait for the disk.
    path.write_bytes(data)
    return path


def survivors(read, files):
    """How many were read. If none, the damage was too crude to reach the reader's depths."""
    count = 0
    for data in files:
        with contextlib.suppress(InputError):
            read(data)
            count += 1
    return count


def readable_damaged_libraries(compiler, tmp_path, machine):
    """Builds a shared library, and counts the damaged copies of it that can still be read."""
    program, source = tmp_path / "program.exe", b'int puts(const char *); int f(void) { return puts(""); }'
    command = [compiler, "-s", "-shared", "-fPIC", "-Wl,-rpath,$ORIGIN", "-x", "c", "-", "-o", program]
    subprocess.run(command, input=source, check=True)

    def read(data):
        binary = read_binary(saved(program, data))
        return read_features([binary]), load(binary, machine.host)

    return survivors(read, damaged(program.read_bytes(), NUMBERS, 40, in_place=True))
