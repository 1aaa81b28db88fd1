"""Whole tables to drive through the Shove tab."""

from foldequity.core.shove_cells import AUTO, LISTS, SINGLES
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT

WEIGHTS = ("shove_range_weights", "shove_call_weights")

BLANK = [None] * 169
BY_TEXT = dict.fromkeys(WEIGHTS, BLANK)
ALONE = dict.fromkeys(
    (*(f"shove_{name}" for name in (*SINGLES, *LISTS)), *PLAYER_CALLS, *PLAYER_RANGES), BLANK
)


def _table(**cells: object) -> part.Edge:
    """Over an empty table, where villain holds any two. Texts are given by their own names."""
    named = {name if name.startswith("player") else f"shove_{name}": value for name, value in cells.items()}
    return (
        ALONE | BY_TEXT | {"shove_range_text": "random", "shove_call_text": AUTO, "shove_hand": "K9o"} | named
    )


def _first_in(behind: object, **cells: object) -> part.Edge:
    return _table(**{"behind": behind, "small_blind": 0.5, "big_blind": 1.0, "stack": 10.0} | cells)


def _seated(seat: object, all_in: object = None, **cells: object) -> part.Edge:
    return _first_in(None, seat=seat, all_in=all_in, **cells)


def _typed(*chips: object, **cells: object) -> part.Edge:
    return _table(
        **dict(zip(("pot", "hero_in", "villain_in", "bet", "villain_stack"), chips, strict=True)) | cells
    )


