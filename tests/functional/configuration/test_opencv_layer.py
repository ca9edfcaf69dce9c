"""Runs one program on OpenCV 3.4's own C API and on the layer that replaces it, and compares the results."""

import re
import struct
import subprocess
import zlib

import pytest
from support.machines import THIS_MACHINE
from support.patch_samples import PATCHES
from support.paths import SAMPLES
from support.trees import SampleTree

from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search

LAYER = PATCHES / "opencv-c-api"
CALLS = SAMPLES / "opencv/calls.c"
MODULES = ("core", "imgproc", "imgcodecs", "videoio", "highgui")

# 3.4.9's own cvSaveImage aborts, and its C video functions open nothing. These follow from the inputs.
VIDEO = {
    "video frames": " 0 1 2 3 4 -1 1",
    "video header": " 64 192 0",
    "video properties": f" 64 48 25 {int.from_bytes(b'MJPG', 'little'):.9g} 5",
    "video seek": " 1 3",
    "video grab": " 1 1",
    "video write": " 1 2 2 -1",
}
# Where the later library itself rounds or draws otherwise, so that only the pixels' values may differ.
SINCE_4 = {"load colour.bmp 0", "load colour.bmp 2", "shrink 2", "enlarge 2", "line 16", "box 16"}
SINCE_5 = {"circle 4", "circle 8", "text bottom-up", "text size", *(f"text {face}" for face in range(6))}
INEXACT = {"opencv3": set(), "system": SINCE_4, "newest": SINCE_4 | SINCE_5}


def run(toolchains, setup, folder, *sources):
    """Builds and runs a program. Returns its lines, by the text before the colon."""
    toolchain = detect(THIS_MACHINE, Search(() if setup == "system" else (toolchains / setup,)))
    flags = [f"-I{each}" for each in (LAYER, *toolchain.opencv.include_dirs)]
    flags += [f"-l{'opencv_' + module}" for module in MODULES]
    if setup != "system":
        flags += [f"-L{toolchains / setup}/lib", f"-Wl,-rpath,{toolchains / setup}/lib"]
    SampleTree(folder).run(*toolchain.cxx.command, "-w", "-DOPENCV", *sources, *flags, "-o", "program")
    printed = subprocess.run(["./program"], cwd=folder, capture_output=True, text=True, check=True).stdout
    return dict(line.split(":", 1) for line in printed.splitlines())


def exif(orientation):
    return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)


@pytest.fixture(scope="module")
def inputs(toolchains, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    run(toolchains, "opencv3", folder, SAMPLES / "opencv/inputs.cpp")
    photo, picture = (folder / "photo.jpg").read_bytes(), (folder / "colour.png").read_bytes()
    for orientation in (3, 6):
        data = b"Exif\0\0" + exif(orientation)
        segment = b"\xff\xe1" + struct.pack(">H", len(data) + 2) + data
        (folder / f"turned{orientation}.jpg").write_bytes(photo[:2] + segment + photo[2:])
    data = b"eXIf" + exif(6)
    chunk = struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))
    (folder / "turned.png").write_bytes(picture[:33] + chunk + picture[33:])
    (folder / "empty.png").touch()
    return folder


@pytest.fixture(scope="module")
def original(toolchains, inputs):
    results = run(toolchains, "opencv3", inputs, "-xc++", CALLS)
    saved = {
        "save": " 1" + results["copy"],
        "save quality": " 1",
        "save bottom-up": first_picture(results["flip 0"]),
        "save region": first_picture(results["region"]),
        "save nowhere": " 0",
    }
    return results | saved | VIDEO


def first_picture(result):
    return re.match(r".*?pixels \w+", result)[0]


@pytest.mark.parametrize("language", ["c", "c++"])
@pytest.mark.parametrize("setup", ["opencv3", "system", "newest"])
def test_the_layer_does_what_opencv_3_did(toolchains, inputs, original, setup, language):
    symbols = ["-xc++", LAYER / "opencv_c_api.cpp"] if language == "c" else []
    ours = run(toolchains, setup, inputs, "-DWITH_LAYER", f"-x{language}", CALLS, *symbols)
    expected = {case: result for case, result in original.items() if language == "c++" or "c++" not in case}
    assert ours.keys() == expected.keys()
    for case in INEXACT[setup]:
        ours[case], expected[case] = (
            re.sub(r"pixels \w+|^( \d+)+$", "", each[case]) for each in (ours, expected)
        )
    assert ours == expected
