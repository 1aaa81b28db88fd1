"""A whole range's advice in words."""

from foldequity.api.advice import Wording
from foldequity.core.choice import FOLDS_DOUBT, LEVEL
from foldequity.formats import TODAY
from foldequity.study.bluffs import LETTERS, PLAYS, Bluffs, Played, combos_in_words, mark_of, mean


def headline(bluffs: Bluffs, wording: Wording) -> str:
    """How much of the range does what, and its best bluff if that is worth making."""
    advice, rows = bluffs.rows[0].advice, bluffs.rows
    fields = {"bet": wording.named(advice.lead.action), "passive": advice.passive.kind}
    plays = (
        TODAY.say(
            "bluff_share", play=TODAY.say(f"bluff_{play}", **fields), share=wording.show(100 * share, 0)
        )
        for play in PLAYS
        if (share := bluffs.share_that(play)) >= LEVEL
    )
    folds = wording.show(100 * mean(rows, (row.folds for row in rows)), 0)
    words = TODAY.say("bluff_verdict", plays=TODAY.say("bluff_comma").join(plays), folds=folds)
    if bluffs.share_that("bet") >= LEVEL:
        safe = wording.show(100 * mean(rows, (row.is_safe for row in rows)), 0)
        words += TODAY.say("bluff_safe", points=round(100 * FOLDS_DOUBT), share=safe)
    best = next((row for row in bluffs.best if row.play == "bet"), None)
    return words + (
        TODAY.say("bluff_first", cards=combos_in_words(best.combos)) if best else TODAY.say("bluff_none")
    )


def notes(bluffs: Bluffs) -> str:
    advice = bluffs.rows[0].advice
    if not advice.betting.is_checked_down:
        return ""
    is_jam = advice.lead.spot.bet_kind == "all_in"
    return (
        TODAY.say("bluff_in_doubt", passive=advice.passive.kind)
        if is_jam
        else TODAY.say("bluff_checked_down")
    )


def letter_of(row: Played) -> str:
    bet, passive = LETTERS[row.advice.lead.spot.bet_kind], LETTERS[row.advice.passive.kind]
    return (bet, f"{bet}?", passive, f"{passive}?", LETTERS["fold"])[PLAYS.index(row.play)]


def cell_of(row: Played, differs: bool, wording: Wording) -> str:
    """A hand's cell in the matrix, such as "B 23*"."""
    figure = TODAY.say("bluff_value") if row.is_value else wording.show(100 * row.needed, 0)
    return f"{letter_of(row)} {figure}{mark_of(row.combos) if differs else ''}"
