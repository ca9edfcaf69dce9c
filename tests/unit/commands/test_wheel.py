from pathlib import Path

import pytest
from support.machines import put

from buildcfg.commands.wheel.bindings import convert_print_statements, redirect_library_loads, syntax_warnings
from buildcfg.commands.wheel.requirements import find_compatibility
from buildcfg.core.diagnostics import BuildcfgError
from buildcfg.families.darknet.wheel import LIBRARY_ALIASES
from buildcfg.project.discovery import read_tree
from buildcfg.toolchain.binaries.reader import Binary


@pytest.mark.parametrize(("native", "ids"), [(0, ["no-binding"]), (1, ["this-cpu-only", "no-binding"])])
def test_what_a_darknet_wheel_cannot_do_is_said(darknet, native, ids):
    put(darknet / "darknet")
    put(darknet / "Makefile.config", f"NATIVE_CPU := {native}\n")
    tree = read_tree(darknet.root)
    assert [finding.id for finding in tree.family.packager().contents(tree, "make").findings] == ids


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"print r\n", b"print(r)\n"),
        (b"print '#', r  # note\r\n", b"print('#', r)  # note\r\n"),
        (b"if r: print 'a: print b',", b"if r: print('a: print b', end=' ')"),
        (b"print >>log, r\nprint\n", b"print(r, file=log)\nprint('')\n"),
        (b"print '%s' % (1,\n  2)\n", b"print('%s' % (1,\n  2))\n"),
        (b"f(\n  print\n)\ng = lambda: print\n", b"f(\n  print\n)\ng = lambda: print\n"),
        (b"# coding: latin-1\nprint 'caf\xe9'\n", b"# coding: latin-1\nprint('caf\xe9')\n"),
        (b"'''\nprint r\n'''\nprint(1, 2)\n", b"'''\nprint r\n'''\nprint(1, 2)\n"),
    ],
)
def test_print_statements_become_calls(old, new):
    assert convert_print_statements(old) == new


def test_a_binding_that_cannot_be_converted_is_left_and_named():
    source = b"print 1\ntry: pass\nexcept OSError, e: raise OSError, 'x'\n"
    assert convert_print_statements(source) == source
    assert [finding.id for finding in syntax_warnings({"io.py": source, "mean.npy": b"\0"})] == [
        "binding-unloadable"
    ]


@pytest.mark.parametrize(
    ("call", "redirected"),
    [
        ('CDLL("./libdarknet.so", RTLD_GLOBAL)', True),
        ('ct.CDLL(os.path.join(\n    os.environ.get("DARKNET_PATH", "./"),\n    "libyolo.so"))', True),
        ("cdll.LoadLibrary(path)", True),
        ('CDLL(find_library("darknet"))', True),
        ('CDLL("darknet.dll")', False),
        ('CDLL("libgomp.so.1")', False),
        ('CDLL(find_library("c"))', False),
    ],
)
def test_only_the_forks_own_library_is_redirected(call, redirected):
    source = redirect_library_loads(f"lib = {call}\n".encode(), "libyolo.so", LIBRARY_ALIASES)
    compile(source, "binding", "exec")
    assert (b"__file__" in source) == redirected


def extension(*needed):
    return Binary(Path("_caffe.so"), "ELF", "aarch64", needed, {}, frozenset(), {})


@pytest.mark.parametrize(
    ("needed", "tag", "python"),
    [
        ("libboost_python312.so.1.83.0", "cp312-cp312-linux_aarch64", "==3.12.*"),
        ("libpython3.10.so.1.0", "cp310-cp310-linux_aarch64", "==3.10.*"),
        ("libboost_python3-py36.so.1.65.1", "cp36-cp36m-linux_aarch64", "==3.6.*"),
    ],
)
def test_an_extension_is_tagged_for_the_python_that_it_links(needed, tag, python):
    found = find_compatibility("aarch64", [extension("libcaffe.so.1.0.0", needed)])
    assert (found.tag, found.requires_python) == (tag, python)


def test_python_2_is_refused():
    with pytest.raises(BuildcfgError, match=r"Python 2\.7"):
        find_compatibility("x86_64", [extension("libpython2.7.so.1.0")])
