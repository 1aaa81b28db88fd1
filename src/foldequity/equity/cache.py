"""Tables that are slow to work out, kept in the user's cache folder."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from foldequity.common.files import write_atomically
from foldequity.equity.cards import Rules

ENGINE_VERSION = 2  # raise it when a change could alter an equity, so that old caches are ignored


def cached(table: str, rules: Rules, compute: Callable[[], bytes]) -> bytes:
    path = cache_file(rules, table)
    with suppress(OSError):
        saved = path.read_bytes()
        if saved[:32] == _checksum(path, saved[32:]):
            return saved[32:]
    data = compute()
    with suppress(OSError):  # without a cache, the next run is only slower
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _checksum(path, data) + data)
    return data


def cache_file(rules: Rules, table: str) -> Path:
    folder = os.environ.get("FOLDEQUITY_CACHE") or platformdirs.user_cache_dir("foldequity")
    order = "trips-high" if rules.trips_beat_straight else "straight-high"
    return Path(folder, f"{table}-{rules.game}-{order}-v{ENGINE_VERSION}.bin")


def _checksum(path: Path, data: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + data).digest()
