"""The Shove tab's input check, and what it needs to know of inputs that may be anything."""

from foldequity.core.inputs import MAX_AMOUNT, WAGERS
from foldequity.core.shove import PLACES, PLAYERS
from foldequity.core.shove_cells import CHECKS, MOST_BUBBLE_FACTOR, STAKES
from foldequity.equity.cards import RANKS
from foldequity.equity.sheet_text import PLAYER_CALLS, PLAYER_ENTRIES, PLAYER_RANGES
from foldequity.tabs.kit import checks, range_text
from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import LARGEST, between, bind, exceeds, guarded, phrase, substituted
from foldequity.tabs.kit.formulas import ALL_IN
from foldequity.tabs.shove.rows import BY_BLINDS, TYPED, is_count, number

ANSWERED = "shove_answered"  # sound, undamaged and not declined
DATA_TABS = ("Text data", "Equity data", "Shove data", "Estimate data")

_TEXTS = (*PLAYER_CALLS, *PLAYER_RANGES)
_CHIPS = (*WAGERS, "villain_stack")
_REFS = {name: f"shove_{name}" for name in (*_CHIPS, "check_amounts", "check_chips")} | {"bet": "shove_total"}
_REFS[ALL_IN] = "shove_is_call"
_QUOTES = {
    "range": "shove_range_text_quote",
    "calls": "shove_call_text_quote",
    "player": f"CHOOSE(shove_bad_player,{','.join(f'{text}_quote' for text in _TEXTS)})",
}
QUOTED = tuple(_QUOTES)


HERO_BEFORE = "IF(ISBLANK(shove_hero_stack),shove_stack+0,shove_hero_stack)"  # before posting


def _problems() -> list[Working]:
    fields = {
        "who": "INDEX(player_labels,MAX(1,shove_bad_row))",
        "cell": f'IF(shove_bad_player>{PLAYERS},"Holds","Calls with")',
        "quote": "shove_quote",
    }
    own = checks.looked_up("shove", "shove_check", **fields)
    # Unlike a bet elsewhere, a shove cannot be a share of the pot.
    is_bet = f"shove_check_chips={checks.number_of('spot', 'bet')}"
    any_other = checks.spot_problem_or("shove_check_chips", "shove_table_problem")
    return [
        ("quote", "What the problem quotes", checks.quote_for("shove", "shove_check", _QUOTES)),
        ("table_problem", "The problem with the table, in words", own),
        ("problem", "The problem, in words", guarded([is_bet], phrase("not_a_shove"), any_other)),
    ]


def _not_amounts(*blocks: str) -> str:
    return (
        "+".join(f'COUNTA({name})-COUNTIFS({name},">=0",{name},"<={MAX_AMOUNT}")' for name in blocks) + ">0"
    )


def _not_amount(name: str, most: str = LARGEST, *, above: bool = False) -> str:
    return f"NOT(OR(ISBLANK(shove_{name}),{between(f'shove_{name}', '0', most, above=above)}))"


def _bounds() -> dict[str, str]:
    return {
        "behind": f"NOT(OR(ISBLANK(shove_behind),{is_count('shove_behind', 1)}))",
        "seat": "AND(shove_by_seat,shove_seat_count<0)",
        "all_in": "AND(shove_by_seat,NOT(ISBLANK(shove_all_in)),shove_shover=0)",
        "last_seat": "shove_place+shove_shover=0",
        "first_in": f"AND({BY_BLINDS},OR({','.join(map(_not_amount, STAKES))}))",
        "ante": f"OR({_not_amount('ante')},{_not_amount('antes', '99')},IFERROR(MOD(shove_antes,1)>0,TRUE))",
        "seats": f"OR({_not_amounts('shove_stacks', 'shove_wagers', 'shove_bounties')},"
        f"{_not_amount('bounty')},{_not_amount('hero_bounty')},{_not_amount('villain_stack')})",
        "payouts": _not_amounts("shove_payouts"),
        "bubble_factor": _not_amount("bubble_factor", str(MOST_BUBBLE_FACTOR), above=True),
    }


