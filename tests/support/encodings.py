"""The encodings and line endings in which people save text files."""

import codecs
import re

ENCODINGS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-no-bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "latin-1": lambda text: text.encode("latin-1"),
    "no-break-spaces": lambda text: re.sub(r"(?m)^(\w+:) ", "\\1\u00a0", text).encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
}
