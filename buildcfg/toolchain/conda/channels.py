"""Where packages come from on this machine, by the user's settings for conda, mamba and pixi.

Only the user's own files and variables are read. Nothing in a tree can name a channel or a proxy.
"""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from string import Template
from urllib.parse import urlsplit

import rattler
from rattler.exceptions import ConfigError

from buildcfg.core.diagnostics import BuildcfgError, Finding, InputError, note
from buildcfg.core.documents import YES_OR_NO, Section
from buildcfg.core.files import expanded, matching
from buildcfg.core.paths import LOCK
from buildcfg.toolchain.conda.lock import RENEW, Lock
from buildcfg.toolchain.host import Host

_log = logging.getLogger(__name__)

CONDA_FORGE = "conda-forge"
_CONDARC_NAMES = (".condarc", "condarc", "condarc.d/*.y*ml", ".mambarc")
# Sample: https://ann:secret@example.org/conda-forge
# Sample: https://example.org/t/TOKEN/conda-forge
_CREDENTIALS = re.compile(r"(?<=://)[^/\s]*@|(?<=[^/])/t/[^/\s]+(?=/)")


@dataclass(frozen=True)
class Channels:
    """The user's channels as URLs, which may have passwords in them, and how to reach them."""

    conda_forge: str
    others: tuple[str, ...] = ()
    """Nothing is solved from these, but a lock may name them."""
    config: rattler.Config = field(default_factory=rattler.Config)
    """The proxy, and the checking of certificates."""
    certificates: str | None = None
    """A file of trusted certificates, in place of the system's."""

    def source_of(self, channel: str) -> str | None:
        """Gives the URL from which this user gets a lock's channel. None if it is not configured."""
        for url in (self.conda_forge, *self.others):
            if without_credentials(url) == channel and not _is_conda_forge(url):
                return url
        # Whoever wrote the lock had a mirror of their own. The hashes show that ours has the same files.
        return self.conda_forge if _is_conda_forge(channel) else None

    def check(self, lock: Lock) -> Iterator[Finding]:
        """Raises if the lock names a channel that the user has not configured. Reports another mirror."""
        for channel in dict.fromkeys(package.channel for package in lock.packages):
            source = self.source_of(channel)
            if source is None:
                message = f"The lock takes packages from {channel}, which is not one of your channels."
                fix = f"If you trust it, add it to channels in ~/.condarc. Otherwise: buildcfg init {RENEW}"
                raise BuildcfgError("untrusted-channel", message, fix, LOCK)
            if without_credentials(source) != channel:
                message = f"The lock names {channel}. Its packages come from {without_credentials(source)}."
                yield note("other-mirror", message, "Nothing: each must match the lock's hash.", file=LOCK)


def without_credentials(text: str) -> str:
    """Takes passwords and tokens out of the URLs in a text, which may then be shown or stored."""
    if text.startswith("file:"):
        return text
    return _CREDENTIALS.sub("", text)


def read_channels(host: Host) -> Channels:
    """Reads the settings. Of two that say where conda-forge is, the more specific one counts."""
    settings = _Condarc(host.environment)
    for file in _condarc_files(host):
        _log.debug("reading conda's settings in %s", file)
        settings = settings.with_file(Section.read(file))
    settings = settings.with_variables()
    config = _pixi_config()
    public = rattler.Channel(CONDA_FORGE).base_url.rstrip("/")
    listed = [_url(entry) for entry in settings.channels if _is_location(entry)]

    mirrors = list(settings.mirrors)
    for upstream, urls in config.mirrors.items():
        if upstream.rstrip("/") == public:
            mirrors += urls
    if CONDA_FORGE in settings.custom:
        mirrors.append(settings.url_of(CONDA_FORGE))
    mirrors += filter(_is_conda_forge, listed)
    # A site's one channel of its own stands in for all, unless it mirrors Anaconda's, under /pkgs/.
    if len(settings.channels) == 1 and listed and "/pkgs/" not in listed[0]:
        mirrors += listed
    conda_forge = _url(mirrors[0] if mirrors else settings.url_of(CONDA_FORGE))
    _log.debug("conda-forge is at %s", without_credentials(conda_forge))

    for scheme in ("http", "https"):
        if scheme in settings.proxies:
            _set(config, f"proxy-config.{scheme}", settings.proxies[scheme])
    verifies = YES_OR_NO.get(settings.ssl_verify.lower())
    if verifies is False:
        _set(config, "tls-no-verify", "true")
    certificates = None
    if verifies is None and settings.ssl_verify not in ("", "truststore"):
        certificates = str(expanded(settings.ssl_verify))
        if not Path(certificates).is_file():
            raise _unusable(f"ssl_verify names {certificates}, which is not a file")
    named = [settings.url_of(entry) for entry in settings.channels if not _is_location(entry)]
    return Channels(conda_forge, (*listed, *named), config, certificates)


