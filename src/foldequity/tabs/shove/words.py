"""What the Shove tab says: its verdict and the notes under it."""

from foldequity.core.shove import PLACES
from foldequity.equity.margins import MOST_ALL_IN
from foldequity.tabs.kit import notes
from foldequity.tabs.kit.bench import Singles, Working
from foldequity.tabs.kit.checks import number_of
from foldequity.tabs.kit.formula_text import guarded, phrase
from foldequity.tabs.shove.checks import QUESTIONS
from foldequity.tabs.shove.estimate import of_the_shover
from foldequity.tabs.shove.rows import SOUND

_CAN_WIN = "SUMPRODUCT(seat_plays,seat_bounty)>0"  # a bounty


def workings() -> list[Working]:
    count = "SUM(seat_plays)-1"
    others = guarded([f"{count}=1"], phrase("one_opponent"), phrase("opponents", count=count))
    weighted = phrase("in_weighted_chips", factor="FIXED(shove_loss_weight,2)")
    unit = guarded(
        ["shove_prizes"], phrase("in_prizes"), guarded(["shove_loss_weight=1"], phrase("in_chips"), weighted)
    )
    has_close = "shove_close_share>0"
    fields = {"share": "FIXED(100*shove_clear_share,1)", "calls": "FIXED(100*shove_call_share,1)"}
    fields |= {name: f"shove_{name}_words" for name in ("unit", "opponents", "action")}
    fields["clearly"] = guarded([has_close], phrase("clearly"), '""')
    openings = ",".join(phrase(f"{kind}_verdict", **fields) for kind in ("shove", "call", "three"))
    counted = guarded(["shove_prizes"], phrase("bounties_in_prizes"), phrase("bounties_in_chips"))
    more = (
        ([has_close], phrase("some_close", share="FIXED(100*shove_close_share,1)")),
        (
            ["shove_is_call", f"{count}=1"],
            phrase("equity_to_call", equity="FIXED(100*shove_equity_needed,1)"),
        ),
        ([_CAN_WIN], counted),
    )
    steps = [
        ("unit_words", "The unit of the results", unit),
        ("opponents_words", "Your opponents", others),
        ("action_words", "Your other action", 'IF(shove_to_call>shove_crumb,"call","check")'),
        ("opening", "The verdict's first sentence", f"CHOOSE(shove_kind,{openings})"),
        ("verdict_words", "The verdict", f"TRIM(shove_opening&{notes.joined(more)})"),
    ]
    is_asked = ",".join(f"shove_check={number_of('shove', key)}" for key in QUESTIONS)
    asked = guarded([f"OR({is_asked})"], "shove_problem", phrase("no_verdict"))
    declined = guarded([f"SUM(seat_all_in)>{MOST_ALL_IN}"], phrase("three_all_in"), '""')
    return [
        ("declined", "Why there is no chart", declined),
        (
            "unanswered",
            "The headline, with no chart",
            guarded(['shove_declined=""'], asked, "shove_declined"),
        ),
        ("kind", "A shove 1, a call 2, either 3", f"IF(shove_has_call,3,1+AND({SOUND},shove_is_call))"),
        *((name, label, guarded([SOUND], formula, '""')) for name, label, formula in steps),
    ]


def hands_text(table: str, otherwise: str) -> str:
    text = f"INDEX({table}_text,ROWS({table}_text))"
    return f"IF(LEN({text})>0,LEFT({text},LEN({text})-2),{otherwise})"


def write_notes(singles: Singles) -> None:
    tight, width = "SUMPRODUCT((seat_auto=0)*(1.5*seat_share<seat_good_share))>0", of_the_shover("width")
    conditions = {
        "tight_read": ["NOT(shove_is_call)", "shove_share>=0.9", f"{width}<0.75", tight],
        "call_keeps": ["shove_has_call", "shove_later_bets"],
        "call_gives_up": ["shove_has_call", "SUM(seat_level)<SUM(seat_plays)-1"],
        "second_short": ["MAX(seat_shields)=1"],
        "others_fold": ["SUM(seat_in_hand)>SUM(seat_plays)"],
        "three_way": ["SUM(seat_all_in)>1", "shove_close_share>0"],
        "estimated_fold": ["shove_estimated=1", "NOT(shove_is_call)"],
        "no_bounty": ["SUMPRODUCT((1-player_is_hero)*player_bounties)>0", f"NOT({_CAN_WIN})"],
        "later_bounties": [_CAN_WIN],
        "tiny_ante": [
            "shove_used_bb_ante+shove_used_ante>0",
            "100*(shove_used_bb_ante+shove_used_ante)<shove_used_big_blind",
        ],
        "top_prizes": ["SUMPRODUCT(1*(shove_payouts>0))>shove_seated"],
    }
    fields = {
        "share": f"FIXED(100*{width},0)",
        "keeps": "FIXED(100*shove_call_keeps,0)",
        "count": "shove_seated",
    }
    fields |= {
        "action": "shove_action_words",
        "who": "INDEX(player_titles,INDEX(seat_rows,MATCH(1,seat_shields,0)))",
    }
    texts = "&".join(f"INDEX(player_notes,{row})" for row in range(1, PLACES + 1))
    singles.formula(
        "all_notes",
        "All of them",
        f"{texts}&{notes.write(singles, notes.worded(conditions, **fields), SOUND)}",
    )
