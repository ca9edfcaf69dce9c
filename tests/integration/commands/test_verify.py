"""`verify`, alone and at the end of `build`."""

import os
import sys

import pytest
from support.fuzzing import readable_damaged_libraries
from support.machines import THIS_MACHINE, put
from support.paths import SAMPLES
from support.trees import SampleTree, one_file_tree

from buildcfg.toolchain.host import Host


@pytest.fixture
def classifier(tmp_path):
    one_file_tree(tmp_path / "tree", "classifier.c", (SAMPLES / "classifier.c").read_bytes())
    return SampleTree(tmp_path / "tree")


@pytest.mark.parametrize(
    ("old", "new", "ids"),
    [
        ("", "", []),
        (
            '"%s: %f\\n", names[out], scores[out] / total',
            '"%5.2f%%: %s\\n", 100 * scores[out] / total, names[out]',
            [],
        ),
        ("pixel[in]", "pixel[2 - in]", ["wrong-result"]),
        ("/ 255", "/ 256", ["wrong-result"]),
        ('file = fopen(argv[6], "rb")', "__builtin_trap()", ["wrong-result"]),
        ('"predict"', '"guess"', ["not-verified"]),
    ],
    ids=["right", "percentages", "channel-order", "scale", "crash", "no-such-command"],
)
def test_build_ends_with_a_tiny_network(classifier, buildcfg, old, new, ids):
    classifier.edit("src/classifier.c", old, new)
    buildcfg("init", classifier)
    result = buildcfg("build", classifier, host=THIS_MACHINE)
    assert (result.ids, result.status) == (ids or ["not-verified"], int(ids == ["wrong-result"]))
    if not ids:
        assert result.findings[0]["message"].startswith("Layers and gradients were not checked")
        assert result.data["network"]["actual"]["red"] == pytest.approx(0.696122, abs=1e-4)


def test_features_come_from_the_binary(machine, darknet, buildcfg):
    for value in ("0", "1"):
        buildcfg("init", darknet, f"AVX={value}", f"OPENMP={value}")
        darknet.make()
        features = buildcfg("verify", darknet / "darknet", host=THIS_MACHINE).data["features"]
        assert features == dict.fromkeys(features, False) | {"avx": value == "1", "openmp": value == "1"}
    machine.cpu("sse4_2")
    assert "illegal-instruction" in buildcfg("verify", darknet / "darknet").ids


def test_build_fails_if_a_feature_does_not_reach_the_binary(darknet, buildcfg):
    buildcfg("init", darknet, "AVX=1")
    darknet.append("Makefile.config", "CFLAGS += -mno-avx\n")
    result = buildcfg("build", darknet, host=THIS_MACHINE)
    assert result.status == 1
    assert "AVX is on" in result.only("feature-missing")["message"]


def test_a_switch_turned_off_by_hand_since_init_is_not_missed(darknet, buildcfg):
    buildcfg("init", darknet, "OPENMP=1")
    darknet.edit("Makefile.config", "OPENMP := 1", "OPENMP := 0")
    result = buildcfg("build", darknet, host=THIS_MACHINE)
    assert (result.status, result.data["features"]["openmp"]) == (0, False)


def test_code_that_gives_avx_nothing_to_do_is_not_an_error(classifier, buildcfg):
    put(classifier / "src/classifier.c", "int main(void) { return 0; }\n")
    classifier.append("Makefile", "ifeq ($(AVX),1)\nCOMMON+=-mavx\nendif\n")
    buildcfg("init", classifier, "AVX=1")
    result = buildcfg("build", classifier, host=THIS_MACHINE)
    assert (result.status, result.data["features"]["avx"]) == (0, None)


def test_the_library_that_loads_and_its_missing_symbols_are_reported(tmp_path, buildcfg):
    tree = SampleTree(tmp_path)
    put(tree / "main.c", "int cudnnCreate(void);\nint main(void) { return cudnnCreate(); }\n")
    for folder, function in (("new", "cudnnCreate"), ("old", "cudnnOther")):
        put(tree / folder / "lib.c", f"int {function}(void) {{ return 0; }}\n")
        tree.run(
            "gcc", "-shared", f"{folder}/lib.c", "-Wl,-soname,libcudnn.so.8", "-o", f"{folder}/libcudnn.so.8"
        )
    tree.run("gcc", "main.c", "new/libcudnn.so.8", "-Wl,--enable-new-dtags,-rpath,$ORIGIN/new", "-o", "main")
    result = buildcfg("verify", tree / "main", host=THIS_MACHINE)
    assert (result.findings, result.data["libraries"]["libcudnn.so.8"]) == (
        [],
        str(tree / "new/libcudnn.so.8"),
    )
    assert (result.data["features"]["cudnn"], result.data["features"]["cudnn_half"]) == (True, None)
    shadowed = Host(environment={"LD_LIBRARY_PATH": str(tree / "old")})
    assert buildcfg("verify", tree / "main", host=shadowed).data["unresolved"] == ["cudnnCreate"]
    (tree / "new/libcudnn.so.8").unlink()
    assert buildcfg("verify", tree / "main", host=THIS_MACHINE).ids == ["library-not-found"]


