"""Whatever shapes the Range tab's answer and may not be what the player meant."""

from foldequity.equity.cards import Rules
from foldequity.equity.strength import made_hands, strength_rows
from foldequity.tabs.kit import notes
from foldequity.tabs.kit.bench import Singles
from foldequity.tabs.kit.formula_text import bind, guarded
from foldequity.tabs.range.answer import REFS
from foldequity.tabs.range.checks import HAS_CALL_COLUMN, SOUND, TYPED_CALLS
from foldequity.tabs.range.line import IS_TYPICAL
from foldequity.tabs.range.opened import IS_OPEN, IS_TYPED, notes_of_the_hand
from foldequity.tabs.range.sizes import HAS_LEAD

_PREFLOP, _CAN_FOLD, _OWN_READ = "NOT(deal_postflop)", "NOT(range_faces_all_in)", f"NOT({IS_TYPICAL})"
_SEVERAL = "COUNT(size_pots)>1"
_BY_SUIT = f"OR(range_text_by_combo,AND({TYPED_CALLS},call_text_by_combo),range_overrides>0)"
SUITS_AVERAGED = [_PREFLOP, "NOT(deal_built)", _BY_SUIT]


def write(singles: Singles) -> None:
    """Adds a working for each note, and one that joins them."""
    strong = made_hands(Rules()).index("overpair") + 1
    for size, which in enumerate(("", "other1_", "other2_"), 1):
        calls = f"combo_{which}calls"
        folded = f'SUMIF(combo_made,"<={strong}",combo_range)-SUMIF(combo_made,"<={strong}",{calls})'
        singles.formula(
            f"{which}strong_folds",
            f"Strong combos that fold to size {size} while weaker call",
            guarded([_OWN_READ, f'SUMIF(combo_made,">{strong}",{calls})>0'], folded, "0"),
        )
    absent = "SUMPRODUCT((combo_held=0)*(combo_named_calls>0))"
    singles.formula("absent_callers", "Callers not in the range", absent)

    shared = ("call_for_less", "passive_typed", "capped", "short_raise")
    on_the_chips = _on_the_chips() | {key: notes.NOTES[key] for key in shared}
    groups = (
        notes.write(singles, _on_the_ranges(), SOUND),
        notes.write(singles, _on_the_calls(), f"AND({SOUND},{_CAN_FOLD})"),
        notes.write(singles, on_the_chips, SOUND, REFS | {"passive_equity": "range_own_passive"}),
    )
    singles.formula("all_notes", "All of them", "&".join(groups))


def _on_the_ranges() -> dict[str, notes.Note]:
    in_the_texts: dict[str, notes.Note] = {
        "open_hand": ([IS_OPEN], notes_of_the_hand()),
        "range_text": (["NOT(range_weights_used)"], "range_text_note"),
        "call_text": ([TYPED_CALLS], "call_text_note"),
    }
    conditions = {
        "own_figures_unused": ["range_own_figures"],
        "range_matrix_beside": ["range_weights_used"],
        "overrides": ["range_overrides>0"],
        "suits_averaged": SUITS_AVERAGED,
        "not_narrowed": ["deal_past_flop", "NOT(flop_narrows)", "NOT(turn_narrows)"],
        "turn_not_narrowed": ["deal_past_turn", "flop_narrows", "NOT(turn_narrows)"],
        **{f"strong_dropped_{street}": _drops_strong_hands(street) for street in ("flop", "turn")},
    }
    return in_the_texts | notes.worded(conditions, count="range_overrides")


def _drops_strong_hands(street: str) -> list[str]:
    """Players fill in the pairs that they thought about, and forget the rows above them."""
    rows = strength_rows("holdem")  # both games have these rows in the same places
    shares = [f"INDEX(strength_{street}_shares,{row})" for row in range(2, len(rows) + 2)]
    start = rows.index("trips")
    strong, weaker = shares[start : start + 2], shares[start + 2 :]
    return [f"{street}_narrows", f"MIN({','.join(strong)})=0", f"MAX({','.join(weaker)})>0"]


def _on_the_calls() -> dict[str, notes.Note]:
    by_column = [IS_TYPED, TYPED_CALLS, "call_text_count>0", HAS_CALL_COLUMN]
    same_calls = ",".join(
        f"AND(INDEX(size_given,{n + 1}),OR({IS_OPEN},COUNTA(INDEX(other_calls,0,{n}))=0))" for n in (1, 2)
    )
    others_fold = ",".join(f"AND(INDEX(size_given,{n + 1}),range_other{n}_strong_folds>1/20)" for n in (1, 2))
    conditions = {
        "call_matrix_beside": ["call_weights_used"],
        "first_size_only": [IS_TYPED, _SEVERAL, "OR(call_weights_used,COUNT(combo_call_overrides)>0)"],
        "same_calls": [_OWN_READ, f"OR({same_calls},AND({_SEVERAL},{_PREFLOP}))"],
        "percent_calls": [TYPED_CALLS, "call_text_count=1", "INDEX(call_text_top,1)>0"],
        "absent_callers": [TYPED_CALLS, "range_absent_callers>0"],
        "strengths_unused": [_PREFLOP, TYPED_CALLS, "call_by_strength"],
        "calls_add_up": ["deal_postflop", *by_column],
        "strong_hands_fold": ["range_strong_folds>1/20"],
        "strong_hands_fold_other": ["range_strong_folds<=1/20", f"OR({others_fold})"],
    }
    return notes.worded(conditions, entry="call_text_shown", combos="ROUND(range_strong_folds,1)")


def _on_the_chips() -> dict[str, notes.Note]:
    def any_other(conditions: list[str]) -> list[str]:
        """Whether they hold for the second or third size."""
        each = []
        for size in (2, 3):
            refs = REFS | {"bet": f"INDEX(size_bet_chips,{size})", "bet_kind": f"INDEX(size_bet_kind,{size})"}
            holds = bind(f"AND({','.join(conditions)})", refs)
            each.append(f"IFERROR(AND(INDEX(size_given,{size}),{holds}),FALSE)")
        return [f"OR({','.join(each)})"]

    conditions = {
        "raked": ["range_rake>0", IS_TYPED],
        "raked_open": ["range_rake>0", IS_OPEN],
        "short_size": any_other([notes.is_short_raise("bet")]),
        "not_ranked": ["COUNT(size_ranked_ev)<COUNT(size_evs)"],
        "not_judged": [HAS_LEAD, "COUNT(size_evs)<COUNT(size_pots)"],
        "no_position": ["range_is_checked_down", "deal_postflop", 'combo_game="holdem"'],
    }
    return notes.worded(conditions, rake="ROUND(100*range_rake,1)", problem="range_size_problem")
