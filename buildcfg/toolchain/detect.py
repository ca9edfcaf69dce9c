"""Runs every probe and puts the answers together."""

from __future__ import annotations

import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from buildcfg.core.files import listing_folders_once
from buildcfg.core.versions import within
from buildcfg.toolchain.conda import store
from buildcfg.toolchain.cuda.compatibility import served_gpus
from buildcfg.toolchain.host import Host
from buildcfg.toolchain.model import Search, Toolchain
from buildcfg.toolchain.probes.choosing import choose
from buildcfg.toolchain.probes.compilers import cxx_runtime, find_compilers, find_openmp, target_host
from buildcfg.toolchain.probes.cuda import choose_toolkit, find_toolkits, nvcc_on_path
from buildcfg.toolchain.probes.cudnn import find_cudnn
from buildcfg.toolchain.probes.driver import find_driver
from buildcfg.toolchain.probes.hardware import find_cpu
from buildcfg.toolchain.probes.host_compiler import find_host_compiler
from buildcfg.toolchain.probes.libraries import (
    find_blas,
    find_boost,
    find_dlls_off_path,
    find_glog,
    find_linkable,
    find_protobuf,
)
from buildcfg.toolchain.probes.opencv import find_opencv
from buildcfg.toolchain.probes.places import (
    default_dirs,
    distinct,
    environments,
    system_prefixes,
    vcpkg_prefix,
)
from buildcfg.toolchain.probes.pythons import find_pythons
from buildcfg.toolchain.probes.system import (
    distribution,
    find_cmake,
    find_make,
    is_root,
    package_managers,
    platform,
    without_windows_drives,
)
from buildcfg.toolchain.profiles.overlay import toolchain_for

_log = logging.getLogger(__name__)


def detect(host: Host, search: Search) -> Toolchain:
    """Returns the toolchain of this machine, or of the one that --assume and --toolchain describe."""
    return toolchain_for(search, partial(_probe, host))


@listing_folders_once()
def _probe(host: Host, search: Search) -> Toolchain:
    if search.environment:
        host = store.activated(host, search.environment)
    host = without_windows_drives(host.away_from_tree())
    with ThreadPoolExecutor(max_workers=12) as pool:
        cxx_job = pool.submit(find_compilers, host, search, "c++")
        make_job, cmake_job = pool.submit(find_make, host), pool.submit(find_cmake, host)
        driver_job = pool.submit(find_driver, host)
        nvcc_job = pool.submit(nvcc_on_path, host)
        cc, cc_candidates = choose("cc", find_compilers(host, search, "c"))
        # The C compiler decides which machine's libraries count.
        host = target_host(host, cc, named=bool(search.cc or host.environment.get("CC")))
        system = host.system
        if host.crossing and cc and cc.system:
            system = cc.system
        first, last = environments(host, search), system_prefixes(host)
        if search.environment and store.has_compilers(search.environment):
            last = []
        # A compiler with a system root of its own does not see the system's libraries.
        visible = [] if cc and cc.isolated else last
        prefixes = distinct(first + visible)
        _log.debug("prefixes to search: %s", ", ".join(f"{p.path} ({p.origin})" for p in prefixes))
        toolkits_job = pool.submit(find_toolkits, host, search) if system == host.system else None
        openmp_job = pool.submit(find_openmp, host, cc, prefixes)
        protobuf_job = pool.submit(find_protobuf, host, prefixes)
        opencv, opencv_candidates = find_opencv(host, first, last)
        blas, blas_candidates = find_blas(host, first, visible)
        boost, boost_candidates = find_boost(host, prefixes)
        glog, glog_candidates = find_glog(host, prefixes)
        pythons = find_pythons(host, first, last, boost)
        if search.python:
            pythons = tuple(each for each in pythons if within(each.version, f"=={search.python}.*"))
        cxx, cxx_candidates = choose("cxx", cxx_job.result())
        runtime = cxx_runtime(host, cxx) if system == "Linux" else None
    (make, make_candidates), (cmake, cmake_candidates) = make_job.result(), cmake_job.result()
    protobuf, protoc, protobuf_candidates = protobuf_job.result()
    openmp_library, openmp_problem = openmp_job.result()
    _log.debug("openmp: %s", openmp_problem or "works")
    driver, gpus = (None, ()) if host.crossing else driver_job.result()
    driver, gpus = search.driver or driver, search.gpus or gpus
    toolkits, host_compilers = [], {}
    for find in toolkits_job.result() if toolkits_job else []:
        compiler, clash = find_host_compiler(host, find.item, cxx, [each.item for each in cxx_job.result()])
        host_compilers[find.item.root] = compiler
        toolkits.append(replace(find, item=replace(find.item, clash=clash)))
    toolkit, cuda_candidates = choose_toolkit(toolkits, driver, gpus)
    cudnn, cudnn_candidates = find_cudnn(host, search, toolkit, served_gpus(toolkit, gpus))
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
        cuda_host_compiler=host_compilers[toolkit.root] if toolkit else None,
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
        linkable=find_linkable(host, prefixes, toolkit, [protobuf, boost, glog]),
        cxx_runtime=runtime,
        default_dirs=default_dirs(host),
        crossing=host.crossing,
        platform=None if host.crossing else platform(host),
        vcpkg=vcpkg_prefix(host),
        package_managers=package_managers(host),
        distribution=distribution(host),
        is_root=is_root(),
        environment=search.environment,
    )
    if host.is_windows:
        return replace(toolchain, dlls_off_path=find_dlls_off_path(host, toolchain))
    return toolchain
