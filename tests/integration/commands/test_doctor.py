import pytest
from support.machines import put, script


def chosen(result, component):
    return result.data["toolchain"][component]


def candidates(result, component):
    return [c for c in result.data["toolchain"]["candidates"] if c["component"] == component]


def test_a_bare_machine_is_described_not_crashed_on(machine, buildcfg):
    machine.environment["PATH"] = ""
    result = buildcfg("doctor")
    assert result.status == 0
    assert [chosen(result, part) for part in ("cuda", "cudnn", "opencv", "protobuf", "cc")] == [None] * 5
    assert result.ids == ["missing-tool"] * 3


@pytest.mark.parametrize(
    ("where", "layout", "variable", "value"),
    [
        ("usr/local/cuda-12.4", "nvidia", None, None),
        ("srv/toolkit", "nvidia", "CUDA_HOME", "srv/toolkit"),
        ("srv/toolkit", "nvidia", "CUDA_PATH", "srv/toolkit"),
        ("envs/a", "conda", "CONDA_PREFIX", "envs/a"),
        ("envs/a", "conda", "CUDA_HOME", "envs/a/targets/x86_64-linux"),
        ("venv/lib/python3.12/site-packages/nvidia/cu13", "pip", "VIRTUAL_ENV", "venv"),
    ],
)
def test_each_layout_is_found(machine, buildcfg, where, layout, variable, value):
    root = machine.cuda(where, layout=layout)
    if variable:
        machine.environment[variable] = str(machine.root / value)
    cuda = chosen(buildcfg("doctor"), "cuda")
    assert (cuda["root"], cuda["version"], cuda["problem"]) == (str(root), "12.4.131", None)


def test_toolkit_driver_and_nvcc_on_path_are_told_apart(machine, buildcfg):
    partial = machine.cuda("opt/partial", "13.0.88", without=["cublas"])
    script(machine.bin / "nvcc", f'exec {partial}/bin/nvcc "$@"')
    put(partial / "include/cuda.h")
    machine.cuda("usr/local/cuda-11.8", "11.8.89")
    machine.gpus("NVIDIA GeForce RTX 3080, 8.6", driver="535.54.03", cuda="12.2")
    result = buildcfg("doctor")
    assert chosen(result, "cuda")["version"] == "11.8.89"
    assert chosen(result, "nvcc_on_path")["version"] == "13.0.88"
    assert (chosen(result, "driver")["version"], chosen(result, "driver")["newest_cuda"]) == (
        "535.54.03",
        "12.2",
    )
    assert [(c["chosen"], c["reason"]) for c in candidates(result, "cuda")] == [
        (False, "it lacks cuBLAS"),
        (True, "the only usable one"),
    ]


def test_two_partial_toolkits_do_not_add_up_to_one(machine, buildcfg, darknet):
    machine.cuda("usr/local/cuda-12.4", without=["cublas"])
    machine.cuda("usr/local/cuda-12.3", "12.3.1", without=["curand"])
    assert "cuBLAS" in buildcfg("doctor").only("partial-toolkit")["message"]
    assert buildcfg("init", darknet, "GPU=1").ids == ["cannot-honour", "can-install"]


def test_headers_of_another_release_make_a_toolkit_unusable(machine, buildcfg):
    put(machine.cuda() / "include/cuda_runtime_api.h", "#define CUDART_VERSION 13000\n")
    assert "headers are 13.0" in chosen(buildcfg("doctor"), "cuda")["problem"]


@pytest.mark.parametrize(
    ("card", "ceiling", "reason"),
    [
        ("Tesla V100-SXM2-16GB, 7.0", "13.0", "cannot compile for"),
        ("Tesla T4, 7.5", "12.4", "runs CUDA up to 12.4"),
    ],
)
def test_a_toolkit_that_cannot_run_here_is_skipped(machine, buildcfg, card, ceiling, reason):
    machine.cuda("usr/local/cuda", "13.0.88")
    machine.cuda("usr/local/cuda-12.4")
    machine.gpus(card, cuda=ceiling)
    result = buildcfg("doctor")
    assert chosen(result, "cuda")["version"] == "12.4.131"
    assert reason in candidates(result, "cuda")[0]["reason"]


def test_an_exact_root_is_never_replaced(machine, buildcfg):
    machine.cudnn(machine.cuda())
    result = buildcfg("doctor", "--cuda-root", machine.bin, "--cudnn-root", machine.bin)
    assert (chosen(result, "cuda"), chosen(result, "cudnn")) == (None, None)
    assert result.ids == ["unusable-candidate"] * 2
    assert buildcfg("doctor", "--cuda-root", machine.root / "absent").status == 2


