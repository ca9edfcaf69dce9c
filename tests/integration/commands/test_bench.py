"""`bench`: on the sample network for darknet, and on a scripted `caffe` tool. No time is asserted."""

import json
from dataclasses import replace

import pytest
from support.convnet import SMALL_CFG
from support.machines import put
from support.trees import snapshot

from buildcfg.cli.main import main
from buildcfg.commands.bench.run import BenchRequest, run_bench


@pytest.fixture
def configured(convnet, buildcfg):
    (convnet / "small.cfg").write_text(SMALL_CFG)
    assert buildcfg("init", convnet, "SPEEDUPS=0", "OPENMP=0").status == 0
    return convnet


def test_a_saved_run_is_shown_beside_a_new_one(configured, buildcfg, machine, capsys, tmp_path):
    configured.make()
    before = snapshot(configured.root, private=True)
    first = buildcfg("bench", configured, "--model", "small.cfg", "--train", "--rounds", "2")
    assert snapshot(configured.root, private=True) == before
    (timing,) = first.data["timings"]
    assert len(timing["rounds"]) == 2
    assert 0 < min(timing["rounds"]) <= first.data["seconds"] <= max(timing["rounds"])
    assert first.data["work"]["input_shape"] == [4, 3, 12, 16]

    first.data["features"]["cudnn_half"] = True
    (tmp_path / "half.json").write_text(json.dumps(first.data), encoding="utf-16")
    first.data["work"]["digest"] = "0"
    (tmp_path / "other.json").write_text(json.dumps(first.data))
    saved = [f"--compare={tmp_path / name}" for name in ("half.json", "other.json")]
    assert main(["bench", str(configured), "--model=small.cfg", "--train", *saved], machine.host) == 0
    text = capsys.readouterr().out
    rows = [line.split() for line in text.splitlines() if " ms " in line]
    assert [row[0] for row in rows] == ["this", "half.json", "other.json"]
    assert "\u2588" * 24 in text or "#" * 24 in text
    assert "half.json differs in cudnn_half (on there, off here)" in text
    assert "other.json timed other work" in text


def test_a_model_that_the_fork_refuses_is_reported_in_its_words(configured, buildcfg):
    (configured / "small.cfg").write_text(f"{SMALL_CFG}[mystery]\n")
    result = buildcfg("bench", configured, "--model", "small.cfg")
    assert "Unknown layer [mystery]" in result.only("bench-failed")["message"]


@pytest.mark.parametrize(
    ("option", "text"),
    [
        ("--model", None),
        ("--model", ""),
        ("--model", "[net]\nwidth=3\n"),
        ("--model", 'layer { name: "a" }'),
        ("--compare", SMALL_CFG),
        ("--compare", "[]"),
        ("--compare", '{"timings": [{"seconds": 0, "rounds": [0], "peak_memory": null}]}'),
    ],
)
def test_an_unusable_model_or_saved_run_is_refused(configured, buildcfg, tmp_path, option, text):
    if text is not None:
        (tmp_path / "given").write_text(text)
    result = buildcfg("bench", configured, option, tmp_path / "given")
    assert (result.status, result.ids) == (2, ["unreadable-input"])


def test_a_fork_without_the_usual_functions_cannot_be_timed(darknet, buildcfg):
    assert buildcfg("bench", darknet).ids == ["not-configured"]
    buildcfg("init", darknet)
    assert "parse_network_cfg" in buildcfg("bench", darknet).only("cannot-bench")["message"]


@pytest.fixture
def timed_caffe(machine, caffe, buildcfg):
    """Its tool logs as glog does, and its library is any shared object."""
    machine.libraries("openblas", "protobuf", "hdf5")
    buildcfg("init", caffe)
    put(caffe / "build/lib/empty.c", "int nothing;\n")
    caffe.run("gcc", "-shared", "build/lib/empty.c", "-o", "build/lib/libcaffe.so")
    put(
        caffe / "build/tools/caffe",
        '#!/bin/sh\nexec > "$GLOG_log_dir/caffe.INFO"\n'
        'grep -q Mystery "${2#--model=}" && echo "F0101 x.cpp:1] Unknown layer type: Mystery" && exit 1\n'
        'echo "I0101 caffe.cpp:1] Average Forward pass: 12.5 ms."\n'
        'echo "I0101 caffe.cpp:2] Average Forward-Backward: 40 ms."\n',
    )
    (caffe / "build/tools/caffe").chmod(0o755)
    return caffe


def test_run_bench_reports_each_round_to_its_callback(timed_caffe, machine, capsys):
    progress = []
    result = run_bench(BenchRequest(timed_caffe.root, rounds=2), machine.host, progress.append)
    assert progress == ["Round 1 of 2", "Round 2 of 2"]
    assert [(timing.name, timing.rounds) for timing in result.timings] == [("this build", [0.0125, 0.0125])]
    assert capsys.readouterr() == ("", "")


def test_caffe_is_timed_by_its_own_tool(timed_caffe, buildcfg):
    assert buildcfg("bench", timed_caffe).data["seconds"] == 0.0125
    assert buildcfg("bench", timed_caffe, "--train").data["seconds"] == 0.04
    put(timed_caffe / "odd.prototxt", 'layer { type: "Mystery" }\n')
    failure = buildcfg("bench", timed_caffe, "--model", "odd.prototxt").only("bench-failed")
    assert "Unknown layer type: Mystery" in failure["message"]


@pytest.fixture
def sped_up_caffe(timed_caffe):
    """Its stock code takes 500 ms for both directions, and its kernels 40. It records how it was run."""
    put(timed_caffe / "build/lib/empty.c", 'const char *variable = "BUILDCFG_KERNELS";\n')
    timed_caffe.run("gcc", "-shared", "build/lib/empty.c", "-o", "build/lib/libcaffe.so")
    timed_caffe.edit(
        "build/tools/caffe",
        "grep",
        '[ "$1" = time ] && echo "${BUILDCFG_KERNELS-unset} $3" >> runs\n'
        '[ "$BUILDCFG_KERNELS" = none ] &&\n'
        'echo "Average Forward pass: 200 ms. Average Forward-Backward: 500 ms."\n'
        "grep",
    )
    return timed_caffe


@pytest.mark.parametrize(("users", "used"), [(None, "unset"), ("none", "unset"), ("avx2", "avx2")])
def test_caffes_stock_code_is_a_baseline(sped_up_caffe, machine, buildcfg, users, used):
    variables = {"BUILDCFG_KERNELS": users} if users else {}
    host = replace(machine.host, environment={**machine.host.environment, **variables})
    result = buildcfg("bench", sped_up_caffe, "--baselines", "--rounds=2", host=host)
    timings = [(timing["name"], timing["seconds"]) for timing in result.data["timings"]]
    assert timings == [("this build", 0.0125), ("SPEEDUPS=0", 0.2)]
    assert ("variable-ignored" in result.ids) == (users == "none")
    # A first run finds how many passes fill a second. For a slow case, it is also the first round.
    fast, slow = f"{used} --iterations=25", "none --iterations=3"
    runs = (sped_up_caffe / "runs").read_text().splitlines()
    assert runs == [f"{used} --iterations=3", fast, slow, fast, slow]


def test_a_caffe_without_speedups_has_no_stock_baseline(timed_caffe, buildcfg):
    result = buildcfg("bench", timed_caffe, "--baselines", "--rounds=1")
    assert [timing["name"] for timing in result.data["timings"]] == ["this build"]
    assert any(each["id"] == "no-baseline" and "no speed-ups" in each["message"] for each in result.findings)
