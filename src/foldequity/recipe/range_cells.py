"""Cards and ranges as the yellow cells of the Range and Shove tabs hold them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.hand_fields import CHIP_CELLS, RANGE_CELLS
from foldequity.core.inputs import OTHER_SIZES, TYPICAL
from foldequity.core.problems import Cells, says_typical
from foldequity.equity.cards import (
    Rules,
    all_combos,
    card_name,
    cards_name,
    hand_classes,
    hand_name,
    matrix_cell,
)
from foldequity.equity.notation import Entry, Named, Weights
from foldequity.equity.ranges import Deal, Shares
from foldequity.equity.sheet_text import MAX_ENTRIES, sheet_entries
from foldequity.equity.short_text import entry_text, shortened_entries, weight_text
from foldequity.equity.strength import JOINERS, made_hands, strength_rows
from foldequity.recipe.settings import Typed, singles
from foldequity.recipe.source import Source
from foldequity.text.bets import ALL_IN, bet_words, size_of
from foldequity.text.given import Given, Givens, read_yes_no
from foldequity.text.line import Written, read_calls, read_line
from foldequity.text.numbers import read_amount
from foldequity.text.ranges import RangeText, no_strengths, read_deal, read_given_range, read_strengths
from foldequity.text.read import WrittenHand


def new_range_cells(hand: WrittenHand, given: Givens, warn: Warn) -> Typed:
    """Every yellow cell of the Range tab that holds cards or a read."""
    rules, switch = hand.inputs.deal.rules, given.get("next_card", Given("no", ""))
    cells = _deal_cells(hand.inputs.deal) | _rule_cell(rules) | {"next_card_on": [switch.read(read_yes_no)]}
    cells |= _other_sizes(given.get("other_sizes", Given([], "")), hand.called.is_typical, rules, warn)
    cells |= _side_cells("range", hand.held, rules, warn)
    return cells | _call_cells(hand.called, cells["other_calls"], rules, warn) | _line_cells(hand.line, rules)


def _line_cells(line: Mapping[str, Written], rules: Rules) -> Typed:
    """Each goes in its cell on the first screen, and its column under Your own read is cleared."""
    cells: Typed = {}
    for key, written in line.items():
        words = written if written is None or isinstance(written, str) else strengths_text(written, rules)
        cells |= {RANGE_CELLS[key]: [words], key: _column(None, rules)}
    return cells


def strengths_text(shares: Shares, rules: Rules) -> str:
    """Shares by strength as range text, with a + for the best made hands if they are all there."""
    whole = list(takewhile(lambda name: shares.get(name) == 1, made_hands(rules)))
    words = [f"{whole[-1]}+"] if len(whole) > 1 else whole
    words += (name + weight_text(share) for name, share in shares.items() if name not in whole)
    return ", ".join(words) or "none"


def chip_cells(chips: Cells) -> Typed:
    """The Range tab's cells for the amounts and the position that are among `chips`."""
    return singles({cell: chips[name] for name, cell in CHIP_CELLS.items() if name in chips})


def _column(shares: Shares | None, rules: Rules) -> list[float | None]:
    """Shares by strength as a yellow column.

    A wholly blank column means "not given", so one with no strength in it gets a 0.
    """
    return [
        (shares or {}).get(name, 0.0 if shares == {} and name == "nothing" else None)
        for name in strength_rows(rules.game)
    ]


def _other_sizes(sizes: Given, is_typical: bool, rules: Rules, warn: Warn) -> Typed:
    if len(sizes.value) > OTHER_SIZES:
        raise InputError(f"{sizes.where}: {len(sizes.value)} are too many. Give at most {OTHER_SIZES}.")
    bets, columns = [], []
    padded: list[dict[str, Given]] = [*sizes.value, *[{}] * OTHER_SIZES]
    for size in padded[:OTHER_SIZES]:
        if size and "bet" not in size:
            raise InputError(f'{size["calls"].where} has no bet beside it. Add one, like bet = "2/3 pot".')
        bets.append(size["bet"].read(_read_bet) if size else None)
        calls = size.get("calls")
        if calls and says_typical(calls.value) != is_typical:
            raise InputError(
                f"{calls.where} is {quoted(calls.value)}. Typical is for every size or for none: "
                "give it as the first size's calls, and no calls here."
            )
        columns.append(
            _column(read_strengths(calls, rules, warn) if calls and not is_typical else None, rules)
        )
    return {"other_bets": bets, "other_calls": [share for row in zip(*columns, strict=True) for share in row]}


