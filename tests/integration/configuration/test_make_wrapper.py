"""Plain make, after init, with the real compiler."""

import re
from pathlib import Path

import pytest
from support.machines import put, script

BASE = ("AVX=0", "OPENMP=0")


def compiled(result):
    return sorted(re.findall(r"-c \S+ -o \S*?(\w+)\.o", result.stdout))


@pytest.fixture
def built(darknet, buildcfg):
    assert buildcfg("init", darknet, *BASE).status == 0
    assert darknet.features() == set()
    return darknet


def test_the_binary_computes_and_nothing_rebuilds(built, buildcfg):
    assert "red 0.6961, green 0.2097, blue 0.0942" in built.run("./darknet").stdout
    buildcfg("init", built)
    built.make("-q")


def test_a_changed_setting_rebuilds(built, buildcfg):
    buildcfg("init", built, "TRACE=1")
    assert built.features() == {"TRACE"}
    assert built.features("TRACE=0") == set()
    assert built.features() == {"TRACE"}


def test_a_dry_run_does_not_disturb_the_record_of_flags(built):
    assert compiled(built.make("-n", "TRACE=1"))
    built.make("-q")


def test_an_edit_to_the_makefile_is_obeyed_and_remembered(built, buildcfg):
    built.edit("Makefile", "TRACE=0 ", "TRACE=1")
    assert built.features() == {"TRACE"}
    assert built.features("TRACE=0") == set()
    assert buildcfg("init", built).values["TRACE"] == "1"
    built.edit("Makefile", "TRACE=1", "TRACE=0")
    assert built.features() == set()


def test_an_edit_back_to_zero_is_not_undone_by_detection(darknet, buildcfg):
    darknet.edit("Makefile", "AVX=0", "AVX=1")
    buildcfg("init", darknet)
    darknet.edit("Makefile", "AVX=1", "AVX=0")
    assert [buildcfg("init", darknet).values["AVX"] for _ in range(2)] == ["0", "0"]
    assert buildcfg("init", darknet, "AVX=auto").values["AVX"] == "1"


def test_edits_to_the_config_are_obeyed_and_kept(built, buildcfg):
    built.edit("Makefile.config", "LIBSO := 0", "LIBSO := 1")
    built.append("Makefile.config", "# mine\nCOMMON += -DTRACE\n")
    for _ in range(2):
        assert built.features() == {"TRACE"}
        assert (built / "libdarknet.so").exists()
        assert buildcfg("init", built).values["LIBSO"] == "1"
    assert (built / "Makefile.config").read_text().endswith("keeps them.\n# mine\nCOMMON += -DTRACE\n")


@pytest.mark.parametrize(
    ("argument", "says"),
    [
        ("CUNSN=1", "CUNSN: not a switch"),
        ("TRACE=yes", "must be 0 or 1"),
        ("GPU=1", "no CUDA toolkit"),
        ("CUDNN_HALF=1", "no CUDA toolkit"),
    ],
)
def test_make_refuses_what_it_would_ignore(darknet, buildcfg, argument, says):
    buildcfg("init", darknet)
    result = darknet.make(argument, check=False)
    assert result.returncode != 0
    assert says in result.stdout


@pytest.mark.parametrize(
    ("line", "says"), [("CUNSN = 1", "CUNSN: not a switch"), ("LIBSO=1", "another line wins")]
)
def test_a_line_added_to_the_makefile_later_is_not_ignored(darknet, buildcfg, line, says):
    buildcfg("init", darknet)
    darknet.edit("Makefile", "CUDNN=0", f"{line}\nCUDNN=0")
    assert says in darknet.make(check=False).stdout


def test_an_environments_old_libstdcxx_is_not_loaded(machine, darknet, buildcfg):
    prefix = machine.opencv("envs/old")
    (prefix / "lib/libstdc++.so.6").symlink_to(put(prefix / "lib/libstdc++.so.6.0.1"))
    buildcfg("init", darknet, "--prefix", prefix)
    first, second = re.findall(r"-rpath,(/\S+)", darknet.make("-n").stdout)[:2]
    assert (Path(first) / "libstdc++.so.6").stat().st_size > 0
    assert second == str(prefix / "lib")


def test_a_misspelling_in_the_config_stops_make(darknet, buildcfg):
    buildcfg("init", darknet)
    darknet.append("Makefile.config", "TARCE := 1\n")
    assert "TARCE: not a switch" in darknet.make(check=False).stdout


def test_make_warns_of_the_environment(darknet, buildcfg):
    buildcfg("init", darknet)
    assert "TRACE in the environment is ignored" in darknet.make("-n", TRACE="1").stdout


