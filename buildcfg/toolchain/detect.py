"""Runs every probe and puts the answers together."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Compiler, Cuda, Search, Toolchain
from buildcfg.toolchain.probes import compilers, cuda, dlls, libraries
from buildcfg.toolchain.probes import places as where
from buildcfg.toolchain.probes import system as operating_system
from buildcfg.toolchain.probes.blas import find_blas
from buildcfg.toolchain.probes.build_tools import find_cmake, find_make
from buildcfg.toolchain.probes.choosing import choose
from buildcfg.toolchain.probes.cpu import find_cpu
from buildcfg.toolchain.probes.cudnn import find_cudnn
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.opencv import find_opencv
from buildcfg.toolchain.probes.openmp import find_openmp
from buildcfg.toolchain.probes.protobuf import find_protobuf
from buildcfg.toolchain.probes.pythons import find_pythons
from buildcfg.toolchain.profiles.default_installs import is_assumed_windows, on_usual_windows
from buildcfg.toolchain.profiles.overlay import toolchain_for


def detect(host: Host, search: Search) -> Toolchain:
    toolchain = toolchain_for(search, partial(_probe, host))
    return on_usual_windows(toolchain) if is_assumed_windows(toolchain) else toolchain


def _probe(host: Host, search: Search) -> Toolchain:
    host = operating_system.without_windows_drives(host)
    with ThreadPoolExecutor(max_workers=12) as pool:
        cxx_job = pool.submit(compilers.find_compilers, host, search, "c++")
        make_job, cmake_job = pool.submit(find_make, host), pool.submit(find_cmake, host)
        driver_job = pool.submit(find_driver, host)
        nvcc_job = pool.submit(cuda.nvcc_on_path, host)
        cc, cc_candidates = choose("cc", compilers.find_compilers(host, search, "c"))
        # The C compiler decides which machine's libraries count.
        host = compilers.as_seen_by(host, cc, named=bool(search.cc or host.environment.get("CC")))
        system = (cc and host.crossing and cc.system) or host.system
        first, last = where.environments(host, search), where.system_prefixes(host)
        visible = [] if cc and cc.isolated else last
        prefixes = where.distinct(first + visible)
        toolkits_job = pool.submit(cuda.find_toolkits, host, search) if system == host.system else None
        openmp_job = pool.submit(find_openmp, host, cc, prefixes)
        protobuf_job = pool.submit(find_protobuf, host, prefixes)
        opencv, opencv_candidates = find_opencv(host, first, last)
        blas, blas_candidates = find_blas(host, first, visible)
        boost, boost_candidates = libraries.find_boost(host, prefixes)
        glog, glog_candidates = libraries.find_glog(host, prefixes)
        pythons = find_pythons(host, first, last, boost)
        cxx, cxx_candidates = choose("cxx", cxx_job.result())
        cxx_runtime = compilers.cxx_runtime(host, cxx) if system == "Linux" else None
    (make, make_candidates), (cmake, cmake_candidates) = make_job.result(), cmake_job.result()
    protobuf, protoc, protobuf_candidates = protobuf_job.result()
    openmp_library, openmp_problem = openmp_job.result()
    driver, gpus = (None, ()) if host.crossing else driver_job.result()
    driver, gpus = search.driver or driver, search.gpus or gpus
    toolkit, cuda_candidates = cuda.choose_toolkit(
        toolkits_job.result() if toolkits_job else [], driver, gpus
    )
    cudnn, cudnn_candidates = find_cudnn(host, search, toolkit, gpus)
    toolchain = Toolchain(
        system=system,
        cpu=find_cpu(host),
        cc=cc,
        cxx=cxx,
        make=make,
        cmake=cmake,
        openmp_problem=openmp_problem,
        openmp_library=openmp_library,
        blas=blas,
        opencv=opencv,
        protobuf=protobuf,
        protoc=protoc,
        boost=boost,
        glog=glog,
        pythons=pythons,
        cuda=toolkit,
        cuda_host_compiler=_host_compiler(host, toolkit, cxx, [find.item for find in cxx_job.result()]),
        nvcc_on_path=nvcc_job.result(),
        cudnn=cudnn,
        driver=driver,
        gpus=gpus,
        candidates=(
            *cc_candidates,
            *cxx_candidates,
            *make_candidates,
            *cmake_candidates,
            *blas_candidates,
            *opencv_candidates,
            *protobuf_candidates,
            *boost_candidates,
            *glog_candidates,
            *cuda_candidates,
            *cudnn_candidates,
        ),
        linkable=libraries.find_linkable(host, prefixes, toolkit, [protobuf, boost, glog]),
        cxx_runtime=cxx_runtime,
        default_dirs=where.default_dirs(host),
        crossing=host.crossing,
        platform=None if host.crossing else operating_system.platform(host),
        vcpkg=where.vcpkg_prefix(host),
        package_managers=operating_system.package_managers(host),
        distribution=operating_system.distribution(host),
        is_root=operating_system.is_root(),
    )
    return replace(toolchain, dlls_off_path=dlls.off_path(host, toolchain)) if host.is_windows else toolchain


def _host_compiler(
    host: Host, toolkit: Cuda | None, chosen: Compiler | None, others: Sequence[Compiler]
) -> Compiler | None:
    """The first that nvcc accepts, and whose objects the chosen one can link."""
    if toolkit is None or (host.is_windows and not (chosen and chosen.vendor == "msvc")):
        return None
    kin = [c for c in others if (c.vendor == "msvc") == host.is_windows and not host.crossing]
    return next((compiler for compiler in (chosen, *kin) if compiler and toolkit.accepts(compiler)), None)
