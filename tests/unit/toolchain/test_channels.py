"""Where conda-forge is, by the user's settings."""

import pytest
import rattler
from support.machines import put

from buildcfg.core.diagnostics import InputError
from buildcfg.toolchain.conda.channels import read_channels
from buildcfg.toolchain.host import Host

PUBLIC = rattler.Channel("conda-forge").base_url.rstrip("/")
SITE = "https://mirror.example"


@pytest.fixture
def channels(tmp_path, monkeypatch):
    for name in ("HOME", "PIXI_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))

    def read(condarc="", **variables):
        put(tmp_path / ".condarc", condarc)
        return read_channels(Host(tmp_path, {"HOME": str(tmp_path), **variables}))

    return read


@pytest.mark.parametrize(
    ("condarc", "expected"),
    [
        ("", PUBLIC),
        ("channels: [defaults, bioconda]\nauto_activate_base: false", PUBLIC),
        (f"channels: [{SITE}/anaconda/pkgs/main]", PUBLIC),
        (f"channels: [{SITE}/pytorch, conda-forge]", PUBLIC),
        (f"channel_alias: {SITE}/conda/", f"{SITE}/conda/conda-forge"),
        (f"channel_alias: {SITE}/a\ncustom_channels:\n  conda-forge: {SITE}/b", f"{SITE}/b/conda-forge"),
        (f"mirrored_channels:\n  conda-forge: [{SITE}/first, {SITE}/second]", f"{SITE}/first"),
        (f"channels:\n- defaults\n- {SITE}/conda-forge-remote/", f"{SITE}/conda-forge-remote"),
        (f"channels: [{SITE}/everything]", f"{SITE}/everything"),
        ("channels: [/srv/my channel]", "file:///srv/my%20channel"),
        (f"channel_alias: {SITE}/t/${{TOKEN}}", f"{SITE}/t/abc/conda-forge"),
    ],
)
def test_the_mirror(channels, condarc, expected):
    assert channels(condarc, TOKEN="abc").conda_forge == expected


def test_a_variable_outranks_the_users_file_which_outranks_the_sites(channels, tmp_path):
    put(tmp_path / "etc/conda/condarc.d/site.yaml", f"channel_alias: {SITE}/site")
    assert channels().conda_forge == f"{SITE}/site/conda-forge"
    own = f"channel_alias: {SITE}/own"
    assert channels(own).conda_forge == f"{SITE}/own/conda-forge"
    assert channels(own, CONDA_CHANNEL_ALIAS=f"{SITE}/now").conda_forge == f"{SITE}/now/conda-forge"


def test_pixis_mirror(channels, tmp_path):
    put(tmp_path / "config.toml", f'[mirrors]\n"{PUBLIC}" = ["{SITE}/forge"]\n')
    assert channels().conda_forge == f"{SITE}/forge"


def test_certificates(channels):
    assert not channels("ssl_verify: True").config.tls_no_verify
    assert channels("ssl_verify: False").config.tls_no_verify
    assert channels(f"ssl_verify: {__file__}").certificates == __file__


@pytest.mark.parametrize("condarc", ["channels: [a", "custom_channels: [a]", "proxy_servers: {http: '::'}"])
def test_broken_settings_are_an_error_and_not_a_way_round_the_mirror(channels, condarc):
    with pytest.raises(InputError):
        channels(condarc)