def _between_inputs() -> dict[str, str]:
    rises = (exceeds(*(f"INDEX(shove_payouts,1,{place})" for place in (n + 1, n))) for n in range(1, PLACES))
    posting = f"SUMPRODUCT(player_seated*({exceeds('player_before', 'shove_ante')}))=SUM(player_seated)"
    shover = "SUMPRODUCT((player_counts=shove_shover)*player_before)"
    posts = "shove_ante+(shove_place=0)*(shove_big_blind+shove_bb_ante)+(shove_place=1)*shove_small_blind"
    by_the_blinds = {
        "blinds": f"OR(shove_big_blind+0=0,{exceeds('shove_small_blind+0', 'shove_big_blind')})",
        "stacks": f"NOT(AND({exceeds(HERO_BEFORE, 'shove_ante')},{posting}))",
        "hero_short": f"AND(shove_shover=0,NOT({exceeds(HERO_BEFORE, 'shove_ante+shove_big_blind')}))",
        "shover_short": f"AND(shove_shover>0,NOT({exceeds(shover, 'shove_ante+shove_big_blind')}))",
        "hero_all_in": f"AND(shove_shover>0,NOT({exceeds(HERO_BEFORE, posts)}))",
    }
    return {
        **{key: guarded([BY_BLINDS], test, "FALSE") for key, test in by_the_blinds.items()},
        "wager_above": exceeds("MAX(shove_wagers)", f"IF({BY_BLINDS},shove_big_blind+0,shove_villain_in+0)"),
        "no_chips": "MAX(player_stackless)>0",
        "prizes_rise": f"OR({','.join(rises)})",
        "prizes_and_factor": "AND(shove_prizes,ISNUMBER(shove_bubble_factor))",
        "stack_missing": f"AND(shove_prizes,{TYPED},"
        f"OR(ISBLANK(shove_villain_stack),ISBLANK(shove_bet),MAX(player_unstacked)>0))",
        "bounty_stack": f"AND({TYPED},shove_bounty+shove_hero_bounty>0,ISBLANK(shove_villain_stack))",
    }


def _texts() -> dict[str, str]:
    empty = (f"AND({text}_count>0,MAX({text}_hand_weight)<=0)" for text in PLAYER_RANGES)
    return {
        "range_weights": checks.bad_weights("shove_range_weights"),
        "call_weights": checks.bad_weights("shove_call_weights"),
        **range_text.text_faults("range", "shove_range_text", "shove_range_weights"),
        **range_text.text_faults("call", "shove_call_text", "shove_call_weights"),
        "auto_range": "MAX(player_odd_auto)>0",
        "player_entry": f"shove_bad_player<={len(_TEXTS)}",
        "player_length": f"MAX({','.join(f'{text}_count' for text in _TEXTS)})>{PLAYER_ENTRIES}",
        "player_no_range": f"OR({','.join(empty)})",
        "no_range": f"AND(INDEX(player_has_range,{PLACES - 1})=1,MAX(shove_range_text_hand_weight)<=0)",
        "hand": "shove_hand_row=0",
    }


def _picked_hand() -> list[Working]:
    """Ah9d is taken for A9o."""
    plain = substituted(range_text.as_text("shove_hand"), range_text.SUIT_SYMBOLS | {'" "': "", '"10"': "T"})
    letters = {name: f'MID(shove_hand_plain&"????",{place},1)' for place, name in enumerate("abcd", 1)}
    ranks = [f'FIND({letter},"{RANKS}")' for letter in ("a", "IF(LEN(shove_hand_plain)=4,c,b)")]
    suits = 'IF(FIND(b,"CDHS")=FIND(d,"CDHS"),"s",IF(a=c,"","o"))'
    name = "&".join(f'MID("{RANKS}",{end}({",".join(ranks)}),1)' for end in ("MAX", "MIN"))
    name += f"&IF(LEN(shove_hand_plain)=4,{suits},LOWER(MID(shove_hand_plain,3,9)))"
    row = f"SUMPRODUCT((shove_hands={bind(name, letters)})*shove_each_number)"
    return [
        ("hand_plain", "Your hand, in capitals", f"UPPER({plain})"),
        ("hand_row", "Its row", f"IFERROR({row},0)"),
    ]


