"""A small conda channel, served on the loopback interface. Its compilers and make start the machine's own."""

import hashlib
import io
import json
import shutil
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from support.machines import put


def forwarding(*names):
    return {f"bin/{name}": f'#!/bin/sh\nexec {shutil.which(name)} "$@"\n' for name in names}


class Channel:
    def __init__(self, folder):
        self.folder, self.records, self.requests = folder, {}, []
        self.stalled, self.release = threading.Event(), threading.Event()
        self.stall_at = None
        """The start of a file's name. Its download hangs halfway."""
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        self.address = f"http://127.0.0.1:{self.server.server_port}"
        self.url = f"{self.address}/conda-forge"

    def close(self):
        self.release.set()
        self.server.shutdown()
        self.server.server_close()

    @property
    def downloads(self):
        return [path.rpartition("/")[2] for path in self.requests if path.endswith(".tar.bz2")]

    def add(self, name, version="1.0", files=None, depends=()):
        files = files or {f"share/{name}": version}
        index = {"name": name, "version": version, "build": "0", "build_number": 0, "subdir": "linux-64"}
        index["depends"] = list(depends)
        paths = [{"_path": path, "path_type": "hardlink"} for path in files]
        contents = files | {
            "info/index.json": json.dumps(index),
            "info/paths.json": json.dumps({"paths": paths, "paths_version": 1}),
        }
        file = put(self.folder / f"linux-64/{name}-{version}-0.tar.bz2")
        with tarfile.open(file, "w:bz2") as archive:
            for path, text in contents.items():
                member = tarfile.TarInfo(path)
                member.size, member.mode = len(text.encode()), 0o755
                archive.addfile(member, io.BytesIO(text.encode()))
        data = file.read_bytes()
        self.records[file.name] = index | {"sha256": hashlib.sha256(data).hexdigest(), "size": len(data)}
        for subdir, records in {"linux-64": self.records, "noarch": {}}.items():
            repodata = {"info": {"subdir": subdir}, "packages": records, "packages.conda": {}}
            put(self.folder / subdir / "repodata.json", json.dumps(repodata))
        return file

    def add_compilers(self, *versions):
        for version in versions:
            self.add("gcc", version, forwarding("gcc"), ["libgcc"])
            self.add("gxx", version, forwarding("g++"))

    def add_basics(self):
        """What darknet needs for the CPU."""
        self.add_compilers("14.1")
        self.add("make", "4.4", forwarding("make"))
        self.add("binutils", "2.4", forwarding("ar", "as", "ld"))
        self.add("sysroot_linux-64", "2.17")
        self.add("sysroot_linux-64", "2.28", depends=["__glibc >=2.28"])
        for name in ("libgcc", "pkg-config"):
            self.add(name)

    def _handler(self):
        channel = self

        class Handler(BaseHTTPRequestHandler):
            def do_HEAD(self):
                self.answer()

            def do_GET(self):
                data = self.answer()
                if channel.stall_at and self.path.rpartition("/")[2].startswith(channel.stall_at):
                    self.wfile.write(data[: len(data) // 2])
                    channel.stalled.set()
                    channel.release.wait(60)
                else:
                    self.wfile.write(data)

            def answer(self):
                """Any folder, on any host that it is a proxy for, is this channel."""
                channel.requests.append(self.path)
                channel.authorization = self.headers["Authorization"]
                file = channel.folder.joinpath(*urlsplit(self.path).path.split("/")[-2:])
                data = file.read_bytes() if file.is_file() else b""
                self.send_response(200 if data else 404)
                self.send_header("Content-Length", str(len(data)))
                self.end_headers()
                return data

            def log_message(self, *arguments):
                pass

        return Handler