def test_cudnn_must_suit_the_toolkit(machine, buildcfg):
    machine.cuda(version="13.0.88")
    machine.environment["CONDA_PREFIX"] = str(machine.cudnn("envs/a", "9.13.0", conda_cuda=12))
    machine.cudnn("usr/local/cudnn", "7.6.5")
    machine.cudnn("usr", "9.14.0")
    result = buildcfg("doctor")
    assert chosen(result, "cudnn")["version"] == "9.14.0"
    assert [c["chosen"] for c in candidates(result, "cudnn")] == [False, False, True]


def test_cudnn_headers_need_a_library_of_their_own_version(machine, buildcfg):
    root = machine.cudnn("usr", "9.1.0")
    (root / "lib/libcudnn.so.9").rename(root / "lib/libcudnn.so.8")
    (root / "lib/libcudnn.so").symlink_to("libcudnn.so.8")
    assert "no libcudnn.so.9" in candidates(buildcfg("doctor"), "cudnn")[0]["reason"]


@pytest.mark.parametrize(
    ("body", "reason"),
    [("sleep 60", "gave no answer"), (r"printf '\377\376\0junk'", "printed no"), ("kill -SEGV $$", "failed")],
)
def test_broken_tools_become_lines_of_the_report(machine, buildcfg, body, reason):
    machine.timeout = 1.5
    machine.environment["CC"] = str(script(machine.bin / "cc", body))
    script(machine.cuda() / "bin/nvcc", body)
    script(machine.bin / "nvidia-smi", body)
    result = buildcfg("doctor")
    assert (result.status, chosen(result, "cuda"), chosen(result, "cc")) == (0, None, None)
    assert reason in candidates(result, "cuda")[0]["reason"]
    assert reason in result.only("broken-tool")["message"]


def test_gpus_are_known_by_name_where_nothing_reports_a_capability(machine, buildcfg):
    put(machine.root / "proc/device-tree/model", "NVIDIA Jetson Orin Nano Developer Kit\0")
    assert [gpu["arch"] for gpu in chosen(buildcfg("doctor"), "gpus")] == ["87"]
    machine.gpus("Tesla V100-PCIE-32GB", "GeForce GTX TITAN X", "TITAN X (Pascal)", "Prototype 9")
    result = buildcfg("doctor")
    assert [gpu["arch"] for gpu in chosen(result, "gpus")] == ["70", "52", "61", None]
    assert result.ids == ["driver-without-toolkit"]


def test_an_old_nvcc_gets_its_architectures_from_the_table(machine, buildcfg):
    machine.cuda(version="9.2.148", lists=False)
    archs = chosen(buildcfg("doctor"), "cuda")["archs"]
    assert (archs[0], archs[-1]) == ("30", "72")


def test_nvcc_gets_a_host_compiler_that_it_accepts(machine, buildcfg):
    machine.cuda(gcc=13)
    machine.compiler("g++", 15)
    assert "g++-13" in buildcfg("doctor").only("host-compiler")["fix"]
    older = machine.compiler("g++-12", 12)
    assert chosen(buildcfg("doctor"), "cuda")["host_compiler"]["command"] == [str(older)]


def test_opencv_is_the_cxx_library_and_a_prefix_comes_first(machine, buildcfg):
    put(machine.root / "usr/lib/python3/dist-packages/cv2/cv2.abi3.so")
    assert chosen(buildcfg("doctor"), "opencv") is None
    machine.opencv()
    prefix = machine.opencv("envs/old", "3.4.9")
    assert chosen(buildcfg("doctor"), "opencv")["version"] == "4.6.0"
    assert chosen(buildcfg("doctor", "--prefix", prefix), "opencv")["version"] == "3.4.9"


def test_condas_compiler_is_chosen_only_with_condas_libraries(machine, buildcfg):
    prefix = machine.cuda("envs/a", layout="conda")
    condas = script(prefix / "bin/x86_64-conda-linux-gnu-gcc", 'echo "#define __GNUC__ 12"')
    (prefix / "x86_64-conda-linux-gnu/sysroot").mkdir(parents=True)
    assert chosen(buildcfg("doctor", "--prefix", prefix), "cc")["command"] == [str(machine.bin / "gcc")]
    machine.opencv(prefix)
    assert chosen(buildcfg("doctor", "--prefix", prefix), "cc")["command"] == [str(condas)]
