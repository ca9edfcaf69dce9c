import io
import re

import pytest
from support.logs import ids

from buildcfg.commands.explain.run import ExplainRequest, run_explain
from buildcfg.toolchain.host import Host


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_coloured_errors_of_real_compilers_are_recognised(toolchains, darknet, compiler):
    (darknet / "a.cpp").write_text(
        "#include <google/protobuf/io/coded_stream.h>\nIplImage *image;\n"
        "void f(google::protobuf::io::CodedInputStream *s) { s->SetTotalBytesLimit(9, 1); }\n"
    )
    log = darknet.run(compiler, "-fdiagnostics-color=always", "-fsyntax-only", "a.cpp", check=False).stdout
    assert ids(log) == ["opencv-c-api", "protobuf-bytes-limit"]


def test_errors_of_the_real_nvcc_linker_and_loader_are_recognised(toolchains, darknet):
    (darknet / "a.c").write_text("int main(void) { return 0; }\n")
    darknet.run("gcc", "a.c", "-Wl,--no-as-needed", toolchains / "cuda12/lib/libcudnn.so.8", "-o", "a")
    commands = {
        "arch-unsupported": [
            toolchains / "cuda12/bin/nvcc",
            "-arch=compute_30",
            "-c",
            "src/scale_kernels.cu",
        ],
        "missing-library": ["gcc", "a.c", "-lboost_python27"],
        "missing-shared-library": ["./a"],
    }
    for id, command in commands.items():
        assert ids(darknet.run(*command, check=False).stdout) == [id]


@pytest.mark.parametrize("header", ["cuda12/include/cudnn_ops_infer.h", "cuda13/**/include/cudnn_graph.h"])
def test_every_status_of_cudnn_has_a_cause_by_its_number_and_by_its_name(toolchains, header):
    def cause(log):
        (diagnosis,) = run_explain(ExplainRequest(log=io.BytesIO(log.encode())), Host()).diagnoses
        return diagnosis.signature.id

    statuses = re.findall(r"(CUDNN_STATUS_\w+) += ([1-9]\d*)", next(toolchains.glob(header)).read_text())
    assert len(statuses) >= 14
    for name, number in statuses:
        by_number = cause(
            f"Check failed: status == CUDNN_STATUS_SUCCESS ({number} vs. 0)  Unknown cudnn status"
        )
        assert by_number == cause(f"cuDNN Error: {name}") != "cuda-call-failed", name
