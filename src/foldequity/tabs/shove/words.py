"""What the Shove tab says: its subtitle, its verdict and the notes under it."""

from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import LISTS, SINGLES, STAKES
from foldequity.equity.margins import MOST_ALL_IN
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.tabs.kit import notes, range_text
from foldequity.tabs.kit.bench import Singles, Working
from foldequity.tabs.kit.formula_text import exceeds, guarded, phrase
from foldequity.tabs.shove.estimate import of_the_shover
from foldequity.tabs.shove.rows import SOUND, TYPED

_CAN_WIN = "SUMPRODUCT(seat_plays,seat_bounty)>0"  # a bounty


def subtitle(game: str) -> str:
    """A formula for the subtitle, which tells the example's story only while the table is the example's."""
    same = [f"shove_{name}={SHOVES[game][name]}" for name in WAGERS]
    same.append(f"COUNTA({','.join(f'shove_{name}' for name in (*SINGLES, *LISTS))})=0")
    story = guarded(
        [f"IFERROR(AND({','.join(same)}),FALSE)"], phrase(f"shove_story_{game}"), phrase("shove_usual")
    )
    return phrase("shove_subtitle", game=phrase(game), story=story)


def workings() -> list[Working]:
    count = "SUM(seat_plays)-1"
    others = guarded([f"{count}=1"], phrase("one_opponent"), phrase("opponents", count=count))
    weighted = phrase("in_weighted_chips", factor="FIXED(shove_loss_weight,2)")
    unit = guarded(
        ["shove_prizes"], phrase("in_prizes"), guarded(["shove_loss_weight=1"], phrase("in_chips"), weighted)
    )
    has_close = "shove_close_share>0"
    fields = {"share": "FIXED(100*shove_clear_share,1)", "unit": "shove_unit_words"}
    fields["clearly"] = guarded([has_close], phrase("clearly"), '""')
    opening = guarded(
        ["shove_is_call"],
        phrase("call_verdict", **fields),
        phrase("shove_verdict", opponents=others, **fields),
    )
    counted = guarded(["shove_prizes"], phrase("bounties_in_prizes"), phrase("bounties_in_chips"))
    more = (
        ([has_close], phrase("some_close", share="FIXED(100*shove_close_share,1)")),
        (
            ["shove_is_call", f"{count}=1"],
            phrase("equity_to_call", equity="FIXED(100*shove_equity_needed,1)"),
        ),
        ([_CAN_WIN], counted),
    )
    declined = guarded([f"SUM(seat_all_in)>{MOST_ALL_IN}"], phrase("three_all_in"), '""')
    return [
        ("declined", "Why there is no chart", declined),
        ("unit_words", "The unit of the results", guarded([SOUND], unit, '""')),
        ("opening", "The verdict's first sentence", guarded([SOUND], opening, '""')),
        ("verdict_words", "The verdict", guarded([SOUND], f"TRIM(shove_opening&{notes.joined(more)})", '""')),
    ]


def hands_text(table: str, otherwise: str) -> str:
    text = f"INDEX({table}_text,ROWS({table}_text))"
    return f"IF(LEN({text})>0,LEFT({text},LEN({text})-2),{otherwise})"


def write_notes(singles: Singles) -> None:
    texts = [range_text.notes_on(f"shove_{side}_text", f"shove_{side}_weights") for side in ("range", "call")]
    texts += map(range_text.notes_on, (*PLAYER_CALLS, *PLAYER_RANGES))
    singles.formula("note_texts", "Doubts about range text", guarded([SOUND], "&".join(texts), '""'))
    others = notes.write(singles, _on_the_model() | _on_the_cells(), SOUND)
    singles.formula("all_notes", "All of them", f"shove_note_texts&{others}")


def _on_the_model() -> dict[str, notes.Note]:
    tight = "SUMPRODUCT((seat_auto=0)*(1.5*seat_share<seat_good_share))>0"
    villain_in, others = f"INDEX(seat_wagers,{PLACES})", "SUMPRODUCT(MAX((seat_kinds<3)*seat_wagers))"
    has_raised = f"OR(shove_is_call,AND({others}>0,{villain_in}>2.6*{others}))"
    any_two = f"MIN(INDEX(seat_held,{PLACES - 1},0))=1"
    width = of_the_shover("width")
    has_bounties = "SUM(player_bounties)>0"
    conditions = {
        "tight_read": ["NOT(shove_is_call)", "shove_share>=0.9", f"{width}<0.75", tight],
        "no_own_range": ["MAX(seat_unranged)=1"],
        "range_but_folded": ["NOT(shove_is_call)", "MAX(seat_left_out)=1"],
        "villain_any_two": [TYPED, any_two, has_raised],
        "second_short": ["MAX(seat_shields)=1"],
        "others_fold": ["SUM(seat_in_hand)>SUM(seat_plays)"],
        "call_is_all_in": ["shove_lone=1", "SUM(seat_plays)>2"],
        "three_way": ["SUM(seat_all_in)>1", "shove_close_share>0"],
        "estimated_fold": ["shove_estimated=1", "NOT(shove_is_call)"],
        "no_bounty": [has_bounties, f"NOT({_CAN_WIN})"],
        "later_bounties": [_CAN_WIN],
        "no_hero_bounty": [has_bounties, "ISBLANK(shove_hero_bounty)", "shove_auto_callers>0"],
    }
    flags = {"no_own_range": "unranged", "range_but_folded": "left_out", "second_short": "shields"}
    who = {
        key: f"INDEX(player_labels,INDEX(seat_rows,MATCH(1,seat_{flag},0)))" for key, flag in flags.items()
    }
    share = f"FIXED(100*{width},0)"
    return {key: (tests, phrase(key, share=share, who=who.get(key, ""))) for key, tests in conditions.items()}


def _on_the_cells() -> dict[str, notes.Note]:
    absent = "SUMPRODUCT((shove_range_text_hand_weight=0)*(shove_call_text_hand_weight>0))>0"
    unused = f"COUNTA({','.join(f'shove_{name}' for name in (*STAKES, 'all_in'))})>0"
    conditions = {
        "first_in_unused": [TYPED, unused],
        "by_behind": ["NOT(ISBLANK(shove_behind))"],
        "absent_callers": [TYPED, "NOT(shove_is_call)", absent],
        "top_prizes": ['COUNTIF(shove_payouts,">0")>shove_seated'],
        "tiny_shove": ["NOT(shove_is_call)", exceeds("shove_pot_now", "5*shove_chips")],
        "all_pay_antes": ["shove_ante>0", "ISBLANK(shove_antes)"],
        "antes_on_top": [TYPED, "shove_anted>0", "shove_dead>shove_anted"],
        "range_matrix_used": ["ISBLANK(shove_behind)", "shove_range_weights_used"],
        "call_matrix_used": ["NOT(shove_is_call)", "shove_call_weights_used"],
    }
    return notes.worded(conditions, count="shove_seated")
