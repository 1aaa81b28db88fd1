"""The Barrels tab. Its results come from the core's recursion, not from the sheet's list of ways."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import TYPE_CHECKING, Any

from foldequity.api.verdict import line_in_words
from foldequity.core.amounts import FLOAT_TIE
from foldequity.core.barrels import (
    BETTING,
    LISTS,
    SINGLES,
    SOURCES,
    BarrelPlans,
    Draw,
    barrel_faults,
)
from foldequity.core.draws import GAMES, STREETS, UNSEEN, outs_worth
from foldequity.core.inputs import TYPICAL, TYPICAL_LINES
from foldequity.core.problems import is_number, word
from foldequity.equity.strength import hand_in_words
from foldequity.formats import OK, TODAY
from foldequity.formats.book import Values
from foldequity.pool.barrels import NoFigure, typical_draw
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, rounded, slot
from foldequity.verify.expect import folds, part
from foldequity.verify.expect.part import ERROR, TEXT

if TYPE_CHECKING:
    from foldequity.verify.expect.range.tab import Range

_WAYS = list(product(range(4), range(2, 5)))  # the last street bluffed, and the street of the hit
_SHOWN = ("pots", "bets", "stacks_left", "folds_used", "reach", "folds_needed")
_FLOP = {"street": "flop", "game": "holdem", "pot": 100.0, "stack": None, "sizes": [0.5, 0.75, 1.0]}
_BLUFF = _FLOP | {"outs": 0.0, "sizes": [1.0] * 3, "folds_when_hit": [None] * 3}
_TYPICAL = _FLOP | {"outs": 8.0, "folds": [TYPICAL] * 3, "folds_when_hit": [None] * 3}
_EDGES: list[part.Edge] = [
    _FLOP | {"stack": 400.0, "outs": 9.0},
    {"street": "TURN", "game": "Short-Deck", "sizes": [TEXT], "folds": [ERROR], "folds_when_hit": [2.0]},
    _BLUFF | {"folds": [0.0, 0.0, 0.25]},
    _BLUFF | {"folds": [0.5] * 3},  # every plan ties
    _BLUFF | {"folds": [1.0, 0.0, 1.0], "outs": 8.0},
    _FLOP | {"sizes": [0.0] * 3, "folds": [None] * 3},
    _FLOP | {"sizes": [0.0, 1.0, 0.0], "folds": [0.5, 0.9, None]},
    _BLUFF | {"folds": [0.0, 0.6, 0.0]},  # only a check and then a bluff would gain
    _BLUFF | {"folds": [0.6, 0.0, 0.6]},
    {"game": 2.0},
    # Level, to the cent, with checking; and with three barrels.
    _FLOP
    | {"pot": 0.57, "stack": 0.16, "outs": 1.0, "sizes": [1.353, 1.153, 0.285]}
    | {"folds": [0.2182, 0.1772, 0.6137], "folds_when_hit": [0.0, 1.0, None]},
    _BLUFF | {"outs": 7.0, "sizes": [1.25, 1.25, 0.25], "folds": [0.3, 1.0, 0.55]},
    _FLOP | {"stack": 50.0},
    _FLOP | {"stack": 200.0},
    _FLOP | {"stack": 49.99},
    _FLOP | {"pot": 2.0, "stack": 0.7},
    _FLOP | {"pot": 2.0, "stack": 1.0, "sizes": [1 / 3, 0.0, 0.25], "folds": [0.0, 0.35, 0.3], "outs": 0.0},
    _BLUFF | {"street": "turn", "folds": [0.0, 0.0, 0.6]},
    _BLUFF | {"folds": [0.3, 0.0, 0.55], "outs": 7.0, "sizes": [1.25, 1.25, 0.5]},
    _FLOP
    | {
        "pot": 0.7,
        "outs": 7.0,
        "sizes": [1.24, 1.23, 0.55],
        "folds": [0.28, 0.0, 0.36],
        "folds_when_hit": [None] * 3,
    },
    _FLOP | {"pot": 0.3, "stack": 0.1, "sizes": [1 / 3, 1.0, 1.0]},
    _FLOP | {"pot": 1e12, "stack": 1e12, "sizes": [0.001, 1000.0, 1000.0]},
    # Checking is worth more than the pot, so no fold rate makes a bluff better.
    _FLOP | {"outs": 20.0, "stack": 900.0, "sizes": [9.0, 9.0, 9.0], "folds_when_hit": [0.0] * 3},
    _FLOP | {"outs": 20.0, "sizes": [0.1, 0.1, 20.0], "folds": [0.0] * 3, "folds_when_hit": [0.0] * 3},
    _FLOP
    | {
        "pot": 0.5,
        "stack": 2.0,
        "outs": 20.0,
        "sizes": [0.1, 3.0, 20.0],
        "folds": [0.0, 1.0, 1.0],
        "folds_when_hit": [1.0, 0.0, 0.0],
    },
    _FLOP | {"outs": 9.0, "stack": 400.0, "folds": [0.9, 0.85, 0.4], "folds_when_hit": [0.53, 0.0, 0.0]},
    _FLOP | {"outs": 8.0, "stack": 93.0, "sizes": [1.2] * 3, "folds": [0.5, 0.0, 0.0]},
    _FLOP | {"outs": 1.0, "stack": 900.0, "folds": [0.5, 0.03, 0.04], "folds_when_hit": [0.2, 1.0, None]},
    # Every card hits, so a barrel ties with giving up; and plans that tie for next best.
    _FLOP | {"stack": 2.0, "outs": 47.0, "folds": [0.176, 0.07, 0.85], "folds_when_hit": [1.0, 0.0, None]},
    _FLOP | {"pot": 1.78, "stack": 1.87, "outs": 8.0, "sizes": [1.0, 0.9, 0.3], "folds": [0.04, 0.24, 0.01]},
    _BLUFF | {"pot": 0.3, "sizes": [1 / 3, 0.1, 0.1], "folds": [0.25, 0.0, 0.9]},
    *(_FLOP | {"outs": outs, "stack": 900.0} for outs in (46.0, 47.0, 48.0, -1.0, 8.5, None, ERROR)),
    *({"street": "turn", "game": "short-deck", "outs": outs} for outs in (30.0, 31.0)),
    *({name: value} for name in ("game", "street") for value in (None, "river", ERROR)),
    *({name: value} for name in ("pot", "stack") for value in (0.0, 1.01e12, TEXT, ERROR)),
    {"pot": None},
    *(_FLOP | {"sizes": [0.5, 0.5, value]} for value in (-0.01, 1000.5, None, ERROR)),
    {"street": "turn", "sizes": [0.5, TEXT]},
    *(_FLOP | {name: [value]} for name in LISTS[1:] for value in (-0.01, 1.01, ERROR)),
    _FLOP | {"folds": [0.5, None]},
    # Typical: by each line, nearly all in, after a check, once hit, too large, and for the other game.
    *(_TYPICAL | {"folds": [words, TYPICAL, "typical lead"]} for words in TYPICAL_LINES),
    *(_TYPICAL | {"street": "turn", "folds": [0.5, words, TYPICAL]} for words in TYPICAL_LINES),
    *(_TYPICAL | {"stack": stack} for stack in (78.0, 260.0, 420.0)),
    *(
        _TYPICAL | {"sizes": sizes}
        for sizes in ([0.0, 0.6, 0.6], [0.6, 0.0, 2.0], [3.1, 0.5, 0.5], [0.5, 0.5, 2.0])
    ),
    _TYPICAL | {"folds_when_hit": [None, 0.2, 0.9]},
    *(_TYPICAL | {"game": "short-deck", "stack": stack} for stack in (None, 78.0)),
    *(_TYPICAL | {"pot": 1.0, "street": street} for street in STREETS),  # bets of under one chip
    _TYPICAL | {"street": "turn", "sizes": [0.5, 0.0, 0.0]},
]


class Barrels(part.Part):
    edges = tuple({f"barrel_{name}": value for name, value in edge.items()} for edge in _EDGES)

    borrows = folds.READ_BY_OTHERS
    range: "Range | None" = None

    @property
    def is_done(self) -> bool:
        return super().is_done and (not self.range or self.range.deals.is_done)

    def data(self) -> Values:
        return {
            "barrels_problem_texts": TODAY.problems["barrels"].by_number,
            "barrel_streets": [1, 2, 3],
            "barrel_plan_numbers": [0, 1, 2, 3],
            "barrel_way_last": [last for last, _ in _WAYS],
            "barrel_way_hit": [hit for _, hit in _WAYS],
        }

    def drive(self, earlier: Values, random: Random) -> Values:
        pot = round(random.choice((1, 100, 10_000)) * random.uniform(0.5, 2), 2)
        draw = {
            "game": random.choice(GAMES),
            "street": random.choice(STREETS),
            "pot": pot,
            "stack": random.choice((None, *(round(pot * random.uniform(0.2, most), 2) for most in (3, 30)))),
            "outs": float(random.randint(0, 15)),
        }
        values = singles(draw, "barrel_") | {
            "barrel_sizes": [round(random.uniform(0.2, 1.5), 3) for _ in BETTING],
            "barrel_folds": part.random_shares(random, len(BETTING)),
            "barrel_folds_when_hit": part.random_weights(random, len(BETTING), 0.6),
        }
        if self.range and self.range.is_first_bet:
            later = random.choice((values["barrel_folds"], [TYPICAL] * len(BETTING)))
            return values | {"barrel_source": ["Range tab"], "barrel_folds": later}
        # Edge cases are of the typed draw, so only the scenarios between them take the Range tab's.
        values["barrel_source"] = [
            random.choice(("Range tab",) * 9 + (TEXT,) if self.is_between_edges else (None, SOURCES[0]))
        ]
        return self.with_edge(values, random)

    def expect(self, values: Values) -> Values:
        cells = {name: values[f"barrel_{name}"][0] for name in SINGLES}
        cells |= {name: values[f"barrel_{name}"] for name in LISTS}
        cells, faults, taken = self._in_use(cells, values)
        whole_outs = {"outs": 0} if taken else {}  # an equivalent need not be whole
        status = self.status("barrels", barrel_faults(cells | whole_outs) | faults)
        expected: Values = {name: [None] * 3 for name in _SHOWN} | {"ev": [None] * 4, "plan_words": [""] * 4}
        expected |= singles({"line_folds_needed": None, "all_in_size": None, "notes": "", "taken_words": ""})
        expected |= singles({"status": status, "verdict": TODAY.say("no_verdict")})
        if status == OK:
            draw = typical_draw(cells, folds.table_of(self.book, values))
            try:
                plans = draw.plans()
            except NoFigure:
                expected["status"] = [self.status("barrels", {"typical": True})]
            else:
                expected |= _words(draw, plans) | _results(draw, plans)
                expected |= singles({"notes": _notes(draw, plans), "taken_words": taken})
        return part.dashed(expected, "barrel_") | part.undamaged("barrels") | part.original("barrel")

    def _in_use(self, cells: dict[str, Any], values: Values) -> tuple[dict[str, Any], dict[str, bool], str]:
        """The typed draw, or the Range tab's hand; why it cannot be that hand; and its words if it is."""
        choice = word(values.get("barrel_source", [None])[0])
        if choice != SOURCES[1] or not self.range:
            return cells, {"source": choice not in (None, *SOURCES)}, ""
        read = self.range.read(values)
        hand, lead = read.hand, read.advice.lead if read.advice else None
        faults = {
            "range_unanswered": not (lead and (lead.is_judged or read.chips.is_call)),
            "range_street": len(read.board) not in (3, 4),
            "range_wager": read.counts["bets"],
        }
        if any(faults.values()) or not (hand and lead):
            return cells, faults, ""
        deal, pot, bet = hand.inputs.deal, lead.spot.pot, lead.results.matched
        first, (folded, equity, _) = len(deal.board) - 3, lead.callers.figures
        street, game = BETTING[first], deal.rules.game
        outs = max(0, outs_worth(float(equity or 0), UNSEEN[game, street], 2 - first))
        cells = cells | {
            "game": game,
            "street": street,
            "pot": pot,
            "outs": outs,
            "stack": hand.inputs.chips.behind,
        }
        for name, taken in (("sizes", bet / pot), ("folds", folded)):
            cells[name] = [taken if place == first else typed for place, typed in enumerate(cells[name])]
        figures = {"pot": rounded(pot), "bet": rounded(bet), "outs": slot(outs, 1)}
        figures |= {"line": line_in_words(hand.street.line, street), "folds": slot(100 * (folded or 0), None)}
        words = TODAY.say("from_range", street=street, **figures)
        made = hand_in_words(deal.hero, deal.board, deal.rules)[0]
        return (
            cells,
            faults,
            words if made in ("ace high", "nothing") else words + TODAY.say("made_hand", hand=made),
        )