@dataclass(frozen=True)
class _Condarc:
    """The keys of conda's and mamba's settings that matter here."""

    variables: Mapping[str, str]
    channels: Sequence[str] = ()
    alias: str = ""
    custom: Mapping[str, str] = field(default_factory=dict)
    """A channel's name -> the folder that holds it."""
    mirrors: Sequence[str] = ()
    """Those of conda-forge."""
    proxies: Mapping[str, str] = field(default_factory=dict)
    ssl_verify: str = ""

    def with_file(self, file: Section) -> _Condarc:
        """Lays a file over these settings. As in conda, lists are joined, and $NAME is expanded."""

        def expand(text: str | None) -> str:
            return Template(text or "").safe_substitute(self.variables)

        def mapping(key: str) -> dict[str, str]:
            section = file.section(key)
            return {name: expand(section.text(name)) for name in section.entries if section.text(name)}

        mirrors = file.section("mirrored_channels").texts(CONDA_FORGE)
        return _Condarc(
            self.variables,
            channels=list(dict.fromkeys([*map(expand, file.texts("channels")), *self.channels])),
            alias=expand(file.text("channel_alias")) or self.alias,
            custom={**self.custom, **mapping("custom_channels")},
            mirrors=[*map(expand, mirrors), *self.mirrors],
            proxies={**self.proxies, **mapping("proxy_servers")},
            ssl_verify=expand(file.text("ssl_verify")) or self.ssl_verify,
        )

    def with_variables(self) -> _Condarc:
        def variable(key: str) -> str:
            return self.variables.get(f"MAMBA_{key}") or self.variables.get(f"CONDA_{key}", "")

        channels = [entry.strip() for entry in variable("CHANNELS").split(",") if entry.strip()]
        return replace(
            self,
            channels=channels or self.channels,
            alias=variable("CHANNEL_ALIAS") or self.alias,
            ssl_verify=variable("SSL_VERIFY") or self.ssl_verify,
        )

    def url_of(self, name: str) -> str:
        if folder := self.custom.get(name, self.alias):
            return f"{_url(folder)}/{name}"
        return f"{rattler.Channel(CONDA_FORGE).base_url.rstrip('/').rpartition('/')[0]}/{name}"


def _condarc_files(host: Host) -> list[Path]:
    """Lists the files in conda's order, in which a later one wins."""
    homes = host.folders("HOME")
    folders = [host.path("/etc/conda"), host.path("/var/lib/conda")]
    folders += [*host.folders("CONDA_ROOT"), *host.folders("MAMBA_ROOT_PREFIX")]
    folders += [conda.parent.parent for conda in host.folders("CONDA_EXE")]
    folders += [folder / "conda" for folder in host.folders("XDG_CONFIG_HOME")]
    folders += [home / name for home in homes for name in (".config/conda", ".conda")]
    files = [file for folder in folders for file in matching(folder, *_CONDARC_NAMES)]
    files += [file for home in homes for file in matching(home, ".condarc", ".mambarc")]
    files += [*host.folders("CONDARC"), *host.folders("MAMBARC")]
    return list(filter(os.path.isfile, files))


def _pixi_config() -> rattler.Config:
    try:
        return rattler.Config.load_from_default_locations("pixi")
    except ConfigError as cause:
        raise _unusable(cause) from cause


def _set(config: rattler.Config, key: str, value: str) -> None:
    try:
        config.set(key, value)
    except ValueError as cause:
        raise _unusable(cause) from cause


def _unusable(cause: Exception | str) -> InputError:
    reason = " ".join(without_credentials(str(cause)).split())
    message = f"Your settings for conda or pixi cannot be used: {reason}."
    return InputError("invalid-channel-settings", message, "Correct ~/.condarc, or pixi's config.toml.")


def _is_location(entry: str) -> bool:
    return "://" in entry or entry.startswith(("/", "~"))


def _url(location: str) -> str:
    if "://" not in location:
        return expanded(location).absolute().as_uri()
    return location.rstrip("/")


def _is_conda_forge(url: str) -> bool:
    """Tells by the last part of the path, to which a mirror may add, as in conda-forge-remote."""
    return CONDA_FORGE in urlsplit(url).path.rpartition("/")[2]