def test_gpu_commands_use_only_the_chosen_toolkit_and_targets(machine, darknet, buildcfg):
    root = machine.cudnn(machine.cuda("envs/a", "13.0.88", layout="pip"), "9.13.0")
    buildcfg("init", darknet, "CUDNN_HALF=1", "--arch", "86", "--prefix", root)
    commands = darknet.make("-n").stdout
    assert "/usr/local/cuda" not in commands
    assert set(re.findall(r"compute_\d+", commands)) == {"compute_86"}
    assert set(re.findall(r"-rpath,(/\S+)", commands)) == {str(root / "lib")}
    assert not re.search("-DGPU|-DCUDNN", darknet.make("-n", "GPU=0").stdout)
    assert "one toolkit" in darknet.make("-n", "NVCC=/elsewhere/nvcc", check=False).stdout
    darknet.edit("Makefile", "VPATH=", "ARCH= -arch=sm_90\nVPATH=")
    assert re.findall(r"(?:sm|compute)_\d+", darknet.make("-n").stdout)[-1] == "sm_90"


def test_the_chosen_compiler_replaces_the_makefiles_and_keeps_its_flags(machine, darknet, buildcfg):
    darknet.edit("Makefile", "CC=gcc", "CC=gcc-4.9 -std=gnu99")
    buildcfg("init", darknet, *BASE)
    assert re.search(f"{machine.bin}/gcc .*-std=gnu99", darknet.make("-n").stdout)
    assert "\ncc " in darknet.make("-n", "CC=cc").stdout
    awkward = script(machine.root / "it's #1 $HOME/gcc", f'exec {machine.bin}/gcc -DTRACE "$@"')
    machine.environment["CC"] = f'"{awkward}"'
    buildcfg("init", darknet)
    assert darknet.features() == {"TRACE"}
    darknet.make("-q")


def test_a_tree_still_builds_after_moving_to_an_awkward_path(darknet, buildcfg):
    buildcfg("init", darknet, *BASE, "TRACE=1")
    darknet.root = darknet.root.rename(darknet.root.with_name("my tree #2 \u00e9"))
    assert darknet.features() == {"TRACE"}


def test_a_missing_makefile_is_generated(darknet, buildcfg):
    (darknet / "Makefile").unlink()
    put(darknet / "src/unused.c", "void never_called(void) { this does not compile; }\n")
    assert buildcfg("init", darknet, *BASE, "LIBSO=1").ids == ["makefile-generated"]
    assert darknet.features() == set()
    assert (darknet / "libdarknet.so").exists()
    assert "src/scale_kernels.o" in (darknet / "Makefile").read_text()
    assert buildcfg("init", darknet).data["changes"] == []


def test_a_generated_makefile_has_the_file_that_only_holds_a_variable(darknet, buildcfg):
    (darknet / "Makefile").unlink()
    darknet.append("src/darknet.h", "extern int device_index;\nextern float *unused_table[2];\n")
    darknet.append("src/softmax_layer.c", "int on_device(void) { return device_index >= 0; }\n")
    put(darknet / "src/device.c", "int other = 2, device_index = -1;\n")
    put(
        darknet / "src/board.c", "struct board { int device_index; };\nfloat *unused_table[2] = no compile;\n"
    )
    buildcfg("init", darknet, *BASE)
    assert darknet.features() == set()


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        (" softmax_layer.o", "", "leaves out src/softmax_layer.c"),
        ("image.o", "image.o gone.o", "lists gone.o"),
    ],
)
def test_a_makefile_from_another_revision_is_set_aside(darknet, buildcfg, old, new, says):
    darknet.edit("Makefile", old, new)
    stale = (darknet / "Makefile").read_bytes()
    assert says in buildcfg("init", darknet, *BASE).only("makefile-mismatch")["message"]
    assert darknet.features() == set()
    assert (darknet / "Makefile").read_bytes() == stale


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        (
            "src/softmax_layer.c",
            "float halve(int n) { return static_cast<float>(n) / 2; }\n",
            "softmax_layer.c",
        ),
        ("src/darknet.h", "#include <vector>\n", "darknet.h"),
    ],
)
@pytest.mark.parametrize("has_makefile", [True, False])
def test_c_files_that_are_cxx_are_compiled_as_that(darknet, buildcfg, name, text, place, has_makefile):
    darknet.append(name, text)
    if not has_makefile:
        (darknet / "Makefile").unlink()
    buildcfg("init", darknet, *BASE)
    assert darknet.features() == set()
    assert "red 0.6961, green 0.2097, blue 0.0942" in darknet.run("./darknet").stdout
    assert re.search(rf"# src/{place}:\d+ is C\+\+", (darknet / "Makefile.config").read_text())


def test_cxx_that_a_c_compiler_never_sees_leaves_the_files_c(darknet, buildcfg):
    darknet.append("src/darknet.h", "#ifdef __cplusplus\n#include <vector>\n#endif\n// std::vector\n")
    darknet.append("src/softmax_layer.c", "int class, new; /* Only C takes these for names. */\n")
    put(darknet / "src/own.c", "#include <vector>\nint own(void) { return std::vector<int>(2).size(); }\n")
    darknet.append("Makefile", "\nall: own.o\nown.o: src/own.c\n\t$(CXX) -c $< -o $@\n")
    buildcfg("init", darknet, *BASE)
    assert darknet.features() == set()
    assert (darknet / "own.o").exists()


