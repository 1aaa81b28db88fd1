"""What the columns of the table of seats share."""

from foldequity.core.shove import PLACES
from foldequity.tabs.kit.bench import BenchTable
from foldequity.tabs.kit.formula_text import guarded
from foldequity.tabs.shove.prizes import worth
from foldequity.tabs.shove.rows import SOUND

OPPONENT = "numbers>1"
HEROS_WAGER, VILLAINS_WAGER = "INDEX(seat_wagers,1)", f"INDEX(seat_wagers,{PLACES})"


class Columns:
    def __init__(self, table: BenchTable) -> None:
        self.table = table

    def __call__(self, name: str, label: str, formula: str, *needs: str) -> None:
        self.table.formula(name, label, guarded([SOUND, *needs], formula, "0"))


def heros_gain(chips: str, changes: dict[str, str], if_out: str = "shove_last_prize") -> str:
    own = worth("1", chips, {"1": f"{chips}-shove_behind_you"} | changes, if_out)
    return f"({own}-shove_folding)*IF({chips}<shove_behind_you,shove_loss_weight,1)"
