"""Caffe's libraries, Pythons and the machine's resources, in the layouts of several distributions."""

import pytest
from support.machines import put, script

from buildcfg.configuration.generators.flags import link_farm
from buildcfg.toolchain.detect import detect
from buildcfg.toolchain.model import Search
from buildcfg.toolchain.probes.hardware import find_resources


def found(machine, *prefixes):
    return detect(machine.host, Search(prefixes))


def protobuf(root, number, protoc):
    put(root / "include/google/protobuf/stubs/common.h", f"#define GOOGLE_PROTOBUF_VERSION {number}\n")
    put(root / "lib/libprotobuf.so")
    if protoc:
        script(root / "bin/protoc", f"echo libprotoc {protoc}")
    return root


def python(root, version="3.11"):
    put(root / f"include/python{version}/Python.h")
    put(root / f"lib/libpython{version}.so")
    (root / "bin").mkdir(exist_ok=True)
    (root / "bin/python3").symlink_to(put(root / f"bin/python{version}").name)
    return root


def numpy(site, version):
    put(site / "numpy/__init__.py")
    put(site / "numpy/version.py", f'version = "{version}"\n')
    return put(site / f"numpy/{'_' * (version >= '2')}core/include/numpy/arrayobject.h").parents[1]


@pytest.mark.parametrize("shadowing", [None, "3.21.12", "35.0"])
def test_protobuf_without_its_own_protoc_is_skipped(machine, shadowing):
    usr, conda = protobuf(machine.root / "usr", 3021012, "3.21.12"), machine.root / "conda"
    script(machine.bin / "protoc", "echo libprotoc 35.1")
    toolchain = found(machine, protobuf(conda, 7035001, shadowing))
    assert (toolchain.protoc.path, toolchain.linkable["protobuf"].root) == (usr / "bin/protoc", usr)
    assert found(machine, protobuf(conda, 7035001, "35.1")).protoc.path == conda / "bin/protoc"


def test_protobuf_brings_what_its_package_file_requires(machine):
    files = protobuf(machine.root / "usr", 5028002, "28.2") / "lib/pkgconfig"
    put(files / "protobuf.pc", "Requires: absl_log >= 2024, absent\r\nLibs: -L${libdir} -lprotobuf\r\n")
    put(
        files / "absl_log.pc",
        "name=absl\nRequires: protobuf\nLibs: -l${name}_log # -lno\nLibs.private: -lz\n",
    )
    assert found(machine).protobuf.libraries == ("protobuf", "absl_log")


def test_a_virtualenv_has_its_own_packages_and_its_bases_headers(machine):
    usr, venv = python(machine.root / "usr"), machine.root / "venv"
    system_numpy = numpy(usr / "lib/python3/dist-packages", "1.24.2")
    put(usr / "lib/python3/dist-packages/six.py")
    (put(venv / "bin/activate").parent / "python3").symlink_to(usr / "bin/python3")
    put(venv / "pyvenv.cfg", f"home = {usr}/bin\ninclude-system-site-packages = false\nversion = 3.11.2\n")
    own_numpy = numpy(venv / "lib/python3.11/site-packages", "2.1.0")
    own, system = found(machine, venv).pythons
    assert (own.include_dir, own.library.libraries) == (usr / "include/python3.11", ("python3.11",))
    assert (own.numpy_include, str(own.numpy_version), own.modules) == (own_numpy, "2.1.0", {"numpy"})
    assert (system.numpy_include, system.modules) == (system_numpy, {"numpy", "six"})
    put(venv / "pyvenv.cfg", "include-system-site-packages = true\n")
    assert found(machine, venv).pythons[0].modules == {"numpy", "six"}


def test_pyenvs_choice_is_read_not_run(machine):
    pyenv = machine.root / "pyenv"
    machine.environment["PATH"] += f":{script(pyenv / 'shims/python3', 'exit 1').parent}"
    (python(pyenv / "versions/3.9.18", "3.9") / "bin/python3").chmod(0o755)
    machine.environment["PYENV_VERSION"] = "3.9.18"
    assert [str(p.version) for p in found(machine).pythons] == ["3.9"]


@pytest.mark.parametrize(
    ("version", "installed", "expected"),
    [
        ("3.11", "python310 python311 numpy311", "python311"),
        ("3.5", "python python-py27 python-py35", "python-py35"),
        ("3.6", "python python3", "python3"),
        ("3.12", "python3 python311", None),
    ],
)
def test_boost_python_is_the_one_for_that_python(machine, version, installed, expected):
    put(python(machine.root / "usr", version) / "include/boost/version.hpp", "#define BOOST_VERSION 107400\n")
    machine.libraries(*(f"boost_{name}" for name in installed.split()))
    library = found(machine).pythons[0].boost_python
    assert (library and library.libraries) == (expected and (f"boost_{expected}",))


def test_nccl_from_a_wheel_gets_a_name_to_link_by(machine):
    wheels = machine.cuda("venv/lib/python3.12/site-packages/nvidia/cu13", "13.0.88", "pip").parent
    put(wheels / "nccl/include/nccl.h", "#define NCCL_MAJOR 2\n#define NCCL_MINOR 27\n")
    library = put(wheels / "nccl/lib/libnccl.so.2")
    assert link_farm(found(machine, machine.root / "venv"))[".buildcfg/links/lib/libnccl.so"] == library


def test_debians_blis_has_headers_of_its_own(machine):
    machine.libraries("blis")
    header = put(machine.root / "usr/include/x86_64-linux-gnu/blis-openmp/cblas.h")
    assert (found(machine).blas.name, found(machine).blas.include_dirs) == ("blis", (header.parent,))


@pytest.mark.parametrize(
    ("groups", "files"),
    [
        (
            "0::/job/step",
            {"job/cpu.max": "50000 100000", "job/memory.max": "4096", "job/step/memory.max": "max"},
        ),
        (
            "4:memory:/job\n2:cpu,cpuacct:/",
            {
                "cpu,cpuacct/cpu.cfs_quota_us": "100000",
                "cpu,cpuacct/cpu.cfs_period_us": "100000",
                "memory/job/memory.limit_in_bytes": "4096",
            },
        ),
    ],
)
def test_a_containers_limits_count(machine, groups, files):
    put(machine.root / "proc/meminfo", "MemTotal: 16 kB\nMemAvailable: 8 kB\n")
    assert find_resources(machine.host).memory == 8192
    put(machine.root / "proc/self/cgroup", groups)
    for name, text in files.items():
        put(machine.root / "sys/fs/cgroup" / name, f"{text}\n")
    resources = find_resources(machine.host)
    assert (resources.cores, resources.memory) == (1, 4096)
