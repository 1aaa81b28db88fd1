"""What the Shove tab says: its subtitle, its verdict and the notes under it."""

from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import FIRST_IN, LISTS, SINGLES
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.tabs.kit import notes, range_text
from foldequity.tabs.kit.bench import Singles, Working
from foldequity.tabs.kit.formula_text import exceeds, guarded, phrase
from foldequity.tabs.shove.checks import ANSWERED, SOUND
from foldequity.tabs.shove.estimate import on_heros_turn

_TYPED = "NOT(shove_first_in)"


def subtitle(game: str) -> str:
    """It tells the example's story only while the table is the example's."""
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
    fields = {"share": "FIXED(100*shove_share,1)", "unit": "shove_unit_words"}
    words = guarded(
        ["shove_is_call"],
        phrase("call_verdict", equity="FIXED(100*shove_equity_needed,1)", **fields),
        phrase("shove_verdict", opponents=others, **fields),
    )
    counted = guarded(["shove_prizes"], phrase("bounties_in_prizes"), phrase("bounties_in_chips"))
    bounties = guarded(["SUMPRODUCT(seat_plays,seat_bounty)>0"], counted, '""')
    return [
        ("unit_words", "The unit of the results", guarded([SOUND], unit, '""')),
        ("verdict_words", "The verdict", guarded([SOUND], f'TRIM({words}&" "&{bounties})', '""')),
    ]


def hands_text() -> str:
    text = "INDEX(shove_line_text,ROWS(shove_line_text))"
    return guarded([ANSWERED], f'IF(LEN({text})>0,LEFT({text},LEN({text})-2),"none")')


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
    width = on_heros_turn("width")
    conditions = {
        "tight_read": ["shove_share>=0.9", f"{width}<0.75", tight],
        "no_own_range": ["MAX(seat_unranged)=1"],
        "range_but_folded": ["NOT(shove_is_call)", "MAX(player_left_out)=1"],
        "villain_any_two": [_TYPED, any_two, has_raised],
        "second_short": ["MAX(seat_shields)=1"],
        "others_fold": ["SUM(player_plays)>SUM(seat_plays)-2"],
        "estimated_fold": ["shove_estimated=1"],
        "no_bounty": ["SUM(seat_bounties)>0", "SUMPRODUCT(seat_plays,seat_bounty)=0"],
    }
    seats = {
        "no_own_range": "MATCH(1,seat_unranged,0)-1",
        "range_but_folded": "MATCH(1,player_left_out,0)",
        "second_short": "MATCH(1,seat_shields,0)-1",
    }
    share = f"FIXED(100*{width},0)"
    return {
        key: (tests, phrase(key, share=share, seat=seats.get(key, ""))) for key, tests in conditions.items()
    }


def _on_the_cells() -> dict[str, notes.Note]:
    absent = "SUMPRODUCT((shove_range_text_hand_weight=0)*(shove_call_text_hand_weight>0))>0"
    unused = f"COUNTA({','.join(f'shove_{name}' for name in FIRST_IN)})>0"
    conditions = {
        "first_in_unused": [_TYPED, unused],
        "absent_callers": [_TYPED, "NOT(shove_is_call)", absent],
        "top_prizes": ['COUNTIF(shove_payouts,">0")>shove_seated'],
        "tiny_shove": ["NOT(shove_is_call)", exceeds("shove_pot_now", "5*shove_chips")],
        "all_pay_antes": ["shove_ante>0", "ISBLANK(shove_antes)"],
        "antes_on_top": [_TYPED, "shove_anted>0", "shove_dead>shove_anted"],
        "range_matrix_used": [_TYPED, "shove_range_weights_used"],
        "call_matrix_used": ["NOT(shove_is_call)", "shove_call_weights_used"],
    }
    return notes.worded(conditions, count="shove_seated")