@pytest.mark.parametrize("data", [b"", b"text", b"\x7fELF\x02\x01\x01" + b"\xff" * 90, b"MZ" + b"\0" * 90])
def test_a_file_that_is_no_binary_is_refused(tmp_path, buildcfg, data):
    (tmp_path / "file").write_bytes(data)
    assert buildcfg("verify", tmp_path / "file").status == 2


def test_a_tree_that_is_not_built_is_reported(darknet, buildcfg):
    assert buildcfg("verify", darknet).ids == ["not-built"]


@pytest.mark.parametrize(
    ("source", "severity"),
    [("import no_such_module", "warning"), ("raise ImportError('undefined symbol: f')", "error")],
)
def test_pycaffe_that_only_misses_a_module_is_a_warning(caffe, buildcfg, source, severity):
    put(caffe / "build/lib/empty.c", "int nothing;\n")
    caffe.run("gcc", "-shared", "build/lib/empty.c", "-o", "build/lib/libcaffe.so")
    put(caffe / ".buildcfg/python.path", sys.executable)
    module = put(caffe / "python/caffe/_caffe.so")
    put(caffe / "python/caffe/__init__.py", source)
    result = buildcfg("verify", caffe, host=THIS_MACHINE)
    assert result.only("binding-failed")["severity"] == severity
    os.utime(module, (0, 0))  # As one that came with the clone.
    assert buildcfg("verify", caffe, host=THIS_MACHINE).only("binding-failed")["severity"] == "warning"
    assert list(result.data["binding"]) == ["name", "python", "ran", "problem"]


def test_features_are_also_read_from_the_forks_own_library(tmp_path, buildcfg):
    tree = SampleTree(tmp_path)
    put(tree / "main.c", "void work(void);\nint main(void) { work(); }\n")
    put(tree / "work.c", 'int puts(const char *);\nvoid work(void) {\n#pragma omp parallel\nputs("");\n}\n')
    for name, counts in {"yolo": True, "caffe": True, "other": False}.items():
        tree.run("gcc", "-shared", "-fPIC", "-fopenmp", "work.c", "-o", f"lib{name}.so")
        tree.run("gcc", "main.c", "-L.", f"-l{name}", "-Wl,-rpath,$ORIGIN", "-o", "main")
        assert buildcfg("verify", tree / "main", host=THIS_MACHINE).data["features"]["openmp"] == counts


def test_nan_guards_survive_ofast_unless_declined(classifier, buildcfg):
    classifier.edit("Makefile", "CC=gcc", "CC=gcc\nCOMMON=-Ofast")
    program = (
        "#include <math.h>\n#include <stdlib.h>\nint main(int n, char **v) { return !isnan(atof(v[1])); }\n"
    )
    put(classifier / "src/classifier.c", program)
    assert buildcfg("init", classifier).values["NAN_GUARDS"] == "1"
    for arguments, status in (([], 0), (["NAN_GUARDS=0"], 1)):
        classifier.make(*arguments)
        assert classifier.run("./darknet", "nan", check=False).returncode == status


def test_a_damaged_elf_file_is_read_or_refused(tmp_path, machine):
    assert readable_damaged_libraries("gcc", tmp_path, machine)


@pytest.mark.parametrize("has_program", [False, True])
def test_a_library_stands_in_only_where_no_program_is_made(darknet, buildcfg, has_program):
    if not has_program:
        darknet.edit("Makefile", "all: obj $(EXEC)", "all: obj")
        darknet.edit("Makefile", "$(EXEC): $(OBJDIR)darknet.o", "unused: $(OBJDIR)darknet.o")
    buildcfg("init", darknet, "GPU=0", "OPENCV=0", "LIBSO=1", host=THIS_MACHINE)
    darknet.make("obj")
    darknet.make("libdarknet.so")
    result = buildcfg("verify", darknet, host=THIS_MACHINE)
    assert result.ids == (["not-built"] if has_program else ["not-verified"])


def test_a_program_that_replaces_its_arguments_is_not_called_wrong(classifier, buildcfg):
    source = classifier / "src/classifier.c"
    start, main, rest = source.read_text().partition("int main(")
    own = '{\n    char *own[] = {"darknet", "train", 0};\n    argc = 2;\n    argv = own;\n'
    source.write_text(start + main + rest.replace("{", own, 1))
    buildcfg("init", classifier, "GPU=0", "OPENCV=0", host=THIS_MACHINE)
    assert buildcfg("build", classifier, host=THIS_MACHINE).ids == ["not-verified"]
