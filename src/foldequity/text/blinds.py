"""Blinds, antes and lists of stacks as players write them: in chips, in big blinds or in antes."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from foldequity.common.errors import InputError, quoted
from foldequity.text.given import Given, Givens
from foldequity.text.numbers import amount_unit, read_amount
from foldequity.text.prizes import split_amounts

_LOPSIDED = 50  # past this ratio, 1,500 is likelier one amount than two
_PLAINLY_GROUPED = r"[1-9][0-9]{0,2},0[0-9]{2}(?:,000)?"  # no amount starts with a 0


class Scale(NamedTuple):
    """The chips in a big blind and in an ante; None where that is not known."""

    big_blind: Fraction | None = None
    ante: Fraction | None = None

    def chips(self, value: Any) -> Fraction:
        """
        >>> [int(Scale(Fraction(500), Fraction(50)).chips(text)) for text in ("12bb", "40a", "7k")]
        [6000, 2000, 7000]
        """
        sizes = {"bb": (self.big_blind, "big blinds", "blinds"), "a": (self.ante, "antes", "ante")}
        if (unit := amount_unit(value)) not in sizes:
            return read_amount(value)
        size, name, lacking = sizes[unit]
        if not size:
            raise InputError(
                f"{quoted(value)} is in {name}. Give the {lacking} in chips too, or this in chips."
            )
        return read_amount(value) * size


def scale_of(blinds: Given, ante: Given | None) -> Scale:
    """Either may be in terms of the other, as in an ante of 0.125bb, or a button blind of 2a."""
    big = blinds.read(_written_blinds)[-1]
    if amount_unit(big) == "a":
        own = ante.read(read_amount) if ante and amount_unit(ante.value) != "bb" else None
        return Scale(blinds.read(lambda _: Scale(ante=own).chips(big)), own)
    # A blind in big blinds, or an ante in antes, only says that every amount is in that unit.
    big_blind = blinds.read(lambda _: Scale(Fraction(1)).chips(big))
    return Scale(big_blind, ante.read(Scale(big_blind, Fraction(1)).chips) if ante else None)


def scale_without_blinds(given: Givens) -> Scale:
    """Big blinds are then only a label, and so are antes unless the ante is given."""
    named = {unit: cell for cell in given.values() if (unit := cell.read(amount_unit))}
    ante = given["ante"].read(read_amount) if "ante" in given else None
    if len(kinds := [cell for unit, cell in named.items() if unit != "a" or not ante]) > 1:
        first, second = kinds[:2]
        raise InputError(
            f"{second.where}: {quoted(second.value)} is not in the unit of {quoted(first.value)} "
            f"({first.where}). Give every amount in one unit."
        )
    return Scale(Fraction(1), ante or Fraction(1))


def read_blinds(value: Any, scale: Scale) -> tuple[Fraction, Fraction]:
    """The small blind and the big. One alone is a button blind, as in Short Deck."""
    written = _written_blinds(value)
    # In 1/2a the unit is that of both.
    units = ["" if amount_unit(blind) else amount_unit(written[-1]) or "" for blind in written]
    big_is_label = amount_unit(written[-1]) == "bb"
    own = Scale(Fraction(1), scale.ante) if big_is_label else scale
    blinds = [
        own.chips(f"{blind}{unit}" if unit else blind) for blind, unit in zip(written, units, strict=True)
    ]
    if not 0 <= blinds[0] <= blinds[-1] or not blinds[-1]:
        raise _not_blinds(value)
    return blinds[0] if len(blinds) > 1 else Fraction(0), blinds[-1]


def _written_blinds(value: Any) -> list[Any]:
    written = listed_amounts(value, "blind")
    if len(written) not in (1, 2):
        raise _not_blinds(value)
    return written


def _not_blinds(value: Any) -> InputError:
    return InputError(f"{quoted(value)} are not blinds. Write the small and then the big, like 0.5/1.")


def read_stacks(value: Any, scale: Scale) -> list[Fraction]:
    """The players' stacks, in chips."""
    written = listed_amounts(value, "stack", scale.big_blind or 0)
    return _one_way(value, written, list(map(scale.chips, written)))


def read_depths(value: Any, scale: Scale) -> list[Fraction]:
    """The depths of a chart in big blinds, which is also what a bare number is."""
    written, big_blind = listed_amounts(value, "depth"), scale.big_blind or 1
    depths = [
        scale.chips(depth) / big_blind if amount_unit(depth) else read_amount(depth) for depth in written
    ]
    return _one_way(value, written, depths)


def _one_way(value: Any, written: list[Any], amounts: list[Fraction]) -> list[Fraction]:
    """Refuses 10,12,15bb where that unit, if it is meant for all, would change the others."""
    are_bare = written[:-1] and not any(map(amount_unit, written[:-1]))
    if are_bare and amounts[-1] != read_amount(written[-1]):
        raise InputError(f"In {quoted(value)} the last unit may be meant for all. Put a unit on each.")
    return amounts


def listed_amounts(value: Any, kind: str, least: Fraction | int = 0) -> list[Any]:
    """A list, or text such as "17,25,6,14". An amount under `least` may be the thousands of the next."""
    if "%" in str(value):
        raise InputError(f"{quoted(value)} has a percent. Give chips, or big blinds.")
    if not isinstance(value, str):
        return value if isinstance(value, list) else [value]
    if re.search(r"[\s/;|–-]", value.strip()):
        return split_amounts(value, kind)
    small_blind = "(?:[1-9][0-9]{2},)?" if kind == "blind" else ""  # as in 500,1,000
    if re.fullmatch(rf"{small_blind}{_PLAINLY_GROUPED}(?:,{_PLAINLY_GROUPED})*", value):
        value = re.sub(",(?=0)", "", value)
    parts = [part for part in value.strip().split(",") if part]
    for thousands, rest in pairwise(parts):
        is_grouped = re.fullmatch("[1-9][0-9]{0,2},[0-9]{3}", f"{thousands},{rest}")
        if re.match("0[0-9]", rest) or (is_grouped and int(thousands) < max(least, int(rest) / _LOPSIDED)):
            raise InputError(
                f'"{thousands},{rest}" in {quoted(value)} could be one {kind} or two. '
                f"For one, write {thousands}{rest}; for two, put spaces between the {kind}s."
            )
    return parts
