"""The real nvcc on this system's C headers, with what glibc 2.41 and 2.42 added to them."""

import logging
from dataclasses import replace

import pytest
from support.machines import THIS_MACHINE, put


def with_newer_glibc(folder, minor, function):
    put(
        folder / "features.h",
        f"#include_next <features.h>\n#undef __GLIBC_MINOR__\n#define __GLIBC_MINOR__ {minor}\n"
        "#define __GLIBC_USE_ISOC23 1\n",
    )
    declaration = f"__MATHCALL ({function},, (_Mdouble_ __x));"
    put(folder / "bits/mathcalls.h", f"#include_next <bits/mathcalls.h>\n{declaration}\n")
    return replace(THIS_MACHINE, environment={**THIS_MACHINE.environment, "CPLUS_INCLUDE_PATH": str(folder)})


@pytest.mark.parametrize(
    ("on", "minor", "function", "clashes"),
    [("cuda12", 41, "cospi", True), ("cuda13", 41, "cospi", False), ("cuda13", 42, "rsqrt", True)],
)
def test_the_trial_is_made_once(
    toolchains, buildcfg, tmp_path, monkeypatch, caplog, on, minor, function, clashes
):
    monkeypatch.setenv("BUILDCFG_CACHE", str(tmp_path / "cache"))
    host = with_newer_glibc(tmp_path / "include", minor, function)
    for is_cached in (False, True):
        caplog.clear()
        with caplog.at_level(logging.DEBUG, "buildcfg"):
            result = buildcfg("doctor", "--prefix", toolchains / on, host=host)
        assert any(function in finding["message"] for finding in result.findings) == clashes
        (trial,) = (line for line in caplog.messages if "-c empty.cu" in line)
        assert trial.startswith("cached") == is_cached


def test_a_compiler_with_its_own_system_root_is_not_affected(toolchains, buildcfg):
    found = buildcfg("doctor", "--prefix", toolchains / "newest", host=THIS_MACHINE).data["toolchain"]
    (features,) = toolchains.glob("newest/*-conda-linux-gnu/sysroot/usr/include/features.h")
    minor = found["cxx"]["glibc"].removeprefix("2.")
    assert ["#define", "__GLIBC_MINOR__", minor] in map(str.split, features.read_text().splitlines())
