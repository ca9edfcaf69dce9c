"""`build` with the compiler launchers ccache and distcc."""

import contextlib
import os
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from support.unity import compiled, registered

from buildcfg.toolchain.host import Host


def test_ccache_is_used_automatically(toolchains, unity_tree, buildcfg, tmp_path):
    environment = {"PATH": os.environ["PATH"], "CCACHE_DIR": str(tmp_path / "cache")}
    buildcfg("init", unity_tree)
    time.sleep(1.1)  # ccache distrusts a file that is as new as the compile.
    for _ in range(3):
        shutil.rmtree(unity_tree / "out", ignore_errors=True)
        result = buildcfg("build", unity_tree, "--target", "out/tool", host=Host(environment=environment))
    assert result.data["launcher"].endswith("ccache")
    counts = dict(
        map(str.split, unity_tree.run("ccache", "--print-stats", **environment).stdout.splitlines())
    )
    assert int(counts["direct_cache_hit"]) + int(counts["preprocessed_cache_hit"]) >= 2
    assert compiled(unity_tree.make().stdout) == []


@contextlib.contextmanager
def compiler_list():
    """distccd runs only these, and reads them as a user that cannot enter pytest's folders."""
    with tempfile.NamedTemporaryFile("w") as file:
        Path(file.name).write_text(f"{shutil.which('g++')}\n")
        Path(file.name).chmod(0o644)
        yield file


def test_distcc_sends_the_compiles_away(real, unity_tree, buildcfg, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = f"--no-detach --daemon --listen 127.0.0.1 --allow 127.0.0.1 --port {port} --log-stderr"
    with (
        compiler_list() as allowed,
        subprocess.Popen(
            ["distccd", *options.split(), "--log-level=info"],
            env={"PATH": os.environ["PATH"], "DISTCC_CMDLIST": allowed.name},
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
        ) as server,
    ):
        try:
            next(line for line in server.stderr if "listening" in line)
            real("init", unity_tree, "GPU=0")
            hosts = {
                "DISTCC_HOSTS": f"127.0.0.1:{port}/3",
                "DISTCC_FALLBACK": "0",
                "DISTCC_DIR": str(tmp_path),
            }
            host = Host(environment={"PATH": os.environ["PATH"], **hosts})
            result = buildcfg("build", unity_tree, "--launcher", "distcc", "--target", "out/tool", host=host)
        finally:
            server.terminate()
        served = server.stderr.read().count("COMPILE_OK")
    assert (result.status, result.data["jobs"], served) == (0, 3, 2)
    assert len(registered(unity_tree)) == 4