def _read_bet(value: object) -> object:
    """A bet for its cell. A share of the pot stays in words, so that it follows the pot."""
    words = bet_words(value)
    return value if words in ALL_IN or size_of(words) else read_amount(value)


def changed_range_cells(source: Source, given: Givens, rules: Rules, warn: Warn) -> Typed:
    """The cells that the settings change, on the Range tab of an earlier workbook."""
    cells = _rule_cell(rules) if "trips_beat_straight" in given else {}
    if given.keys() & {"hero", "board"}:
        hero, board = (
            given.get(key)
            or Given(source.cells.get(f"{key}_cards", [None])[0] or "", f"{source.name}: {key}")
            for key in ("hero", "board")
        )
        cells |= _deal_cells(read_deal(hero, board, rules))
    if "range" in given:
        cells |= _side_cells("range", read_given_range(given["range"], rules, warn), rules, warn)
    if "calls" in given:
        other_calls = source.cells.get("other_calls", ())
        cells |= _call_cells(read_calls(given["calls"], rules, warn), other_calls, rules, warn)
    line = {key: written for key, written in read_line(given, rules, warn).items() if key in given}
    return cells | _line_cells(line, rules)


def _rule_cell(rules: Rules) -> Typed:
    return {"trips_beat_straight": ["yes" if rules.trips_beat_straight else "no"]} if rules.short_deck else {}


def _deal_cells(deal: Deal) -> Typed:
    return singles(
        {"hero_cards": cards_name(deal.hero), "board_cards": " ".join(map(card_name, deal.board)) or None}
    )


def _call_cells(text: RangeText, other_calls: Sequence[object], rules: Rules, warn: Warn) -> Typed:
    """The text counts for every size. So where others have their own calls, its strengths go in a column."""
    if not text.has_strengths or all(share is None for share in other_calls):
        return _side_cells("call", text, rules, warn) | {"strength_calls": _column(None, rules)}
    hands = [entry for entry in text.entries if not entry.strengths]
    if any(entry.weight < 1 or entry.seat for entry in hands):
        warn(
            f"{text.where}: beside other sizes' calls, "
            "a hand calls by the higher of its weight and its strength's."
        )
    cells = _side_cells("call", text._replace(entries=hands, named=Named.by(hands)), rules, warn)
    return cells | {"strength_calls": _column(text.named.shares, rules)}


def _side_cells(side: str, text: RangeText, rules: Rules, warn: Warn) -> Typed:
    """The text cell of the "range" or the "call" side; or its matrix, if the text is too long for a cell."""
    words = sheet_words(text.entries, rules, whole_hands=False)
    if words is None:
        if text.has_strengths:
            raise no_strengths(
                text, f"cannot stand among more than {MAX_ENTRIES} entries in a workbook. Use fewer"
            )
        warn(f"{text.where}: a text cell holds {MAX_ENTRIES} entries, so this range fills the matrix.")
    cells = _matrix_cells(side, text.named.weights if words is None else {}, rules)
    return cells | {f"{side}_text": [TYPICAL if text.is_typical else words or None]}


def sheet_words(
    entries: Sequence[Entry], rules: Rules, *, whole_hands: bool, most: int = MAX_ENTRIES
) -> str | None:
    """The entries as they were written, or else shortened, in forms that a cell reads; None if none fits."""
    written = [entry_text(entry) for entry in entries if entry.written.lower() not in JOINERS]

    def fits(words: list[str]) -> bool:
        readings = (sheet_entries(word, rules, whole_hands=whole_hands)[0] for word in words)
        return len(words) <= most and all(reading.meaning for reading in readings)

    has_one_seat = sum(bool(entry.seat) for entry in entries) <= 1  # at most, as a cell reads no more
    words = written if has_one_seat and fits(written) else shortened_entries(entries, rules).entries
    return ", ".join(words) if fits(words) else None


def _matrix_cells(side: str, weights: Weights, rules: Rules) -> Typed:
    """A range as a matrix and its overrides.

    Each hand has its commonest weight, and combos that differ from it are overrides.
    """
    usual = {
        hand: Counter(sorted(weights.get(combo, 0.0) for combo in combos)).most_common(1)[0][0]
        for hand, combos in hand_classes(rules).items()
    }
    return {
        f"{side}_weights": [weight or None for weight in usual.values()],
        f"combo_{side}_overrides": [
            None if (share := weights.get(combo, 0.0)) == usual[hand_name(*matrix_cell(combo))] else share
            for combo in all_combos(rules)
        ],
    }
