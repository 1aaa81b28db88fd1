"""Whole tables to drive through the Shove tab."""

from typing import Any

from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import ALL_IN, AUTO, CALL_KEEPS, COLUMNS, FOLDED, SINGLES
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT

_PRIZES = [50.0, 30.0, 20.0]


def table(seat: object, **cells: Any) -> part.Edge:
    """Six players, 10 big blinds deep. A row goes by its name with two blinds, and lists its cells."""
    rows = [[*cells.pop(name, ()), *[None] * len(COLUMNS)] for name in seat_names(True)[::-1]]
    usual = {"players": 6.0, "small_blind": 0.5, "big_blind": 1.0, "stack": 10.0, "call_keeps": CALL_KEEPS}
    typed = (
        dict.fromkeys(SINGLES) | usual | dict(zip(COLUMNS, map(list, zip(*rows, strict=False)), strict=False))
    )
    typed |= (
        {"seat": seat, "hand": "K9o"} | cells | {"payouts": [*cells.get("payouts", ()), *[None] * PLACES]}
    )
    return {f"shove_{name}": value for name, value in typed.items()}


def _in(
    wager: object, holds: object = None, calls: object = None, stack: object = None
) -> tuple[object, ...]:
    return stack, wager, None, holds, calls


_FIRST_IN = [
    table(
        "UTG",
        players=9.0,
        ante=0.125,
        payouts=[9.0, 7.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.5],
        bounties=[0.0, 1.0, 1.0, 2.0, *[None] * 5],
        LJ=[25.0],
    ),
    table(
        "co ", players=4.0, payouts=_PRIZES, CO=[17.0, ALL_IN], BTN=[25.0], SB=[6.0], BB=[14.0], UTG=[TEXT]
    ),
    table("SB", bb_ante=1.0, bubble_factor=1.2, BB=_in(None, calls="QQ+"), BTN=[4.0, None, None, "AKz"]),
    table("BTN", bb_ante=0.004, ante=0.005),
    table("BTN", bb_ante=0.01),
    table("BTN", payouts=[2.0, 1.0], bb_ante=1.0, BTN=[None, None, 0.0], SB=[0.4], BB=[0.3, None, 1.0]),
    table("HJ", payouts=[1.0] * 4, HJ=[30.0], CO=[2.0], BTN=[3.0], SB=[40.0], BB=[50.0]),
    table(
        "CO",
        stack=15.0,
        BTN=[4.0],
        SB=_in(None, calls="50%", stack=3.0),
        BB=[30.0, None, 3.0],
        CO=[9.0, None, 2.0],
    ),
    table(
        "CO", stack=15.0, BTN=[4.0, None, 1.0], SB=_in(None, calls=" Auto "), BB=[3.0], CO=[None, None, 0.5]
    ),
    table("SB", players=2.0, small_blind=None, big_blind=None, pot=1.0, BB=_in(0.0, calls="AA"), hand="aa"),
    table("SB", players=3.0, payouts=[5.0, 3.0, 2.0, 1.0], SB=[9.0, None, 0.0], BB=[20.0, None, 0.5]),
    table("SB", BB=_in(None, calls="QQ+"), stack=20.0),
    # The blinds are above two short stacks.
    table("UTG", players=9.0, stacks=[2.0, 2.0, 3.0, 0.4, 0.75, 0.25, 90.0, 0.5, 2.0]),
]
_OVER_A_WAGER = [
    # Limpers: past them, from the big blind, and with one blind alone.
    table("BTN", HJ=_in(1.0, "40%", "20%"), CO=_in(0.0), LJ=_in(0.0, calls=AUTO), pot=0.25),
    table("BB", SB=_in(1.0, "60%"), CO=_in(1.0, "30%"), stack=20.0, hand="Ah9d"),
    table("CO", small_blind=None, ante=1.0, stack=30.0, HJ=_in(1.0, "40%")),
    # A re-shove, a squeeze, a limp-shove and a four-bet.
    table("BTN", stack=20.0, bb_ante=1.0, HJ=_in(2.2, "20%"), call_keeps=0.8, bubble_factor=1.5),
    table("SB", stack=25.0, HJ=_in(2.5, "20%, AK:0.5"), BTN=_in(2.5, "25%", "TT+"), payouts=_PRIZES),
    table(
        "LJ",
        stack=40.0,
        LJ=_in(1.0),
        HJ=_in(1.0, calls="Folded"),
        CO=_in(5.0, "15%"),
        SB=[0.5],
        call_keeps=1.5,
    ),
    table(
        "CO", stack=30.0, CO=_in(2.0), BB=_in(7.0, "8%", "QQ+"), HJ=[1.5, ALL_IN, 1.0, "random"], hand="7c7d"
    )
    | {"shove_bounties": [None] * 4 + [1.0, 2.0]},
    *(
        table("SB", players=2.0, small_blind=None, big_blind=None, SB=_in(0.5), BB=_in(3.0, holds))
        for holds in ("random", "30%")
    ),
]
_CALLS = [
    table("BB", players=9.0, bb_ante=1.0, UTG=[7.0, "All-in", 2.0, AUTO], BB=[None, None, 0.0]),
    table(
        "BTN", payouts=_PRIZES, HJ=[8.0, ALL_IN, 2.0], BTN=[40.0, None, 4.0], SB=[3.0], BB=[30.0, None, 2.0]
    ),
    table("SB", BTN=_in(ALL_IN, "5%", stack=40.0), SB=[0.75], bubble_factor=1.5, hand="10♠ K♠"),
    table("CO", HJ=_in(99.0), LJ=_in(1.0, "30%"), BTN=[0.8], payouts=[1.0] * 5),
    table("BB", SB=_in(ALL_IN), stack=50.0, hand="9as"),
    table("BB", CO=_in(12.0, "20%", stack=40.0), BTN=_in(12.0, "9%", stack=30.0), SB=_in(None, calls=FOLDED)),
    # Overcalls: of a caller with chips behind, of two all-ins, and of three.
    table("SB", stack=30.0, HJ=_in(ALL_IN, stack=6.0), CO=_in(6.0, "12%"), LJ=_in(ALL_IN, "30%", stack=6.0)),
    table("SB", stack=30.0, HJ=_in(ALL_IN, "30%", stack=6.0), CO=_in(6.0, "12%")),
    table(
        "SB", payouts=_PRIZES, CO=_in(ALL_IN, "40%", stack=7.5), BTN=_in(ALL_IN, "20%"), SB=[7.5], hand=77.0
    ),
    table("BB", HJ=_in(ALL_IN, "30%"), CO=_in(ALL_IN, "20%"), BTN=_in(ALL_IN, "9%"), hand="AhAh"),
    table("BB", SB=[8.6, 6.4 + 2.2, 5.0, "30%"], BB=[8.6], payouts=[0.3, 0.1 + 0.2]),
]
_FAULTY = [
    *(table("SB", players=count) for count in (1.0, 10.0, 2.5, None, TEXT, ERROR)),
    *map(table, ("UTG", "MP", "BB", None, ERROR, 3.0)),
    *(
        table("SB", **{name: bad})
        for name, bad in zip(SINGLES[2:], (TEXT, -1.0, ERROR, 2e12) * 2, strict=True)
    ),
    *(table("SB", CO=row) for row in ([-0.01], [None, TEXT], [None, None, ERROR], [1.01e12], [0.0])),
    *(table("SB", bubble_factor=factor) for factor in (0.0, 100.5)),
    *(table("SB", payouts=prizes) for prizes in ([TEXT], [5.0, None, 3.0], [5.0] * 6)),
    table("SB", payouts=[5.0], bubble_factor=1.0),
    table("SB", call_keeps=None),
    table("SB", small_blind=1.5),
    table("SB", stack=None, SB=[9.0]),
    table("SB", ante=0.5, BB=[0.5]),
    table("SB", small_blind=None, big_blind=None),
    table("CO", BTN=_in(3.0, "20%")),
    table("CO", CO=_in(3.0)),
    table("BB", SB=_in(ALL_IN, stack=1.0)),
    table("BB", SB=_in(ALL_IN), BB=[2.0], bb_ante=1.0),
    table("BTN", BTN=[1.5], ante=0.5),
    table("BB", CO=_in(2.0, AUTO)),
    table("BB", CO=_in(2.0, "none")),
    table("SB", BB=[None, None, 0.5]),
    table("BB", SB=[None, ALL_IN, 0.5]),
]
TABLES = [*_FIRST_IN, *_OVER_A_WAGER, *_CALLS, *_FAULTY]