def _words(draw: Draw, plans: BarrelPlans) -> Values:
    say, streets = TODAY.say, BETTING[-len(draw.streets) :]
    best, other = plans.evs[plans.best], plans.next_best
    lead = say("only_plan")
    if other is not None:
        gain = abs(float(best - plans.evs[other]))
        lead = say(
            "plan_beats" if gain >= 0.005 else "plan_is_level",
            gain=slot(gain, 2),
            plan=say(f"barrels_{other}"),
        )
    bets = zip(streets, plans.bets, strict=True)
    bluffs = [say(f"bluff_to_{street}" if bet else "same_plan") for street, bet in bets]
    return {
        "verdict": [say("best_plan", plan=say(f"barrels_{plans.best}"), ev=slot(best, 2)) + lead],
        "plan_words": [say("no_bluff"), *bluffs, ""][:4],
    }


def _notes(draw: Draw, plans: BarrelPlans) -> str:
    line = zip(BETTING[-len(draw.streets) :], draw.streets, plans.pots, plans.bets, strict=True)
    notes = [
        TODAY.say("barrel_capped", street=name, size=slot(100 * bet / pot, 0))
        for name, street, pot, bet in line
        if 0 < bet < street.size * pot * 0.999 and not callable(street.folds)
    ]
    tie = (plans.pots[-1] + 2 * plans.bets[-1]) * FLOAT_TIE
    if any(ev > before + tie for before, ev in pairwise(plans.evs[plans.best + 1 :])):
        notes.append(TODAY.say("bluff_later"))
    return "".join(notes)


def _results(draw: Draw, plans: BarrelPlans) -> Values:
    skipped = [None] * (3 - len(draw.streets))
    needed = [
        TODAY.say("never") if bet and folds is None else folds
        for bet, folds in zip(plans.bets, plans.folds_needed, strict=True)
    ]
    stacks = [TODAY.say("deep") if stack is None else stack for stack in plans.stacks]
    by_street: list[Sequence[Any]] = [plans.pots, plans.bets, stacks, plans.folds, plans.reach, needed]
    rows = zip(_SHOWN, by_street, strict=True)
    expected: Values = {name: [*skipped, *(_plain(value) for value in row)] for name, row in rows}
    evs = [in_pot(float(ev), plans.pots[-1] + 2 * plans.bets[-1]) for ev in plans.evs]
    others = {name: _plain(getattr(plans, name)) for name in ("line_folds_needed", "all_in_size")}
    return expected | {"ev": [*evs, None][:4]} | singles(others)


def _plain(value: Any) -> Any:
    return float(value) if is_number(value) else value