def workings() -> list[Working]:
    def stage(name: str, **refs: str) -> Working:
        return (
            name,
            checks.STAGES[name],
            guarded([BY_BLINDS], "0", checks.stage_formula(name, _REFS | refs, _CHIPS)),
        )

    bounded = ["shove_check_bounds=0", "shove_check_amounts=0"]
    is_above = f"shove_check_table={checks.number_of('shove', 'wager_above')}"
    seat = guarded(
        [is_above], "MATCH(MAX(player_wagers),player_wagers,0)", "IFERROR(MATCH(1,player_stackless,0),0)"
    )
    is_text = f"shove_check={checks.number_of('shove', 'player_entry')}"
    payers = "IF(ISNUMBER(shove_antes),MAX(0,shove_antes),shove_seated)"
    covering = guarded([TYPED, "shove_is_call", "ISBLANK(shove_bet)"], number("shove_villain_in"), '"?"')
    last = len(_TEXTS) + 1
    bad = ",".join(f"{last - place}*({text}_bad>0)" for place, text in enumerate(_TEXTS, 1))
    faults = _bounds() | _between_inputs() | _texts()

    def check(group: str) -> str:
        return checks.problem_number("shove", {key: faults[key] for key in CHECKS[group]})

    def among(*groups: str) -> str:
        return f"MAX({','.join(f'shove_check_{group}' for group in groups)})"

    return [
        *(
            (f"{side}_weights_used", f"The {side} matrix is in force", f"COUNTA(shove_{side}_weights)>0")
            for side in ("range", "call")
        ),
        ("total", "All that you have, as typed", f"IF(ISNUMBER(shove_bet),shove_bet,{covering})"),
        ("seated", "Players with chips", "1+SUM(player_seated)"),
        ("prizes", "There are prizes", 'COUNTIF(shove_payouts,">0")>0'),
        ("loss_weight", "Weight of a chip lost", "IF(ISNUMBER(shove_bubble_factor),shove_bubble_factor,1)"),
        ("anted", "Antes", f"MAX(0,{number('shove_ante')})*{payers}"),
        *_picked_hand(),
        ("bad_player", "First unreadable text of a player", f"{last}-MAX({bad})"),
        stage("check_amounts"),
        ("dead", "Dead pot with the antes", f"{number('shove_pot')}+shove_anted"),
        stage("check_chips", pot="shove_dead"),
        ("check_top_row", "Check: the top row's numbers", check("top_row")),
        ("check_numbers", "Check: the table's numbers", check("numbers")),
        ("check_tournament", "Check: a tournament's numbers", check("tournament")),
        ("check_bounds", "Check: all numbers", among("top_row", "numbers", "tournament")),
        ("check_raise", "Check: there are chips to go all in with", guarded(bounded, check("raise"), "0")),
        ("check_stacks", "Check: blinds and stacks", guarded(bounded, check("stacks"), "0")),
        ("check_prizes", "Check: prizes", guarded(bounded, check("prizes"), "0")),
        ("check_table", "Check: the table", among("bounds", "stacks", "raise", "prizes")),
        ("bad_seat", "The player at fault", guarded(bounded, seat, "0")),
        (
            "bad_row",
            "The row at fault",
            guarded([is_text], f"1+MOD(shove_bad_player-1,{PLAYERS})", "shove_bad_seat"),
        ),
        ("check_players", "Check: the players' texts", check("players")),
        ("check", "Check: all but chips", f"MAX({among('table', 'players')},{check('rest')})"),
        (
            "sound",
            "Inputs sound",
            f"AND(shove_check_chips=0,shove_check<={checks.number_of('shove', 'hand')})",
        ),
        *_problems(),
    ]
