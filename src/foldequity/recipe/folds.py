"""The Folds tab's table: the one that we ship, or one fitted to a player's own histories."""

from typing import TYPE_CHECKING

from foldequity.common.errors import InputError, Warn, located
from foldequity.formats import TODAY
from foldequity.pool.table import ROWS, SIZES, FoldTable, measured, shipped
from foldequity.recipe.settings import Typed, singles
from foldequity.text.given import Givens, read_words

if TYPE_CHECKING:
    from foldequity.pool.sample import Sample

HISTORY_KEYS = ("histories", "player")


def shipped_cells(game: str) -> Typed:
    chart = singles({"kind": "bet", "street": "flop"}, "pool_")
    if table := shipped(game):
        source = TODAY.say("pool_shipped", hands=f"{measured().hands:,}", credit=measured().credit)
        return chart | _cells(table, "from_the_pool", source)
    empty = FoldTable(game, [None] * (len(ROWS) * len(SIZES)))
    return chart | _cells(empty, "from_your_figures", TODAY.say("pool_empty"))


def fitted_cells(sample: "Sample", warn: Warn) -> Typed:
    from foldequity.pool.fit import FEWEST_IN_SHORT_DECK, own_table

    if not sample.opponents:
        raise InputError(
            "In these histories no opponent answered a bet after the flop, heads-up, "
            "so there is nothing to fit. Give more hands."
        )
    table = own_table(sample.opponents, sample.game)
    if not any(table.folds):
        warn(
            f"The Folds tab is empty: in Short Deck a row needs {FEWEST_IN_SHORT_DECK} bets. Give more hands."
        )
    key = "pool_fitted_short_deck" if sample.game == "short-deck" else "pool_fitted"
    return _cells(
        table, "from_your_hands", TODAY.say(key, hands=sample.in_words, fewest=FEWEST_IN_SHORT_DECK)
    )


def given_sample(given: Givens, game: str, warn: Warn) -> "Sample":
    """`histories` is one path, or a list."""
    from foldequity.histories.library import by_reason
    from foldequity.pool.sample import read_sample

    histories = given["histories"]
    listed = histories.value if isinstance(histories.value, (list, tuple)) and histories.value else None
    paths = [histories._replace(value=own).path() for own in listed or [histories.value]]
    player = given["player"].read(read_words) if "player" in given else None
    with located(histories.where):
        sample = read_sample(paths, player, game, warn)
    if sample.skipped:
        warn(f"Some hands were skipped: {by_reason(sample.skipped)}. foldequity review --skipped lists them.")
    return sample


def _cells(table: FoldTable, origin: str, source: str) -> Typed:
    about = singles({"game": table.game, "origin": TODAY.say(origin), "source": source}, "pool_")
    about["pool_bets"] = list(table.bets) if table.bets else [None] * len(ROWS)
    return about | {name: list(table.folds) for name in ("pool_folds", "pool_measured")}
