"""Cards and ranges as the yellow cells of the Range and Shove tabs hold them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.inputs import OTHER_SIZES, OWN_CHIPS, TYPICAL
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
from foldequity.equity.short_text import shortened, weight_text
from foldequity.equity.strength import JOINERS, strength_rows
from foldequity.recipe.settings import Typed, singles
from foldequity.recipe.source import Source
from foldequity.text.bets import ALL_IN, bet_words, size_of
from foldequity.text.given import Given, Givens, read_ranges_as, read_yes_no
from foldequity.text.line import Written, read_calls, read_line
from foldequity.text.numbers import read_amount
from foldequity.text.ranges import (
    EARLIER,
    SIDES,
    RangeText,
    no_strengths,
    read_deal,
    read_given_range,
    read_strengths,
)
from foldequity.text.read import Ranges


def wants_text(given: Givens, texts: Iterable[RangeText], any_given: bool) -> bool:
    """Ranges fill the matrices, which scripts rely on, unless they are asked for as text or need to be."""
    asked = given["ranges_as"].read(read_ranges_as) if "ranges_as" in given else None
    is_named = any(text.has_strengths or text.is_typical or text.has_seat for text in texts)
    return is_named or (asked == "text" if asked else not any_given)


def new_range_cells(ranges: Ranges, given: Givens, warn: Warn) -> Typed:
    """Every yellow cell of the Range tab that holds cards or a read."""
    rules, texts = ranges.deal.rules, {"range": ranges.held, "call": ranges.called}
    switch = given.get("next_card", Given("no", ""))
    as_text = wants_text(given, texts.values(), bool(SIDES.keys() & given))
    cells = _deal_cells(ranges.deal) | _rule_cell(rules) | {"next_card_on": [switch.read(read_yes_no)]}
    for side, text in texts.items():
        cells |= _side_cells(side, text, rules, as_text, warn)
    others = _other_sizes(given.get("other_sizes", Given([], "")), ranges.called.is_typical, rules, warn)
    return cells | _line_cells(ranges.line, rules) | others


def _line_cells(line: Mapping[str, Written], rules: Rules) -> Typed:
    """Strengths go in their column. An action has a cell of its own; typical heads the column."""
    cells: Typed = {}
    for key, written in line.items():
        words, shares = (written, None) if isinstance(written, str) else (None, written)
        cells[key] = list(_column(shares, rules))
        if key in EARLIER:
            cells[key.replace("calls", "action")] = [words]
        elif words:
            cells[key][0] = words
    return cells


def seated_cells(seated: Cells) -> Typed:
    names = {"in_position": "in_position", "hero_stack": "range_hero_stack"}
    return singles({names[key]: value for key, value in seated.items()})


def own_chips(spot: Cells) -> Typed:
    """In place of the Calculator's, which has one stack, and always a bet."""
    return singles({name: spot.get(name) for name in OWN_CHIPS}, "range_typed_")


def _column(shares: Shares | None, rules: Rules) -> list[float | None]:
    """A wholly blank column means "not given", so one with no strength in it gets a 0."""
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
    """A share of the pot stays in words, so that it follows the pot in the sheet."""
    words = bet_words(value)
    return value if words in ALL_IN or size_of(words) else read_amount(value)


def changed_range_cells(source: Source, given: Givens, rules: Rules, warn: Warn) -> Typed:
    """Those that the settings change, on the Range tab of an earlier workbook."""
    cells = _rule_cell(rules) if "trips_beat_straight" in given else {}
    if given.keys() & {"hero", "board"}:
        hero, board = (
            given.get(key)
            or Given(source.cells.get(f"{key}_cards", [None])[0] or "", f"{source.name}: {key}")
            for key in ("hero", "board")
        )
        cells |= _deal_cells(read_deal(hero, board, rules))
    readers = {"range": read_given_range, "calls": read_calls}
    texts = {side: readers[key](given[key], rules, warn) for key, side in SIDES.items() if key in given}
    for side, text in texts.items():
        cells |= _side_cells(side, text, rules, wants_text(given, texts.values(), True), warn)
    line = {key: written for key, written in read_line(given, rules, warn).items() if key in given}
    return cells | _line_cells(line, rules)


def _rule_cell(rules: Rules) -> Typed:
    return {"trips_beat_straight": ["yes" if rules.trips_beat_straight else "no"]} if rules.short_deck else {}


def _deal_cells(deal: Deal) -> Typed:
    return singles(
        {"hero_cards": cards_name(deal.hero), "board_cards": " ".join(map(card_name, deal.board)) or None}
    )


def _side_cells(side: str, text: RangeText, rules: Rules, as_text: bool, warn: Warn) -> Typed:
    """Every cell of the "range" or the "call" side. Strengths that call go in their own column."""
    by_hand = [entry for entry in text.entries if side == "range" or not entry.strengths]
    words = sheet_words(by_hand, rules, whole_hands=False) if as_text else None
    if as_text and words is None:
        if text.has_strengths:
            raise no_strengths(
                text, f"cannot stand among more than {MAX_ENTRIES} entries in a workbook. Use fewer"
            )
        warn(f"{text.where}: a text cell holds {MAX_ENTRIES} entries, so this range fills the matrix.")
    cells = _matrix_cells(side, text.named.weights if words is None else {}, rules)
    cells[f"{side}_text"] = [TYPICAL if text.is_typical else words or None]
    if side == "call":
        cells["strength_calls"] = [text.named.shares.get(name) for name in strength_rows(rules.game)]
    return cells


def sheet_words(
    entries: Sequence[Entry], rules: Rules, *, whole_hands: bool, most: int = MAX_ENTRIES
) -> str | None:
    """The entries as they were written, or else shortened, in forms that a cell reads; None if none fits."""
    written = [
        entry.written.replace("_", " ") + weight_text(entry.weight)
        for entry in entries
        if entry.written.lower() not in JOINERS
    ]

    def fits(words: list[str]) -> bool:
        readings = (sheet_entries(word, rules, whole_hands=whole_hands)[0] for word in words)
        return len(words) <= most and all(reading.meaning for reading in readings)

    has_one_seat = sum(bool(entry.seat) for entry in entries) <= 1  # at most, as a cell reads no more
    words = written if has_one_seat and fits(written) else shortened(Named.by(entries), rules).entries
    return ", ".join(words) if fits(words) else None


def _matrix_cells(side: str, weights: Weights, rules: Rules) -> Typed:
    """Each hand has its commonest weight, and combos that differ from it are overrides."""
    usual = {
        hand: Counter(sorted(weights.get(combo, 0.0) for combo in combos)).most_common(1)[0][0]
        for hand, combos in hand_classes(rules).items()
    }
    return {
        f"{side}_weights": [weight or None for weight in usual.values()],
        f"combo_{side}_overrides": [
            None if (own := weights.get(combo, 0.0)) == usual[hand_name(*matrix_cell(combo))] else own
            for combo in all_combos(rules)
        ],
    }
