"""Prize money from stacks, as one sum.

A player with h chips outlasts all the others of a set of seats with chance h ÷ the set's chips, and a set
with n others counts for the n-th forward difference of the prizes, from last place up.
"""

from collections.abc import Mapping
from math import comb

from foldequity.core.shove import PLACES
from foldequity.tabs.kit.bench import Bench, BenchTable
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.shove.rows import SOUND, of_hero


def worth(
    seat: str, chips: str, changes: Mapping[str, str], if_out: str = "shove_last_prize", table: str = "seat"
) -> str:
    """A seat's chips or prize money. `changes` to the stacks behind, by seat, leave it `chips`.

    The seats are those of a `table`: seat, turn, or player.
    """
    member = f"INDEX(subset_seats,0,{seat})"
    moved = "+".join(
        bind("INDEX(subset_seats,0,who)*change", {"who": who, "change": change})
        for who, change in changes.items()
    )
    # A set without that seat counts for nothing, and the 1 keeps it from dividing by 0.
    prize = f"mine*SUMPRODUCT({member}*subset_weights/(subset_{table}_chips+(1-{member})+{moved}))"
    return bind(f"IF(shove_prizes,IF(mine>shove_crumb,{prize},{if_out}),mine)", {"mine": chips})


def bubble_factors(table: BenchTable) -> None:
    """For each row: what hero loses by an all-in against it, over what he gains. No blinds count."""
    own = of_hero("before")
    table.gap()
    table.formula(
        "at_stake", "Before the hand: the smaller of its stack and yours", f"(1-is_hero)*MIN(before,{own})"
    )
    for name, change in (("won", "at_stake"), ("lost", "-at_stake")):
        changes = {"shove_row": change, "numbers": bind("-change", {"change": change})}
        after = worth("shove_row", bind(f"{own}+change", {"change": change}), changes, table="player")
        table.formula(name, f"Your prize money, with that {name}", guarded([SOUND, "seated=1"], after, "0"))
    table.gap()
    now = of_hero("won")  # in his own row, nothing moves
    has_factor = [SOUND, "shove_prizes", "seated>is_hero", f"won-{now}>shove_tie"]
    table.formula("factors", "Bubble factor", guarded(has_factor, f"({now}-lost)/(won-{now})"))


def prize_tables(bench: Bench) -> None:
    prizes = bench.table("Prizes", "prize_", PLACES)
    prizes.constants("outlasted", "Seats outlasted", range(PLACES))
    is_paid = [SOUND, f"{PLACES}-outlasted<=shove_seated"]
    prizes.formula("amounts", "Prize", guarded(is_paid, f"INDEX(shove_payouts,1,{PLACES}-outlasted)+0", "0"))
    signs = [
        [(-1) ** (order - k) * comb(order, k) if k <= order else 0 for order in range(PLACES)]
        for k in range(PLACES)
    ]
    prizes.block("signs", "Its weight in each forward difference", signs, 36)
    prizes.formula(
        "differences", "Forward difference", "SUMPRODUCT(prize_amounts,INDEX(prize_signs,0,outlasted+1))"
    )

    subsets = bench.table("Sets of seats", "subset_", 2**PLACES - 1)
    flags = [[subset >> seat & 1 for seat in range(PLACES)] for subset in range(1, 2**PLACES)]
    seats = subsets.block("seats", "Seats in it", flags, 28)

    def summed(column: str) -> str:
        return "+".join(
            f"{seats.at(0, seat).first('c')}*INDEX({column},{seat + 1})" for seat in range(PLACES)
        )

    for table, label, chips in (
        ("seat", "Their chips", summed("seat_stacks")),
        ("turn", "The same, on the shover's turn", f"IF(shove_shover>0,{summed('turn_stacks')},seat_chips)"),
        ("player", "The same, by row and before the hand", summed("player_before")),
    ):
        subsets.formula(f"{table}_chips", label, guarded(["shove_prizes"], chips, "0"))
    subsets.formula(
        "weights", "Counts for", f"INDEX(prize_differences,SUM({seats.at(width=PLACES).a1('c')}))"
    )
