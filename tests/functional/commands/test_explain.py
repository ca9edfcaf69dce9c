import pytest
from support.logs import ids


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
