"""A heat map's EVs as it shows them, such as +31.6k."""

from collections.abc import Sequence
from typing import Any

from foldequity.core.problems import is_number
from foldequity.document.theme import DASH
from foldequity.verify.compare import slot


def short_numbers(evs: list[Any], others: Sequence[Any] = (), fewest_places: int = 0) -> list[str]:
    """The `evs` and then the `others`, which take the same scale, and two places or more."""
    largest = round(max((abs(float(ev)) for ev in evs if is_number(ev)), default=0), 6)
    thousands = sum(largest >= 10 * 1_000**power for power in (1, 2, 3))
    unit = 1_000**thousands
    places = sum(largest / unit < limit for limit in (100, 10, 0.1))

    def shown(value: Any, places: int) -> str:
        if not is_number(value):
            return DASH
        ev = float(value)
        sign = "" if abs(ev) / unit < 0.5 / 10**places else "+" if ev > 0 else "-"
        return sign + slot(abs(ev) / unit, places) + ("", "k", "M", "B")[thousands]

    in_the_map = [shown(ev, max(fewest_places, places)) for ev in evs]
    return in_the_map + [shown(ev, max(2, places)) for ev in others]
