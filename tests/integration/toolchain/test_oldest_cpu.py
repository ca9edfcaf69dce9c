"""The oldest CPU that `verify` states for small programs. Functional tests hold it against an emulator."""

import subprocess

import pytest
from support.machines import THIS_MACHINE, put

SUM = "void sum(int *a, int *b, float *c) { for (int i = 0; i < 64; i++) a[i] += b[i], c[i] *= 3; }\n"
OLDER_CODE = "float scale(float a, float b) { return a * b / (a + b); }\nint main(void) { return 0; }\n"


@pytest.fixture
def compiled(tmp_path):
    def compile_(source, *flags):
        command = ["gcc", "-O3", *flags, put(tmp_path / "main.c", source), "-o", tmp_path / "main"]
        subprocess.run(command, check=True)
        return tmp_path / "main"

    return compile_


@pytest.fixture
def oldest(buildcfg):
    return lambda program: buildcfg("verify", program, host=THIS_MACHINE).data["oldest_cpu"]


def with_assembly(text):
    return f'int main(void) {{ __asm__("{text}"); }}\n'


@pytest.mark.parametrize(
    ("assembly", "needs"),
    [
        ("addps %xmm0, %xmm1; tzcnt %eax, %eax; pextrw $1, %xmm0, %eax; pmaxsw %xmm0, %xmm1", ""),
        ("pextrw $1, %xmm0, (%rax)", "sse4_1"),
        ("pshufb %xmm0, %xmm1; popcnt %eax, %eax; movddup %xmm0, %xmm1", "pni popcnt ssse3"),
        ("vpaddd %xmm0, %xmm1, %xmm2; vptest %ymm0, %ymm1; vbroadcastss (%rax), %ymm0", "avx"),
        ("vpaddd %ymm0, %ymm1, %ymm2", "avx2"),
        ("vbroadcastss %xmm0, %ymm0", "avx2"),
        ("vfmadd231ps %ymm0, %ymm1, %ymm2; shlx %eax, %eax, %eax; lzcnt %eax, %eax", "abm bmi2 fma"),
        ("bextr $4, %eax, %eax; vfmaddps %ymm0, %ymm1, %ymm2, %ymm3", "fma4 tbm"),
        ("vaddss %xmm16, %xmm1, %xmm2", "avx512f"),
        ("kmovd %k1, %eax", "avx512f"),
        ("vcmpph $1, 0x12345(%rax,%rbx), %zmm1, %k1; adcx %eax, %eax", "adx avx512f"),
        ("{vex} vpdpwssd 0x12345(%rax), %ymm1, %ymm2; movbe (%rax), %eax", "avx_vnni movbe"),
    ],
)
def test_each_instruction_is_put_in_its_set(compiled, oldest, assembly, needs):
    found = oldest(compiled(with_assembly(assembly)))
    assert (found["determined"], found["needs"]) == (True, needs.split())


@pytest.mark.parametrize(
    ("assembly", "description"),
    [
        ("nop", "any x86-64 CPU"),
        ("crc32 %eax, %eax", "Nehalem (2008) or AMD Bulldozer and later: needs SSE4.2"),
        ("vpaddd %ymm0, %ymm1, %ymm2; vzeroupper", "Haswell (2013) or AMD Excavator and later: needs AVX2"),
        ("vaddps %zmm0, %zmm1, %zmm2", "no CPU older than Skylake-SP (2017) or AMD Zen 4: needs AVX-512"),
        ("extrq %xmm0, %xmm1; vzeroupper", "AMD Bulldozer and later, and no Intel CPU: needs AVX and SSE4A"),
        ("vprotd $1, %xmm0, %xmm1", "only some older AMD CPUs: needs XOP"),
        (".byte 6", "not determined: some of its code could not be decoded"),
    ],
)
def test_the_cpu_is_named(compiled, oldest, assembly, description):
    assert oldest(compiled(with_assembly(assembly)))["description"] == description


def test_code_in_any_section_counts(compiled, oldest):
    source = f'__attribute__((target("avx2"), section("kernels"))) {SUM}{OLDER_CODE}'
    assert oldest(compiled(source))["needs"] == ["avx", "avx2"]


def test_code_that_the_program_may_guard_is_neither_demanded_nor_ignored(compiled, oldest, machine, buildcfg):
    program = compiled(f'__attribute__((target_clones("avx2", "default"))) {SUM}{OLDER_CODE}')
    found = oldest(program)
    assert (found["determined"], found["needs"], found["may_need"]) == (False, [], ["avx", "avx2"])
    machine.cpu("sse4_2")
    assert "illegal-instruction" not in buildcfg("verify", program).ids


def test_a_test_of_the_cpu_does_not_excuse_a_program_compiled_for_avx2(compiled, oldest, machine, buildcfg):
    program = compiled(
        f"#include <cpuid.h>\n{SUM}int main(void) {{ return __get_cpuid_max(0, 0); }}\n", "-mavx2"
    )
    assert (oldest(program)["determined"], oldest(program)["needs"]) == (True, ["avx", "avx2"])
    machine.cpu("sse4_2 avx")
    assert "uses AVX2, which" in buildcfg("verify", program).only("illegal-instruction")["message"]


def test_a_level_that_the_loader_enforces_counts(compiled, oldest):
    assert oldest(compiled(OLDER_CODE, "-Wl,-z,x86-64-v2"))["description"].startswith("Nehalem")


def test_another_architecture_is_not_determined(compiled, oldest):
    program = compiled(OLDER_CODE)
    data = program.read_bytes()
    program.write_bytes(data[:18] + (183).to_bytes(2, "little") + data[20:])  # EM_AARCH64
    assert oldest(program)["description"] == "not determined: only x86-64 code is examined"
