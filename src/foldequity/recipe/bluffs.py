"""The spots of the Bluffs tab. A workbook keeps each as text, for `update` and `verify` to deal again."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from foldequity.common.errors import InputError, quoted
from foldequity.common.progress import working
from foldequity.core.hand_fields import HAND_FIELDS
from foldequity.core.inputs import OWN_CHIPS
from foldequity.core.problems import is_number
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules, cards_name, with_symbols
from foldequity.pool.table import FoldTable
from foldequity.recipe import examples
from foldequity.recipe.draft import Draft
from foldequity.recipe.range_cells import strengths_text
from foldequity.recipe.settings import singles
from foldequity.text.bets import ALL_IN, bet_words, size_of
from foldequity.text.given import Given, Givens, read_title

if TYPE_CHECKING:
    from foldequity.text.whole_range import WrittenRange

SPOT_KEYS = ("title", "hero_range", *(key for key in HAND_FIELDS if key != "hero"), *OWN_CHIPS)
# What a player can type over on the tab, in its order. Each has the cell "bluff_" and its name.
LIVE = ("pot", "villain_in", "bets_with", "hero_in", "stack", "bet", "in_position", "calls")
MOST_SPOTS = 12
LONGEST_RANGE = 30_000  # letters: a cell holds few more

Kept = tuple[str, ...]  # a spot as a workbook keeps it: a text for each of SPOT_KEYS


def own_spot(given: Givens) -> tuple[Givens, Givens]:
    """The spot that a hero_range brings, and the settings that are left for the other tabs."""
    if "hero_range" not in given:
        return {}, given
    spot = {key: given[key] for key in SPOT_KEYS[1:] if key in given}
    is_shared = given.keys() & {"hero", "equity", "outs", "folds"}  # with Range or the Calculator
    shared = (*HAND_FIELDS, *OWN_CHIPS) if "hero" in given else OWN_CHIPS if is_shared else ()
    return spot, {key: cell for key, cell in given.items() if key not in spot or key in shared}


def add_bluffs(draft: Draft, own: Givens, table: FoldTable | None) -> None:
    """Fills in the Bluffs tab. New spots go after an earlier workbook's, and the first of them is chosen."""
    source, rules = draft.source, draft.rules
    old = kept_in(source.cells) if draft.carries("bluffs") else []
    if old and source.rules.game != rules.game:
        draft.left.append("the spots on Bluffs, which are of the other game")
        old = []
    wanted = [(spot, f"{source.name}: bluffs {n}, ") for n, spot in enumerate(source.bluffs, 1)]
    if own:
        wanted.append((own, "--" if "hero_range" in draft.flags else f"{source.name}: "))
    if not old and not wanted:
        wanted = [
            (
                {
                    key: Given(value, f"the Bluffs example's {key}")
                    for key, value in examples.BLUFFS[rules.game].items()
                },
                "",
            )
        ]
    if len(old) + len(wanted) > MOST_SPOTS:
        raise InputError(
            f"That makes {len(old) + len(wanted)} spots for Bluffs, and a workbook holds {MOST_SPOTS}. "
            "Build another workbook for the rest."
        )
    spots = list(old)
    with working("Dealing the ranges", len(old) + len(wanted)) as advance:
        for spot in old:
            dealt_spot(spot, rules, table)
            advance()
        for given, place in wanted:
            spots.append(_kept(given, place, draft, table, [title for title, *_ in spots]))
            advance()
    draft.settings |= {
        f"bluff_spots_{key}": [text or None for text in texts]
        for key, *texts in zip(SPOT_KEYS, *spots, strict=True)
    }
    if wanted:
        if old and any(source.cells.get(f"bluff_{name}", [None]) != [None] for name in LIVE):
            draft.left.append(
                "what you typed over a spot on Bluffs, which would hide the new spot's own figures"
            )
        draft.settings |= singles({"spot": spots[len(old)][0], **dict.fromkeys(LIVE)}, "bluff_")


def _kept(given: Givens, place: str, draft: Draft, table: FoldTable | None, titles: Sequence[str]) -> Kept:
    from foldequity.text.whole_range import bluffs_of, read_whole_range

    written = read_whole_range(given, draft.rules, draft.warn, table, place)
    bluffs_of(written, given)  # which refuses a spot that has no answer
    texts = {"hero_range": written.heroes, "range": written.held, "calls": written.called}
    for text in (text for text in texts.values() if len(text.text) > LONGEST_RANGE):
        raise InputError(
            f"{text.where} is too long for a workbook to keep. foldequity shorten gives text that fits."
        )
    board = written.dealt.hand.deal.board
    kept: dict[str, Any] = written.chips | {key: text.text.strip() for key, text in texts.items()}
    kept |= {
        key: said if said is None or isinstance(said, str) else strengths_text(said, draft.rules)
        for key, said in written.line.items()
    }
    kept |= {"board": cards_name(board), "title": _title(given, f"On {with_symbols(board)}", titles)}
    kept["calls"] = kept["calls"] if "calls" in given else "random"
    bet = given["bet"].value
    kept["bet"] = (
        bet if bet_words(bet) in ALL_IN or size_of(bet_words(bet)) else f"{float(kept['bet']):.15g} chips"
    )
    return tuple(
        f"{float(cell):.15g}" if is_number(cell := kept.get(key)) else cell or "" for key in SPOT_KEYS
    )


def _title(given: Givens, usual: str, others: Sequence[str]) -> str:
    """The tab finds a spot by its title, in any capitals."""
    taken = {title.lower() for title in others}
    if title := "title" in given and given["title"].read(read_title):
        if title.lower() in taken:
            raise InputError(
                f"{given['title'].where}: another spot is called {quoted(title)}. Give each its own."
            )
        return title
    titles = (usual, *(f"{usual} ({number})" for number in range(2, MOST_SPOTS + 1)))
    return next(title for title in titles if title.lower() not in taken)


def kept_in(cells: Mapping[str, Sequence[Any]]) -> list[Kept]:
    columns = (cells.get(f"bluff_spots_{key}", ()) for key in SPOT_KEYS)
    return [tuple(map(as_text, spot)) for spot in zip(*columns, strict=False)]


@lru_cache(maxsize=MOST_SPOTS)
def dealt_spot(spot: Kept, rules: Rules, table: FoldTable | None) -> "WrittenRange":
    """`table` is the one by which the earlier streets narrow villain's range."""
    from foldequity.text.whole_range import read_whole_range

    place = f"The spot {quoted(spot[0])} on Bluffs: "
    given = {key: Given(text, place + key) for key, text in zip(SPOT_KEYS, spot, strict=True) if text}
    for cell in (cell for key, cell in given.items() if key != "title" and cell.value.startswith("@")):
        raise InputError(f"{cell.where} cannot start with @ in a workbook. Build it again.")
    return read_whole_range(given, rules, lambda _: None, table, place)
