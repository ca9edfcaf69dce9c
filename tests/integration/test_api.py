import subprocess
import sys
from pathlib import Path

import pytest

import buildcfg


@pytest.fixture(autouse=True)
def _described_machine(machine, monkeypatch):
    monkeypatch.setattr("buildcfg.api.Host", lambda: machine.host)


def test_detect_returns_the_toolchain_and_prints_nothing(machine, capsys):
    assert buildcfg.detect().cuda is None
    machine.cuda()
    found = buildcfg.detect()
    assert found.cuda.version == found.data["toolchain"]["cuda"]["version"]
    assert (found.cuda.root / "bin/nvcc").exists()
    assert capsys.readouterr() == ("", "")


def test_check_returns_findings_and_fixes_them(darknet):
    darknet.edit("Makefile", "AVX=0", "AVX=0\nCUNSN=0")
    result = buildcfg.check(darknet.root)
    assert [(f.id, f.file, f.line) for f in result.findings] == [("unknown-switch", "Makefile", 6)]
    assert buildcfg.check(darknet.root, fix=True).data["fixed"][0]["id"] == "unknown-switch"
    assert buildcfg.check(darknet.root).ok
    assert not buildcfg.check(darknet.root, {"CUDNN": True, "GPU": 0}).ok


def test_configure_returns_the_settings_and_writes_unless_it_is_a_dry_run(darknet, machine):
    machine.cuda()
    planned = buildcfg.configure(darknet.root, {"DEBUG": True}, arch=["RTX 3080", "75"], dry_run=True)
    assert (planned.settings["DEBUG"], planned.settings["GPU"], planned.archs) == ("1", "1", ("75", "86"))
    assert not (darknet / "Makefile.config").exists()
    assert "Makefile.config" in buildcfg.configure(darknet.root, preset="cpu-portable").changed
    assert (darknet / "Makefile.config").exists()


def test_an_assumed_machine_replaces_this_one(darknet):
    jetson = buildcfg.Machine(assume={"cuda": "10.2", "gpu": "Jetson Nano"})
    assert buildcfg.configure(darknet.root, {"GPU": 1}, machine=jetson, dry_run=True).archs == ("53",)
    assert buildcfg.check(darknet.root, {"GPU": 1}, arch="53", machine=jetson).ok
    assert not buildcfg.check(darknet.root, {"GPU": 1}).ok
    assert buildcfg.detect(jetson).cuda.version == "10.2"


def test_an_unmet_requirement_is_a_result_and_bad_input_is_raised(darknet):
    refused = buildcfg.configure(darknet.root, {"GPU": 1})
    assert (refused.ok, refused.changed) == (False, ())
    with pytest.raises(buildcfg.InputError) as raised:
        buildcfg.detect(buildcfg.Machine(prefixes=[darknet / "absent"]))
    assert raised.value.finding.id == "no-such-folder"


def test_a_path_is_never_taken_for_an_option(darknet, monkeypatch):
    monkeypatch.chdir(darknet.root.parent)
    darknet.root.rename("--fix")
    assert buildcfg.check(Path("--fix")).ok


def test_importing_the_package_loads_no_library():
    code = "import sys, buildcfg; print(*sys.modules); [getattr(buildcfg, n) for n in buildcfg.__all__]"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"buildcfg.api", "yaml", "argparse"} & set(loaded)
