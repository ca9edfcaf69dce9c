"""The NVIDIA driver and the GPUs."""

from __future__ import annotations

import re
from pathlib import Path

from buildcfg.core.files import matching, read
from buildcfg.core.versions import parse_version
from buildcfg.toolchain.cuda.archs import card_named
from buildcfg.toolchain.host import Host, RunResult
from buildcfg.toolchain.model import Driver, Gpu
from buildcfg.toolchain.probes.cache import run_cached
from buildcfg.toolchain.probes.places import library_dirs
from buildcfg.toolchain.probes.system import board

# WSL, Colab and Jetson. They come first: on WSL, a Linux driver's library is there by mistake.
_SPECIAL_LIBRARY_DIRS = ("usr/lib/wsl/lib", "usr/lib64-nvidia", "usr/lib/*/tegra", "usr/lib/*/nvidia")
# WSL, Colab, and old drivers for Windows.
_SMI_OFF_PATH = (
    "usr/lib/wsl/lib/nvidia-smi",
    "opt/bin/nvidia-smi",
    "Program Files/NVIDIA Corporation/NVSMI/nvidia-smi.exe",
)
# The chip as the device tree names it -> a board that has it. From Jetson Linux's device trees.
_TEGRAS = {
    "tegra124": "Jetson TK1",
    "tegra210": "Jetson Nano",
    "tegra186": "Jetson TX2",
    "tegra194": "Jetson AGX Xavier",
    "tegra23": "Jetson AGX Orin",
    "tegra264": "Jetson AGX Thor",
}


def find_driver(host: Host) -> tuple[Driver | None, tuple[Gpu, ...]]:
    smi = host.which("nvidia-smi") or next(iter(matching(host.root, *_SMI_OFF_PATH)), None)
    folders = matching(host.root, *_SPECIAL_LIBRARY_DIRS) + library_dirs(host, host.path("/usr"))
    library = next((path for folder in folders for path in matching(folder, "libcuda.so.1")), None)
    banner, problem, gpus = "", None, _board_gpu(host)
    if smi:
        result = _ask_smi(host, smi)
        banner = result.output
        problem = result.problem or (None if "Driver Version" in banner else "printed no driver version")
        listed = () if problem else _listed_gpus(host, smi)
        # JetPack 6 has an nvidia-smi, which knows less than the device tree.
        gpus = gpus if gpus and not any(gpu.arch for gpu in listed) else listed
    # The banner holds "Driver Version: 550.54.14    CUDA Version: 12.4".
    version = re.search(r"Driver Version:\s*([\d.]+)", banner) or re.search(
        r"NVRM version:.*?\s(\d+\.[\d.]+)", read(host.path("/proc/driver/nvidia/version"))
    )
    if not (smi or version or library):
        return None, gpus
    newest_cuda = parse_version(banner, r"CUDA Version:\s*(\d+\.\d+)")
    return Driver(
        version[1] if version else None, newest_cuda, library, problem and f"nvidia-smi {problem}"
    ), gpus


def _ask_smi(host: Host, smi: Path, *options: str) -> RunResult:
    """A separate process, because a call into a wedged driver cannot be timed out.

    It can take seconds, so its answer is kept where the kernel shows what it rests on.
    """
    facts = [
        read(host.path(f"/proc/{name}")) for name in ("driver/nvidia/version", "sys/kernel/random/boot_id")
    ]
    if not all(facts):
        return host.run([smi, *options])
    files = matching(host.root, "proc/driver/nvidia/gpus/*", "dev/nvidia*")
    files += [
        p.resolve() for f in library_dirs(host, host.path("/usr")) for p in matching(f, "libnvidia-ml.so.1")
    ]
    # A batch system hides GPUs through the job's control group.
    return run_cached(host, [smi, *options], state=str([facts, files, read(host.path("/proc/self/cgroup"))]))


def _listed_gpus(host: Host, smi: Path) -> tuple[Gpu, ...]:
    result = _ask_smi(host, smi, "--query-gpu=name,compute_cap", "--format=csv,noheader")
    if result.problem:  # Old drivers have no compute_cap field.
        result = _ask_smi(host, smi, "--query-gpu=name", "--format=csv,noheader")
    gpus = []
    for row in [] if result.problem else filter(str.strip, result.output.splitlines()):
        name, _, capability = (part.strip() for part in row.partition(","))
        number = re.fullmatch(r"(\d{1,2})\.(\d)", capability)
        card = None if number else card_named(name)
        gpus.append(Gpu(name, int(number[1] + number[2]) if number else card.arch if card else None))
    return tuple(gpus)


def _board_gpu(host: Host) -> tuple[Gpu, ...]:
    """Most Jetson boards have no nvidia-smi; the device tree names them."""
    if (model := board(host)) is None:
        return ()
    # Other makers' carrier boards have names of their own.
    compatible = read(host.path("/proc/device-tree/compatible"))
    kin = (card_named(name) for chip, name in _TEGRAS.items() if f"nvidia,{chip}" in compatible)
    card = card_named(model) or next(kin, None)
    return (Gpu(model, card.arch),) if card else ()
