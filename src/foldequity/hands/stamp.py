"""What a hand's figures were worked out for.

A stamp is text such as "f500000000 e371757000 >holdem|9h8h|Kh 4h 2c|35%|top pair+|||0". Before the >
stands each figure that was worked out, in billionths, then the shares that later betting makes of the
equities, and "t " if trips beat a straight. After it stand the game, cards and read, and 1 if hero can only
call or fold; then, only where the figures rest on them, what villain bets with, the position, raiser and
chips, and the table of folds. A row whose stamp no longer ends so is stale. A figure that is not the stamp's
is the player's own, and wins.
"""

import re
from math import floor, fsum
from typing import Any

from foldequity.core.hand_fields import CARDS, HAND_FIELDS, READ
from foldequity.core.problems import Cells, faces_all_in, is_number, says_typical
from foldequity.core.stacks import amount, as_spot, behind
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules
from foldequity.hands.hand import STAMP
from foldequity.pool.going_on import CALLED, RAISED
from foldequity.pool.table import SIZES, FoldTable
from foldequity.text.bets import with_wager_in_chips

FIGURES = {"folds": "f", "equity": "e", "passive_equity": "p"}
WON = {"equity": "c", "passive_equity": "k"}  # when called, and after a check or call
STAMPED = ("game", *CARDS, *READ)
ALWAYS_STAMPED = ("game", *(name for name, field in HAND_FIELDS.items() if field.stamp == "always"))
IF_GIVEN = tuple(name for name, field in HAND_FIELDS.items() if field.stamp == "if given")
TRIPS_HIGH = "t "


def spot_in(cells: Cells) -> dict[str, Any]:
    """A row as a spot. With cards, a blank bet means that hero calls or folds."""
    filled = _filled(cells)
    return as_spot(with_wager_in_chips(filled), may_only_call="hero" in filled)


def tail_of(cells: Cells, table: FoldTable | None) -> str:
    """The end of a row's stamp, which says what its figures rest on. `table` is the workbook's."""
    text, spot = {name: as_text(cells.get(name)) for name in (*ALWAYS_STAMPED, *IF_GIVEN)}, spot_in(cells)
    tail = "|".join((*(text[name] for name in ALWAYS_STAMPED), str(int(faces_all_in(spot)))))
    if any(text[name] for name in IF_GIVEN):
        wagers = sum(amount(spot, name) > 0 for name in ("villain_in", "hero_in"))
        tail += "|".join(("", *(text[name] for name in IF_GIVEN), str(wagers)))
    chips, earlier = stamped_chips(cells), (text["flop_calls"] + text["turn_calls"]).lower()
    return tail + chips + (f"|{table_mark(table)}" if chips or CALLED in earlier or RAISED in earlier else "")


def has_typical(cells: Cells) -> bool:
    """Then its figures rest on its chips."""
    return says_typical(cells.get("calls")) or says_typical(cells.get("bets_with"))


def stamped_chips(cells: Cells) -> str:
    seat, spot = as_text(cells.get("in_position")) + as_text(cells.get("raiser")), spot_in(cells)
    if not seat and not has_typical(cells):
        return ""
    amounts = [amount(spot, name) for name in ("pot", "villain_in", "hero_in")]
    amounts.append(0 if faces_all_in(spot) else amount(spot, "bet"))
    amounts.append(stack if is_number(stack := behind(_filled(cells))) else 0)
    return "|".join(("", seat, *(str(_whole(1000 * chips)) for chips in amounts)))


def _filled(cells: Cells) -> dict[str, Any]:
    return {name: value for name, value in cells.items() if value not in (None, "")}


def table_mark(table: FoldTable | None) -> int:
    """A sum of its figures, with each row's weighed so that a move from one row to another changes it."""
    weighed = (
        (1 + place // len(SIZES)) * (folds or 0) for place, folds in enumerate(table.folds if table else ())
    )
    return _whole(10**4 * fsum(weighed))


def _whole(figure: Any) -> int:
    """Rounded at a place where no typed figure lies, so that every program agrees."""
    return floor(float(figure) + 1 / 7)


def is_stamp(value: object) -> bool:
    letters = "".join((*FIGURES.values(), *WON.values()))
    return bool(re.match(f"([{letters}][0-9]+ )*({TRIPS_HIGH})?>", as_text(value)))


def head_of(cells: Cells) -> str:
    return as_text(cells.get(STAMP)).partition(">")[0]


def is_stale(cells: Cells, table: FoldTable | None) -> bool:
    """Whether a row has changed since it was stamped. One with no game is of its stamp's game."""
    stamp = as_text(cells.get(STAMP))
    tail = stamp.partition(">")[2] if as_text(cells.get("game")) else "".join(stamp.partition("|")[1:])
    return bool(stamp) and tail.lower() != tail_of(cells, table).lower()


def stamp_of(cells: Cells, worked: Cells, won: Cells, rules: Rules, table: FoldTable | None) -> str:
    """The stamp for a row's newly `worked` figures, and the shares `won` with them."""
    marks = [mark(FIGURES[name], figure) for name, figure in worked.items()]
    marks += [mark(WON[name], share) for name, share in won.items()]
    return f"{''.join(marks)}{TRIPS_HIGH if rules.trips_beat_straight else ''}>{tail_of(cells, table)}"


def mark(letter: str, figure: Any) -> str:
    return f"{letter}{int(figure * 10**9 + 0.5)} "


def worked_figures(cells: Cells) -> list[str]:
    """The names of the figures that are still as they were worked out."""
    shares = (name for name in FIGURES if is_number(cells.get(name)) and 0 <= cells[name] <= 1)
    return [name for name in shares if mark(FIGURES[name], cells[name]) in head_of(cells)]


def shares_won(cells: Cells) -> dict[str, float]:
    """By the equity that each stands for, unless that was typed over."""
    found = {name: re.search(f"{WON[name]}([0-9]+) ", head_of(cells)) for name in WON}
    return {
        name: int(match[1]) / 10**9
        for name, match in found.items()
        if match and name in worked_figures(cells)
    }


def typed_over(cells: Cells) -> list[str]:
    """The names of the figures that were worked out, and have since been changed or deleted."""
    return [n for n, letter in FIGURES.items() if letter in head_of(cells) and n not in worked_figures(cells)]
