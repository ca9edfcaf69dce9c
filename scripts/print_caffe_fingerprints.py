"""Prints the hashes of a Caffe tree's functions, for buildcfg/families/caffe/speedups/fingerprints.yaml.

usage: .venv/bin/python scripts/print_caffe_fingerprints.py TREE
"""

from __future__ import annotations

import argparse
from pathlib import Path

from buildcfg.families.caffe.speedups.fingerprints import Library, known_fingerprints
from buildcfg.parsers.c.collection import Sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("tree", type=Path)
    library = Library(Sources(parser.parse_args().tree))
    for name, known in known_fingerprints().items():
        for each in library.definitions(name):
            print(
                name, each.fingerprint, each.file.place_of(each.brace), known.get(each.fingerprint, "unknown")
            )


if __name__ == "__main__":
    main()
