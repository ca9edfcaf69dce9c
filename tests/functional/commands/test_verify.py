"""`verify` on real GPU and Windows binaries."""

from support.fuzzing import readable_damaged_libraries
from support.machines import put


def test_embedded_gpu_code_is_checked_against_the_installed_gpus(real, darknet, buildcfg, machine):
    real("init", darknet, "GPU=1", "OPENCV=0", on="cuda13")
    darknet.make("ARCH=-gencode arch=compute_80,code=sm_80")
    for card, fits in {"Tesla T4, 7.5": False, "A10, 8.6": True, "H100, 9.0": False}.items():
        machine.gpus(card)
        assert ("no-kernel-image" not in buildcfg("verify", darknet / "darknet").ids) == fits


def test_a_windows_programs_dlls_and_missing_symbols_are_reported(toolchains, darknet, buildcfg):
    def mingw(*args):
        darknet.run("x86_64-w64-mingw32-gcc", *args)

    put(darknet / "cudnn.c", "int cudnnCreate(void) { return 0; }\nint EXTRA(void) { return 0; }\n")
    put(
        darknet / "main.c",
        "int cudnnCreate(), cudnnNew();\nint main() { return cudnnCreate() + cudnnNew(); }\n",
    )
    mingw("-shared", "cudnn.c", "-DEXTRA=cudnnNew", "-o", "cudnn64_7.dll")
    mingw("main.c", "cudnn64_7.dll", "-o", "darknet.exe")
    result = buildcfg("verify", darknet / "darknet.exe")
    assert (result.status, result.data["format"], result.data["features"]["cudnn"]) == (0, "PE", True)
    assert result.data["libraries"] == {"cudnn64_7.dll": str(darknet / "cudnn64_7.dll")}
    mingw("-shared", "cudnn.c", "-DEXTRA=cudnnOld", "-o", "cudnn64_7.dll")
    assert buildcfg("verify", darknet / "darknet.exe").data["unresolved"] == ["cudnnNew"]


def test_a_damaged_pe_file_is_read_or_refused(tmp_path, machine):
    assert readable_damaged_libraries("x86_64-w64-mingw32-gcc", tmp_path, machine)
