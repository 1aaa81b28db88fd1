"""The Folds tab's table: the one that we ship, or one fitted to a player's own histories."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from foldequity.common.errors import InputError, Warn, located, quoted
from foldequity.core.lines import C_BET
from foldequity.core.problems import within
from foldequity.document.contents import as_text
from foldequity.formats import TODAY
from foldequity.pool.table import FoldTable, measured, shipped
from foldequity.recipe.settings import Typed, singles
from foldequity.text.given import Givens, read_words

if TYPE_CHECKING:
    from foldequity.pool.sample import Sample, Wanted

HISTORY_KEYS = ("histories", "player", "kind")
_ENOUGH_HANDS = 2_000


def shipped_cells(game: str) -> Typed:
    _, _, hands, credit = measured(game)
    source = TODAY.say("pool_shipped", hands=f"{hands:,}", game=TODAY.say(game), credit=credit)
    return singles({"kind": C_BET, "street": "flop"}, "pool_") | _cells(
        shipped(game), "from_the_pool", source
    )


def fitted_cells(sample: "Sample", warn: Warn) -> Typed:
    from foldequity.pool.fit import own_table

    if not sample.opponents:
        raise InputError(
            "In these histories no opponent answered a bet after the flop, heads-up, "
            "so there is nothing to fit. Give more hands."
        )
    game = TODAY.say(sample.game)
    if sample.hands < _ENOUGH_HANDS:
        warn(
            f"A table of your own needs some thousands of hands. With {sample.hands:,}, "
            f"it stays close to the average of {game} cash games."
        )
    source = TODAY.say("pool_fitted", hands=sample.in_words, game=game)
    return _cells(own_table(sample.opponents, sample.game), "from_your_hands", source)


def wanted_in(given: Givens, game: str | None) -> "Wanted":
    from foldequity.histories.hand import KINDS
    from foldequity.pool.sample import Wanted

    def read_kind(value: object) -> str:
        kind = "-".join(read_words(value).lower().split()).removesuffix("s")
        if kind not in KINDS:
            raise InputError(
                f"{quoted(value)} is no kind of game. Write {', '.join(KINDS[:-1])} or {KINDS[-1]}."
            )
        return kind

    readers = {"kind": read_kind, "player": read_words}
    return Wanted(game, *(given[key].read(read) if key in given else None for key, read in readers.items()))


def hands_fitted(cells: Typed) -> int:
    """How many of the player's hands an earlier workbook's table rests on."""
    found = re.search(r"over ([0-9,]+) ", str(cells.get("pool_source")))
    is_own = cells.get("pool_origin") == [TODAY.say("from_your_hands")]
    return int(found[1].replace(",", "")) if found and is_own else 0


def given_sample(given: Givens, game: str, warn: Warn, *, keeps_hands: bool = False) -> "Sample":
    """The hands in the `histories`, which is one path or a list."""
    from foldequity.histories.library import by_reason
    from foldequity.pool.sample import read_sample

    histories = given["histories"]
    listed = histories.value if isinstance(histories.value, (list, tuple)) and histories.value else None
    paths = [histories._replace(value=text).path() for text in listed or [histories.value]]
    wanted = wanted_in(given, game)
    with located(histories.where):
        sample = read_sample(paths, wanted, warn, keeps_hands=keeps_hands)
    if sample.skipped:
        warn(f"Some hands were skipped: {by_reason(sample.skipped)}. foldequity review --skipped lists them.")
    return sample


def table_in(cells: Mapping[str, Sequence[Any]], tabs: Container[str], game: str) -> FoldTable | None:
    """The one that typical reads. Without a Folds tab, it is the one that we ship."""
    if "folds" not in tabs:
        return shipped(game)
    folds = tuple(float(cell) if within(cell, 0, 1) else None for cell in cells["pool_folds"])
    return FoldTable(its_game, folds) if (its_game := as_text(cells["pool_game"][0])) else None


def replaced_table(old: Typed) -> list[str]:
    """What new histories take the place of, in an earlier workbook's cells."""
    if old.get("pool_folds") != old.get("pool_measured"):
        return ["the figures that you typed on Folds, which your histories replace"]
    if old.get("pool_origin") == [TODAY.say("from_your_hands")]:
        return ["the table fitted to your earlier histories: to add hands, give the old ones too"]
    return []


def _cells(table: FoldTable, origin: str, source: str) -> Typed:
    about = singles({"game": table.game, "origin": TODAY.say(origin), "source": source}, "pool_")
    about["pool_bets"] = list(table.bets)
    return about | {name: list(table.folds) for name in ("pool_folds", "pool_measured")}