@pytest.mark.parametrize(("default", "args", "traced"), [(1, ["BOARD=0"], False), (0, ["BOARD=1"], True)])
def test_a_switch_that_another_turns_on_goes_with_it(darknet, buildcfg, default, args, traced):
    board = f"DEBUG=0\nBOARD={default}\nifeq ($(BOARD),1)\nTRACE=1\nBOARD_FLAGS=-DBOARD\nendif\n"
    darknet.edit("Makefile", "DEBUG=0\n", board)
    darknet.append("Makefile", "\nCFLAGS+=$(BOARD_FLAGS)\n")
    darknet.commit()
    assert buildcfg("init", darknet, *BASE, *args).values["TRACE"] == str(int(traced))
    assert ("TRACE" in darknet.features()) == traced


@pytest.mark.parametrize("text", ["", "GPU=0\nifeq ($(GPU),1)\nCFLAGS+=-DGPU\nendif\n"])
def test_a_makefile_that_was_cut_short_is_set_aside(darknet, buildcfg, text):
    put(darknet / "Makefile", text)
    assert "has no rules" in buildcfg("init", darknet, *BASE).only("makefile-mismatch")["message"]
    assert darknet.features() == set()
    assert (darknet / "Makefile").read_text() == text


@pytest.mark.parametrize("on_windows", [False, True])
def test_unlisted_ports_of_posix_functions_are_no_mismatch(darknet, buildcfg, monkeypatch, on_windows):
    if on_windows:
        monkeypatch.setattr("buildcfg.parsers.c.linkage._process", lambda: None)
    put(darknet / "src/port.c", "#include <windows.h>\nint gettimeofday(void *a, void *b) { return 0; }\n")
    darknet.append("src/darknet.c", "void tick(void) { gettimeofday(0, 0); }\n")
    assert buildcfg("check", darknet).findings == []


def test_build_reports_steps_and_failures(darknet, buildcfg):
    assert buildcfg("build", darknet).ids == ["not-configured"]
    buildcfg("init", darknet, *BASE)
    assert buildcfg("build", darknet, "--target", "obj/image.o").status == 0
    assert not (darknet / "darknet").exists()
    assert buildcfg("build", darknet, "-j", "2").data["steps"] == 4
    assert buildcfg("build", darknet).data["steps"] == 0
    darknet.append("src/softmax_layer.c", "int broken = nowhere;\n")
    result = buildcfg("build", darknet)
    assert result.status == 1
    assert result.only("build-failed")["evidence"] in (darknet / ".buildcfg/build.log").read_text()
    assert "nowhere" in result.only("build-failed")["evidence"]


def test_a_cross_compiler_is_kept_and_this_cpu_has_no_say(machine, darknet, buildcfg):
    for name in ("gcc", "g++"):
        script(
            machine.bin / f"aarch64-linux-gnu-{name}",
            "printf '#define __GNUC__ 12\\n#define __aarch64__ 1\\n'",
        )
    darknet.edit("Makefile", "CC=gcc\nCPP=g++", "CC=$(CROSS_COMPILE)gcc\nCPP=$(CROSS_COMPILE)g++")
    assert buildcfg("init", darknet, "CROSS_COMPILE=aarch64-linux-gnu-").values["AVX"] == "0"
    starts = {line.split()[0] for line in darknet.make("-n").stdout.splitlines() if " -c " in line}
    assert starts == {f"{machine.bin}/aarch64-linux-gnu-{name}" for name in ("gcc", "g++")}


def test_a_pinned_nvcc_and_host_compiler_are_replaced(machine, darknet, buildcfg):
    root = machine.cuda()
    pinned = "HOST=g++-4.9\nNVCC=/usr/local/cuda-$(VERSION)/bin/nvcc -ccbin $(HOST)"
    darknet.edit("Makefile", "NVCC=nvcc", f"VERSION=8.0\n{pinned}")
    buildcfg("init", darknet, "GPU=1")
    (command,) = (line for line in darknet.make("-n").stdout.splitlines() if ".cu " in line)
    assert command.startswith(f"{root}/bin/nvcc -ccbin {machine.bin}/g++ -I")


def test_a_variable_defined_in_a_header_still_links(darknet, buildcfg):
    darknet.edit("src/darknet.h", "enum {", "#ifndef __cplusplus\nchar **labels;\n#endif\nenum {")
    buildcfg("init", darknet, *BASE)
    assert darknet.features() == set()


def test_values_that_are_harmless_to_the_makefile_are_harmless_after_init(darknet, buildcfg):
    darknet.edit("Makefile", "TRACE=0 ", "TRACE=3")
    darknet.edit("Makefile", "ifeq ($(TRACE), 1)", "ifdef TRACE")
    assert buildcfg("init", darknet, "AVX=no", "OPENMP=").status == 0
    assert darknet.features() == {"TRACE"}
