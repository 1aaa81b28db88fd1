"""What the Shove tab says: its subtitle, its verdict and the notes under it."""

from foldequity.core.inputs import WAGERS
from foldequity.core.shove import PLACES
from foldequity.core.shove_cells import FIRST_IN, LISTS, SINGLES
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_RANGES
from foldequity.recipe.examples import SHOVES
from foldequity.tabs.kit import notes, range_text
from foldequity.tabs.kit.formula_text import exceeds, guarded, phrase
from foldequity.tabs.shove.checks import ANSWERED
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


def verdict() -> str:
    others = guarded(
        ["SUM(seat_plays)=2"], phrase("one_opponent"), phrase("opponents", count="SUM(seat_plays)-1")
    )
    weighted = phrase("in_weighted_chips", factor="FIXED(shove_loss_weight,2)")
    unit = guarded(
        ["shove_prizes"], phrase("in_prizes"), guarded(["shove_loss_weight=1"], phrase("in_chips"), weighted)
    )
    fields = {"share": "FIXED(100*shove_share,1)", "unit": unit}
    words = guarded(
        ["shove_is_call"],
        phrase("call_verdict", equity="FIXED(100*shove_equity_needed,1)", **fields),
        phrase("shove_verdict", opponents=others, **fields),
    )
    counted = guarded(["shove_prizes"], phrase("bounties_in_prizes"), phrase("bounties_in_chips"))
    bounties = guarded(["SUMPRODUCT(seat_plays,seat_bounty)>0"], counted, '""')
    return guarded([ANSWERED], f'TRIM({words}&" "&{bounties})', phrase("no_verdict"))


def hands_text() -> str:
    text = "INDEX(shove_line_text,ROWS(shove_line_text))"
    return guarded([ANSWERED], f'IF(LEN({text})>0,LEFT({text},LEN({text})-2),"none")')


def notes_line() -> str:
    texts = [range_text.notes_on(f"shove_{side}_text", f"shove_{side}_weights") for side in ("range", "call")]
    texts += map(range_text.notes_on, (*PLAYER_CALLS, *PLAYER_RANGES))
    return guarded([ANSWERED], "&".join((*texts, notes.joined((*_on_the_model(), *_on_the_cells())))), '""')


def _on_the_model() -> list[notes.Note]:
    tight = "SUMPRODUCT((seat_auto=0)*(1.5*seat_share<seat_good_share))>0"
    villain_in, others = f"INDEX(seat_wagers,{PLACES})", "SUMPRODUCT(MAX((seat_kinds<3)*seat_wagers))"
    has_raised = f"OR(shove_is_call,AND({others}>0,{villain_in}>2.6*{others}))"
    any_two = f"MIN(INDEX(seat_held,{PLACES - 1},0))=1"
    return [
        (
            ["shove_share>=0.9", f"{on_heros_turn('width')}<0.75", tight],
            phrase("tight_read", share=f"FIXED(100*{on_heros_turn('width')},0)"),
        ),
        (["MAX(seat_unranged)=1"], phrase("no_own_range", seat="MATCH(1,seat_unranged,0)-1")),
        (
            ["NOT(shove_is_call)", "MAX(player_left_out)=1"],
            phrase("range_but_folded", seat="MATCH(1,player_left_out,0)"),
        ),
        ([_TYPED, any_two, has_raised], phrase("villain_any_two")),
        (["MAX(seat_shields)=1"], phrase("second_short", seat="MATCH(1,seat_shields,0)-1")),
        (["SUM(player_plays)>SUM(seat_plays)-2"], phrase("others_fold")),
        (["shove_estimated=1"], phrase("estimated_fold")),
        (["SUM(seat_bounties)>0", "SUMPRODUCT(seat_plays,seat_bounty)=0"], phrase("no_bounty")),
    ]


def _on_the_cells() -> list[notes.Note]:
    absent = "SUMPRODUCT((shove_range_text_hand_weight=0)*(shove_call_text_hand_weight>0))>0"
    unused = f"COUNTA({','.join(f'shove_{name}' for name in FIRST_IN)})>0"
    return [
        ([_TYPED, unused], phrase("first_in_unused")),
        ([_TYPED, "NOT(shove_is_call)", absent], phrase("absent_callers")),
        (['COUNTIF(shove_payouts,">0")>shove_seated'], phrase("top_prizes", count="shove_seated")),
        (["NOT(shove_is_call)", exceeds("shove_pot_now", "5*shove_chips")], phrase("tiny_shove")),
        (["shove_ante>0", "ISBLANK(shove_antes)"], phrase("all_pay_antes", count="shove_seated")),
        ([_TYPED, "shove_anted>0", "shove_dead>shove_anted"], phrase("antes_on_top")),
        ([_TYPED, "shove_range_weights_used"], phrase("range_matrix_used")),
        (["NOT(shove_is_call)", "shove_call_weights_used"], phrase("call_matrix_used")),
    ]
