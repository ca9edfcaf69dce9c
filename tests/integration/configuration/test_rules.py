"""init, check, deps and doctor are views of one rule set, so they agree."""

import random

import pytest
from support.machines import put

NEEDS_MISSING_OPENCV_CALL = "#ifdef OPENCV\n#include <cv.h>\nvoid blur(void) { cvSmooth(0, 0); }\n#endif\n"
NEEDS_OLD_CUDNN = "#ifdef CUDNN\nvoid add(void) { cudnnAddTensor4d(0); }\n#endif\n"
NEEDS_A_PATCH = "#ifdef GPU\nvoid wait(void) { cudaThreadSynchronize(); }\n#endif\n"
TRACE_TEST = "ifeq ($(TRACE), 1)\nCOMMON+= -DTRACE\nendif"
TRACE_ONLY_WITH_DEBUG = f"ifeq ($(DEBUG), 1)\n{TRACE_TEST}\nendif"


def errors(result):
    return [finding for finding in result.findings if finding["severity"] == "error"]


def describe_random_machine(machine, chance):
    """Each part is usually sound, so that many cases hang on a single fault."""
    if not chance(0.1):
        without = ["cublas"] if chance(0.1) else []
        version = "13.0.88" if chance(0.5) else "12.4.131"
        toolkit = machine.cuda(version=version, without=without, gcc=4 if chance(0.1) else 99)
        if not chance(0.15):
            machine.cudnn(toolkit, version="7.6.5" if chance(0.15) else "9.20.0")
    if chance(0.5):
        old_driver = chance(0.3)
        driver, cuda = ("470.82", "11.4") if old_driver else ("580.95.05", "13.0")
        machine.gpus("NVIDIA GeForce RTX 3080, 8.6", driver=driver, cuda=cuda)
    if not chance(0.15):
        machine.opencv()
    if chance(0.15):
        machine.cpu("sse4_2")
    if chance(0.05):
        (machine.bin / "make").unlink()


def random_darknet_request(darknet, chance):
    for code in (NEEDS_MISSING_OPENCV_CALL, NEEDS_OLD_CUDNN, NEEDS_A_PATCH):
        if chance(0.3):
            darknet.append("src/softmax_layer.c", code)
    if chance(0.2):
        darknet.edit("Makefile", TRACE_TEST, TRACE_ONLY_WITH_DEBUG)
    if chance(0.1):
        darknet.edit("Makefile", "COMMON+= -DTRACE", "LDFLAGS+= -lfrobnicate")
    on = {name: chance(0.5) for name in ("GPU", "OPENCV", "AVX", "OPENMP", "TRACE", "DEBUG")}
    on["CUDNN"] = on["GPU"] and chance(0.6)
    on["CUDNN_HALF"] = on["CUDNN"] and chance(0.5)
    return [f"{name}={int(is_on)}" for name, is_on in on.items()]


def random_caffe_request(machine, chance):
    machine.libraries(*(name for name in ("openblas", "lmdb", "mkl_rt") if chance(0.7)))
    on = {name: chance(0.5) for name in ("GPU", "USE_OPENCV", "USE_LMDB")}
    on["USE_CUDNN"] = on["GPU"] and chance(0.6)
    return [
        *(f"{name}={int(is_on)}" for name, is_on in on.items()),
        "BLAS=mkl" if chance(0.3) else "BLAS=open",
    ]


@pytest.mark.parametrize("seed", range(40))
def test_check_fails_exactly_where_init_does(machine, darknet, caffe, buildcfg, seed):
    """Every switch is given, since init would change a default that check can only report."""
    generator = random.Random(seed)

    def chance(probability):
        return generator.random() < probability

    describe_random_machine(machine, chance)
    if seed % 4:
        tree, request = darknet, random_darknet_request(darknet, chance)
    else:
        tree, request = caffe, random_caffe_request(machine, chance)
    if "GPU=1" in request:
        request += ["--arch", "61" if chance(0.2) else "86"]

    init, check = buildcfg("init", tree, *request, "--dry-run"), buildcfg("check", tree, *request)
    assert check.status == init.status, (errors(init), errors(check))
    if init.status == 0:
        assert buildcfg("init", tree, *request).status == 0
        assert errors(buildcfg("check", tree, *request)) == []
    else:
        assert {"missing-package", "cannot-honour"} & set(buildcfg("deps", tree, *request).ids)


def test_every_command_names_an_opencv_call_that_no_patch_provides(machine, darknet, buildcfg):
    machine.opencv()
    darknet.append("src/softmax_layer.c", NEEDS_MISSING_OPENCV_CALL)
    for command, severity in {"check": "error", "init": "error", "deps": "warning"}.items():
        finding = buildcfg(command, darknet, "OPENCV=1").only("cannot-honour")
        assert (finding["severity"], "cvSmooth" in finding["message"]) == (severity, True)


