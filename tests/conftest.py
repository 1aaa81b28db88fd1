import gc
import ipaddress
import os
import signal
import socket
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from foldequity import cli
from foldequity.xlsx.libreoffice import find_libreoffice
from tests.support import built

gc.set_threshold(1_000_000)  # the workbooks that stay open are millions of objects, and none of them garbage
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command does, for the workers that start next

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    # In CI a missing LibreOffice must fail the test, not skip it.
    if item.get_closest_marker("libreoffice") and not find_libreoffice() and not os.environ.get("CI"):
        pytest.skip("LibreOffice is not installed")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        run = tmp_path_factory.getbasetemp()
        run = run.parent if "PYTEST_XDIST_WORKER" in os.environ else run  # the workers share one
        patch.setenv("FOLDEQUITY_CACHE", str(run / "cache"))
        yield


@pytest.fixture(autouse=True)
def isolated(request, monkeypatch, tmp_path):
    """Each test has a folder of its own, no credentials, and no socket but loopback."""
    monkeypatch.chdir(tmp_path)
    if request.node.get_closest_marker("live"):
        return
    monkeypatch.setenv("FOLDEQUITY_CONFIG", str(tmp_path / "config"))
    monkeypatch.delenv("FOLDEQUITY_CREDENTIALS", raising=False)
    for variable in ("HOME", "APPDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    connect, resolve = socket.socket.connect, socket.getaddrinfo

    def check(host):
        try:
            allowed = host == "localhost" or ipaddress.ip_address(host).is_loopback
        except ValueError:
            allowed = False
        assert allowed, f"a test tried to reach {host}"

    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *args, **kw: check(host) or resolve(host, *args, **kw)
    )
    monkeypatch.setattr(
        socket.socket, "connect", lambda self, address: check(address[0]) or connect(self, address)
    )


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a foldequity command in this process."""
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["foldequity", *map(str, args)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return Outcome(stop.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def workbook(tmp_path):
    """The default workbook."""
    path = tmp_path / "study.xlsx"
    path.write_bytes(built())
    return path


@pytest.fixture
def full_workbook(tmp_path):
    """A workbook with every kind of tab."""
    path = tmp_path / "full.xlsx"
    path.write_bytes(built("short-deck"))
    return path


@pytest.fixture(
    params=[
        "embedded",
        "ironcalc",
        pytest.param("libreoffice", marks=[pytest.mark.libreoffice, pytest.mark.slow]),
    ]
)
def engine(request):
    return request.param
