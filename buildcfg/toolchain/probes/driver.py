"""Probes the NVIDIA driver and the GPUs."""

from __future__ import annotations

import logging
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
from buildcfg.toolchain.probes.visibility import visible_gpus

_log = logging.getLogger(__name__)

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
# nvidia-smi's exit status after a complete answer, if a card's infoROM is corrupted. CUDA works as ever.
_INFOROM_WARNING = 14
# Sample: | NVIDIA-SMI 550.54.14    Driver Version: 550.54.14    CUDA Version: 12.4 |
# Sample: | NVIDIA-SMI 610.43.02    KMD Version: 610.43.02    CUDA UMD Version: 13.3 |
_SMI_DRIVER = re.compile(r"(?:Driver|KMD) Version:\s*([\d.]+)")
# Sample: CUDA UMD Version: 13.3
_SMI_CUDA = r"CUDA (?:UMD )?Version:\s*(\d+\.\d+)"
# Sample: WARNING: infoROM is corrupted at gpu 0000:01:00.0
_SMI_REMARK = re.compile(r": |\.$|^No devices")
# Sample: NVRM version: NVIDIA UNIX x86_64 Kernel Module  550.54.14
_KERNEL_DRIVER = re.compile(r"NVRM version:.*?\s(\d+\.[\d.]+)")
# Sample: 8.6
_CAPABILITY = re.compile(r"(\d{1,2})\.(\d)")


def find_driver(host: Host) -> tuple[Driver | None, tuple[Gpu, ...]]:
    """Finds the driver, and the GPUs that a program would see, through nvidia-smi and the kernel."""
    smi = host.which("nvidia-smi") or next(iter(matching(host.root, *_SMI_OFF_PATH)), None)
    folders = matching(host.root, *_SPECIAL_LIBRARY_DIRS) + library_dirs(host, host.path("/usr"))
    library = next((path for folder in folders for path in matching(folder, "libcuda.so.1")), None)
    banner, problem, gpus = "", None, _board_gpu(host)
    if smi:
        result = _run_smi(host, smi)
        banner = result.output
        # One that hangs or does not start is not asked again.
        listed = _listed_gpus(host, smi) if result.status or not result.problem else ()
        if not _SMI_DRIVER.search(banner):  # A new form of banner, or else this is no nvidia-smi at all.
            listed = tuple(gpu for gpu in listed if gpu.arch)
            problem = None if listed else "nvidia-smi printed no driver version"
        if not _has_worked(result):
            problem = f"nvidia-smi {result.problem}"
        # JetPack 6 has an nvidia-smi, which knows less than the device tree.
        if not gpus or any(gpu.arch for gpu in listed):
            gpus = listed
    _log.debug("gpus: %s", ", ".join(f"{gpu.name} (architecture {gpu.arch})" for gpu in gpus) or "none found")
    places = visible_gpus(gpus, host.environment, lambda: _run_smi(host, smi, "-L").output if smi else "")
    hidden: tuple[Gpu, ...] = ()
    if places is not None:
        hidden = tuple(gpu for place, gpu in enumerate(gpus) if place not in places)
        gpus = tuple(gpus[place] for place in places)
    match = _SMI_DRIVER.search(banner) or _KERNEL_DRIVER.search(
        read(host.path("/proc/driver/nvidia/version"))
    )
    if not (smi or match or library):
        _log.debug("driver: no nvidia-smi, /proc/driver/nvidia/version or libcuda.so.1")
        return None, gpus
    version = match[1] if match else None
    _log.debug("driver: version %s, library %s", version or "unknown", library or "not found")
    return Driver(version, parse_version(banner, _SMI_CUDA), library, problem, hidden, places is None), gpus


def _has_worked(result: RunResult) -> bool:
    return not result.problem or result.status == _INFOROM_WARNING


def _run_smi(host: Host, smi: Path, *options: str) -> RunResult:
    """Runs nvidia-smi. Unlike a call into a hung driver, a separate process can be timed out.

    It can take seconds, so its answer is cached where the kernel shows what that depends on.
    """
    facts = [
        read(host.path(f"/proc/{name}")) for name in ("driver/nvidia/version", "sys/kernel/random/boot_id")
    ]
    if not all(facts):
        return host.run([smi, *options])
    files = matching(host.root, "proc/driver/nvidia/gpus/*", "dev/nvidia*")
    for folder in library_dirs(host, host.path("/usr")):
        files = files + [path.resolve() for path in matching(folder, "libnvidia-ml.so.1")]
    # A batch system hides GPUs through the job's control group.
    state = str([facts, files, read(host.path("/proc/self/cgroup"))])
    return run_cached(host, [smi, *options], state=state, is_answer=_has_worked)


def _listed_gpus(host: Host, smi: Path) -> tuple[Gpu, ...]:
    for fields in ("name,compute_cap", "name"):  # Old drivers have no compute_cap field.
        result = _run_smi(host, smi, f"--query-gpu={fields}", "--format=csv,noheader")
        gpus = []
        for row in filter(str.strip, result.output.splitlines()):
            name, _, capability = (part.strip() for part in row.partition(","))
            if number := _CAPABILITY.fullmatch(capability):  # Good even if another GPU made it fail.
                gpus.append(Gpu(name, int(number[1] + number[2])))
            elif _has_worked(result) and not _SMI_REMARK.search(row):
                card = card_named(name)
                gpus.append(Gpu(name, card.arch if card else None))
        if gpus or result.status is None:
            return tuple(gpus)
    return ()


def _board_gpu(host: Host) -> tuple[Gpu, ...]:
    """Finds a Jetson board's GPU in the device tree. Most such boards have no nvidia-smi."""
    model = board(host)
    if model is None:
        return ()
    # Other makers' carrier boards have names of their own.
    compatible = read(host.path("/proc/device-tree/compatible"))
    same_chip = (card_named(name) for chip, name in _TEGRAS.items() if f"nvidia,{chip}" in compatible)
    card = card_named(model) or next(same_chip, None)
    return (Gpu(model, card.arch),) if card else ()