def test_check_does_not_report_a_call_that_init_would_patch(machine, darknet, buildcfg):
    machine.cuda(version="13.0.88")
    darknet.append("src/softmax_layer.c", NEEDS_A_PATCH)
    assert buildcfg("check", darknet, "GPU=1", "--arch", "86").findings == []


def test_check_reports_a_saved_option_that_cannot_be_met(darknet, buildcfg):
    put(darknet / "buildcfg.yaml", "version: 1\nswitches:\n  OPENCV: 1\n")
    for command in ("check", "init"):
        finding = buildcfg(command, darknet).only("cannot-honour")
        assert (finding["file"], finding["line"]) == ("buildcfg.yaml", 3)
    assert buildcfg("check", darknet, "OPENCV=0").status == 0
    assert buildcfg("check", darknet, "--no-machine").status == 0


def test_check_reports_a_feature_that_is_always_built_and_cannot_work(darknet, buildcfg):
    darknet.edit("Makefile", "OPENCV=0\n", "")
    darknet.edit("Makefile", "ifeq ($(OPENCV), 1)", "ifeq (1, 1)")
    messages = [buildcfg(command, darknet).only("cannot-honour")["message"] for command in ("check", "init")]
    assert messages[0] == messages[1]
    assert "always builds with OPENCV" in messages[0]


def test_a_missing_make_is_found_by_every_command(machine, darknet, buildcfg):
    (machine.bin / "make").unlink()
    assert buildcfg("check", darknet).only("missing-tool") == buildcfg("init", darknet).only("missing-tool")
    assert buildcfg("doctor").only("missing-tool")["severity"] == "warning"
    assert [row["id"] for row in buildcfg("deps", darknet).data["missing"]] == ["make"]


def test_check_warns_of_a_library_that_every_build_links(darknet, buildcfg):
    darknet.edit("Makefile", "LDFLAGS=-lm", "LDFLAGS=-lm -lfrobnicate")
    assert buildcfg("check", darknet).only("missing-library") == buildcfg("init", darknet).only(
        "missing-library"
    )


def test_a_switch_with_no_effect_is_an_error_only_if_the_user_asked_for_it(darknet, buildcfg):
    darknet.edit("Makefile", TRACE_TEST, TRACE_ONLY_WITH_DEBUG)
    darknet.edit("Makefile", "TRACE=0 # print each layer", "TRACE=1")
    darknet.commit()
    assert buildcfg("check", darknet).only("switch-masked")["severity"] == "warning"
    assert buildcfg("init", darknet, "--dry-run").status == 0
    assert buildcfg("check", darknet, "TRACE=1").only("switch-masked")["severity"] == "error"
    assert buildcfg("init", darknet, "TRACE=1", "--dry-run").status == 1


def test_check_judges_the_saved_gpu_targets_rather_than_this_machines_gpu(machine, darknet, buildcfg):
    machine.cuda(version="13.0.88")
    machine.gpus("Tesla V100-PCIE-16GB, 7.0", driver="580.95.05", cuda="13.0")
    assert buildcfg("init", darknet, "--arch", "86").status == 0
    assert buildcfg("check", darknet).ids == ["gpu-not-covered"]


def test_doctor_and_init_give_one_reason_for_an_incomplete_toolkit(machine, darknet, buildcfg):
    machine.cuda(without=["cublas"])
    reason = buildcfg("doctor").only("partial-toolkit")["message"]
    assert buildcfg("init", darknet, "GPU=1").only("cannot-honour")["message"].endswith(reason)


def test_a_faulty_patch_of_the_trees_own_does_not_hide_other_findings(machine, darknet, buildcfg):
    machine.opencv()
    darknet.append("src/softmax_layer.c", NEEDS_MISSING_OPENCV_CALL)
    put(darknet / "buildcfg.d/patches/mine/patch.yaml", "summary: Has nothing to replace.\n")
    result = buildcfg("check", darknet, "OPENCV=1")
    assert (result.status, sorted(result.ids)) == (1, ["cannot-honour", "invalid-patch"])


def test_check_finds_a_missing_api_that_was_added_after_init(machine, darknet, buildcfg):
    machine.opencv()
    assert buildcfg("init", darknet, "OPENCV=1").status == 0
    darknet.append("src/softmax_layer.c", NEEDS_MISSING_OPENCV_CALL)
    assert "cvSmooth" in buildcfg("check", darknet).only("cannot-honour")["message"]
