"""`deps --format dockerfile`. A functional test runs its steps."""

import json

import pytest
from support.dockerfile import buildcfg_steps
from support.machines import put

from buildcfg.cli.main import main


def init_arguments(result):
    return buildcfg_steps(result.data["dockerfile"])[0][1:]


def test_it_goes_to_stdout_alone(darknet, machine, capsys):
    assert main(["deps", str(darknet), "--format", "dockerfile"], machine.host) == 0
    output = capsys.readouterr()
    assert [step[0] for step in buildcfg_steps(output.out)] == ["init", "build", "stage"]
    assert output.out.count("\nFROM ") == 2
    assert "docker build --build-context buildcfg=" in output.err and "docker build --" not in output.out


def test_the_options_in_effect_are_spelt_out_and_this_machines_paths_are_not(
    darknet, buildcfg, machine, tmp_path
):
    preset = put(tmp_path / "mine.yaml", "switches: {OPENMP: 0}\n")
    buildcfg("init", darknet, "--local", f"CC={machine.bin}/gcc", "TRACE=1")
    result = buildcfg("deps", darknet, "--format", "dockerfile", "--preset", preset, "--arch", "RTX 5090")
    assert {"--install", "OPENMP=0", "TRACE=1", "CC=auto", "GPU=1", "--arch", "RTX 5090"} == set(
        init_arguments(result)
    )
    assert buildcfg("deps", darknet, "--format", "dockerfile", "--prefix", tmp_path).ids == ["usage"]


def test_it_is_for_this_machines_gpu_and_driver_unless_others_are_named(darknet, buildcfg, machine):
    machine.gpus("A100, 8.0")
    arguments = init_arguments(buildcfg("deps", darknet, "--format", "dockerfile"))
    assert arguments == ["--install", "--arch", "80", "--assume", "driver=550.54.14"]
    arguments = init_arguments(buildcfg("deps", darknet, "--format", "dockerfile", "--arch", "120"))
    assert arguments == ["--install", "--arch", "120", "GPU=1"]
    assert init_arguments(buildcfg("deps", darknet, "--format", "dockerfile", "GPU=0")) == [
        "--install",
        "GPU=0",
    ]
    assert buildcfg("deps", darknet, "--format", "dockerfile", "--preset", "jetson-nano").ids == [
        "cannot-package"
    ]


@pytest.mark.parametrize(("asked", "native"), [([], "0"), (["NATIVE_CPU=1"], "1")])
def test_the_image_is_tied_to_the_builders_cpu_only_on_request(convnet, buildcfg, asked, native):
    arguments = init_arguments(buildcfg("deps", convnet, "--format", "dockerfile", *asked))
    arguments.remove("--install")
    assert buildcfg("init", convnet, *arguments).values["NATIVE_CPU"] == native


def test_a_value_stays_text(darknet, buildcfg):
    darknet.append("Makefile", "show:\n\techo $(GREETING)\n")
    setting = "GREETING=hello \"; rm $HOME \\ 'é'"
    result = buildcfg("deps", darknet, "--format", "dockerfile", setting)
    assert json.dumps(setting) in result.data["dockerfile"]


def test_the_lock_is_kept_if_it_serves(darknet, buildcfg, channel):
    buildcfg("init", darknet, "--install")
    assert init_arguments(buildcfg("deps", darknet, "--format", "dockerfile")) == ["--install"]
    result = buildcfg("deps", darknet, "--format", "dockerfile", "--arch", "86")
    assert result.ids == ["lock-outdated"] and "--renew-lock" in init_arguments(result)