_PRIZES = [50.0, 30.0, 20.0]
TABLES = [
    _first_in(
        8.0,
        ante=0.125,
        stacks=[None, 25.0, 3.0, None, 40.0],
        payouts=[9.0, 7.0, 5.0, 4.0, 3.0, 2.0, 1.5, 1.0, 0.5],
        bounties=[1.0, 1.0, 2.0],
    ),
    _first_in(
        3.0,
        hero_stack=17.0,
        stacks=[None] * 5 + [25.0, 6.0],
        villain_stack=14.0,
        payouts=_PRIZES,
        bet=ERROR,
        range_text=None,
    ),
    _first_in(1.0, call_text="QQ+", bb_ante=1.0, stacks=[4.0], bubble_factor=1.2),
    _first_in(2.0, stacks=[None] * 6 + [0.4], villain_stack=0.3, payouts=[2.0, 1.0], bounty=1.0, bb_ante=1.0),
    _first_in(
        4.0,
        small_blind=None,
        ante=1.0,
        antes=6.0,
        stack=30.0,
        wagers=[1.0, 1.0],
        player1_range_text="40%",
        call_text=None,
    ),
    _first_in(
        4.0, payouts=[1.0] * 4, hero_stack=30.0, stacks=[None] * 4 + [2.0, 3.0, 40.0], villain_stack=50.0
    ),
    *(
        _first_in(2.0, bet=float(example["bet"]), call_text=example["calls"], hero_stack=1.25)
        for example in SHOVES.values()
    ),
    *(
        _first_in(behind, small_blind=blind)
        for behind, blind in ((9.0, 0.5), (1.5, TEXT), (0.0, 0.5), (ERROR, 0.5), (2.0, 1.5))
    ),
    _first_in(2.0, big_blind=None, small_blind=None),
    _first_in(2.0, big_blind=-1.0),
    _first_in(2.0, hero_stack=ERROR),
    _first_in(2.0, small_blind=2e12),
    _typed(1.0, 0.0, 0.0, 9.0, 0.0),
    _first_in(2.0, stacks=[None] * 6 + [0.5], ante=0.5),
    _first_in(2.0, stack=None, hero_stack=9.0, stacks=[None] * 6 + [9.0]),
    _first_in(2.0, hero_stack=1.5, ante=0.5),
    _first_in(2.0, wagers=[1.5]),
    # From the top: a shove, with a limper and a folded seat; and the example's read in the last row.
    _seated(
        "co ", stacks=[25.0, 6.0, 14.0, None, 9.0], payouts=_PRIZES, bounties=[1.0, 2.0], hero_bounty=3.0
    ),
    _seated(4.0, small_blind=None, ante=1.0, wagers=[None] * 4 + [1.0], player4_text="20%", range_text="9%"),
    *(
        _seated(
            "UTG",
            bet=float(example["bet"]),
            call_text=example["calls"],
            range_text=example["range"],
            stack=60.0,
        )
        for example in SHOVES.values()
    ),
    # Calls: by auto, with players behind and between; by a typed range; and with a blind who is all in.
    _seated("BB", "UTG", bb_ante=1.0, range_text=AUTO, villain_stack=7.0, bounty=2.0, bounties=[1.0]),
    _seated(
        "BTN", "HJ", stacks=[3.0, 30.0, 12.0, 8.0, 5.0], payouts=_PRIZES, hero_bounty=4.0, bounties=[2.0] * 4
    ),
    _seated("SB", 2.0, player2_range_text="5%", hero_stack=0.75, stacks=[9.0, 40.0], bubble_factor=1.5),
    _seated("CO", "LJ", stacks=[None, None, 0.8], wagers=[None] * 5 + [1.0], payouts=[1.0] * 6),
    _seated("BB", "SB", stack=50.0),
    *(_seated(*seats) for seats in (("MP",), ("BB",), ("SB", "BB"), ("SB", ERROR), (ERROR, 9.0), (2.5,))),
    _seated("BB", "SB", stacks=[1.0]),
    _seated("BB", "SB", hero_stack=2.0, bb_ante=1.0),
    _seated("SB", "BTN", hero_stack=0.625, ante=0.125),
    _seated("SB", player1_range_text=AUTO),
    _seated(None, "SB", hero_bounty=1.0),
    _first_in(2.0, seat="CO", all_in="UTG", hero_bounty=-1.0),
    # A short stack: with a deeper caller, with another as short, and as villain.
    _typed(
        1.0,
        0.0,
        1.0,
        15.0,
        29.0,
        stacks=[8.0, 1.5],
        wagers=[None, 0.5],
        player2_text="random",
        payouts=_PRIZES,
        bounties=[None, 2.0],
    ),
    _typed(
        1.0,
        0.0,
        1.0,
        15.0,
        3.0,
        stacks=[4.0, 30.0, 7.0],
        player1_text="50%",
        player2_text=AUTO,
        player3_text="20%",
        bounty=3.0,
        bounties=[1.0, 2.0, 4.0],
        bubble_factor=1.5,
    ),
    _typed(
        0.0,
        0.5,
        1.0,
        12.0,
        5.0,
        stacks=[9.0, 20.0],
        player1_text=" Auto ",
        player2_text="9%",
        payouts=[4.0, 3.0, 2.0, 1.0],
    ),
    # A squeeze, with and without ranges.
    _typed(
        1.5,
        0.0,
        2.5,
        20.0,
        40.0,
        stacks=[30.0, 30.0],
        wagers=[2.5, 2.5],
        player1_text=AUTO,
        player2_text="TT+",
        player1_range_text="20%, AK:0.5",
        range_text="25%",
        payouts=_PRIZES,
    ),
    _typed(
        0.5,
        1.0,
        4.0,
        20.0,
        None,
        stacks=[30.0],
        wagers=[1.0],
        player1_text="AK",
        player2_range_text="AA",
        small_blind=0.5,
    ),
    _typed(0.5, 1.0, 4.0, 20.0, None, stacks=[30.0], player1_text="AK", player1_range_text="none"),
    _typed(0.5, 1.0, 4.0, 20.0, None, player5_range_text="AKz"),
    # Calls: covering, for less, and with another who is all in.
    _typed(
        0.5, 1.0, 12.0, None, 0.0, range_text="30%", bounty=2.0, stacks=[9.0], player1_text="AA", hand="Ah9d"
    ),
    _typed(
        0.0, 300.0, 7500.0, 3000.0, 0.0, stacks=[1600.0, 1400.0], payouts=_PRIZES, bounty=5.0, hand="10♠ K♠"
    ),
    _typed(0.5, 1.0, 12.0, 5.0, 0.0, stacks=[0.0, 0.0, 3.0], wagers=[8.0, 9.0], payouts=_PRIZES, hand="7c7d"),
    _typed(0.5, 1.0, 12.0, 20.0, 0.0, stacks=[0.0, 2.0], wagers=[3.0, 6.0], bubble_factor=2.0, hand="9as"),
    _typed(0.0, 1.0, 7.5, 7.5, 0.0, stacks=[0.0, 9.0], wagers=[7.5], payouts=_PRIZES, player2_text="QQ+"),
    _typed(
        *(1.0, 0.0, 5.0, 20.0, 0.0),
        stacks=[20.0, 2.0, 18.0],
        wagers=[None, 0.5, 1.0],
        bounties=[1.0, 2.0],
        bounty=3.0,
        player1_text="99+",
        player2_text="40%",
        player3_text=AUTO,
        range_text="30%",
    ),
    _typed(0.5, 1.0, 12.0, None, 0.0, payouts=[1.0], hand="AhAh"),
    _typed(0.0, 1.0, 12.0, 20.0, 0.0, payouts=[1.0, 1.0]),
    # More prizes than players, a small bounty that is out of reach, and an all-in of under one chip.
    _typed(1.0, 0.0, 1.0, 9.0, 20.0, stacks=[0.0], wagers=[0.5], payouts=[5.0, 3.0, 2.0, 1.0], bounty=0.5),
    _typed(1.0, ERROR, 1.0, 9.0, None, big_blind=0.0),
    _typed(1.0, 0.0, 1.0, 9.0, None, antes=-1.0),
    *(_seated(*seats) for seats in (("SB", 0.0), (3.0, 3.0))),
]
