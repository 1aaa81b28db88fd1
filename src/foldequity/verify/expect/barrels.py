"""The Barrels tab. Its results come from the core's recursion, not from the sheet's list of ways."""

from collections.abc import Sequence
from itertools import pairwise, product
from random import Random
from typing import TYPE_CHECKING, Any

from foldequity.core.amounts import FLOAT_TIE
from foldequity.core.barrels import (
    BETTING,
    LISTS,
    SINGLES,
    SOURCES,
    BarrelPlans,
    Draw,
    Street,
    barrel_faults,
    draw_of,
    streets_left,
)
from foldequity.core.draws import GAMES, STREETS, UNSEEN, outs_worth
from foldequity.core.problems import Cells, is_number, word
from foldequity.equity.strength import hand_in_words
from foldequity.formats import TODAY
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.compare import in_pot, rounded, slot
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT
from foldequity.verify.expect.spots import noted

if TYPE_CHECKING:
    from foldequity.verify.expect.range.tab import Range

_WAYS = list(product(range(4), range(2, 5)))  # the last street bluffed, and the street of the hit
_BLOCKS = ("pots", "stacks", "bets", "folds", "reach", "called", "evs", "chances")
_BY_STREET = ("on_turn", "on_river", "line_bets", "giving_up", "called")
_SHOWN = ("pots", "bets", "stacks_left", "reach", "folds_needed")
_FLOP = {"street": "flop", "game": "holdem", "pot": 100.0, "stack": None, "sizes": [0.5, 0.75, 1.0]}
_BLUFF = _FLOP | {"outs": 0.0, "sizes": [1.0] * 3, "folds_when_hit": [None] * 3}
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
]


class Barrels(part.Part):
    edges = tuple({f"barrel_{name}": value for name, value in edge.items()} for edge in _EDGES)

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
            return values | {"barrel_source": ["Range tab"]}
        # Edge cases are of the typed draw, so only the scenarios between them take the Range tab's.
        values["barrel_source"] = [
            random.choice(("Range tab",) * 9 + (TEXT,) if self.is_between_edges else (None, SOURCES[0]))
        ]
        return self.with_edge(values, random)

    def expect(self, values: Values) -> Values:
        cells = {name: values[f"barrel_{name}"][0] for name in SINGLES}
        cells |= {name: values[f"barrel_{name}"] for name in LISTS}
        cells, source = self._in_use(cells, values)
        whole_outs = {"outs": 0} if source["taken"] else {}  # an equivalent need not be whole
        problem, status = self.check("barrels", barrel_faults(cells | whole_outs) | source.pop("faults"))
        left, deck = streets_left(cells), "short-deck" if word(cells["game"]) == "short-deck" else "holdem"
        found = {"check": problem, "status": status, "first": left.start + 1}
        found |= {"unseen": UNSEEN[deck, BETTING[left.start]], "verdict": TODAY.say("no_verdict")}
        found |= {
            "notes": "",
            "lead_words": "",
            "next_best": None,
            "line_folds_needed": None,
            "all_in_size": None,
        }
        expected = singles(found | dict.fromkeys(("tie", "best", "slope", "no_folds"), 0))
        expected |= singles(source) | {"taken_words": [source["source_note"] * (not problem)]}
        expected |= {f"used_{name}": [_as_used(cells[name])] for name in SINGLES}
        expected |= {"is_deep": [cells["stack"] is None]}
        for name, key in (("size", "sizes"), ("bluff_folds", "folds")):
            expected[f"used_{name}"] = [
                "" if own is None else own if is_number(own) else "?" for own in cells[key]
            ]
        expected["street_checks"] = [self._street_check(cells, place) * (place in left) for place in range(3)]
        expected |= {f"way_{name}": [0] * 3 * len(_WAYS) for name in _BLOCKS}
        expected |= {name: [0] * 3 for name in _BY_STREET} | {name: [None] * 3 for name in _SHOWN}
        expected |= {name: [None] * 4 for name in ("ev", "plan_evs", "plan_distinct", "plan_others")}
        expected |= {"plan_words": [""] * 4}
        notes: dict[str, str] = {}
        if not problem:
            draw = draw_of(cells)
            plans = draw.plans()
            size = plans.pots[-1] + 2 * plans.bets[-1]
            notes = _notes(draw, plans)
            expected |= _words(draw, plans) | _results(draw, plans) | {"notes": ["".join(notes.values())]}
            expected |= _workings(draw) | {"tie": [size * FLOAT_TIE]}
            # EVs are differences of amounts as large as the last pot.
            for name in (
                "way_called",
                "way_evs",
                "giving_up",
                "called",
                "slope",
                "no_folds",
                "ev",
            ):
                expected[name] = [in_pot(v, size) if is_number(v) else v for v in expected[name]]
            expected["plan_evs"] = evs = expected["ev"]
            distinct = [True, *map(bool, plans.bets), False]
            expected["plan_distinct"] = [ev if distinct[n] else None for n, ev in enumerate(evs)]
            expected["plan_others"] = [
                ev if distinct[n] and n != plans.best else None for n, ev in enumerate(evs)
            ]
        expected = part.dashed(expected | {"needed": expected["folds_needed"]}, "barrel_")
        return (
            expected
            | noted(self.book, "barrel_", notes)
            | part.undamaged("barrels")
            | part.original("barrel")
        )

    def _in_use(self, cells: dict[str, Any], values: Values) -> tuple[dict[str, Any], dict[str, Any]]:
        """The typed draw, or the Range tab's hand; and the workings that say which."""
        choice = word(values.get("barrel_source", [None])[0])
        faults = {"source": choice not in (None, *SOURCES)}
        source: dict[str, Any] = dict.fromkeys(("taken", "taken_size", "taken_folds"), 0) | {
            "source_note": ""
        }
        if choice == SOURCES[1] and self.range:
            study = self.range.study(values)
            deal, lead, wager = study.read.cards.deal, study.lead, study.chips["villain_in"]
            faults["range_unanswered"] = not (lead["judged"] or (study.steps and study.read.chips.is_call))
            faults["range_street"] = len(study.read.board) not in (3, 4)
            faults["range_wager"] = is_number(wager) and wager > 0
            if deal and not any(faults.values()):
                game, first, pot = deal.rules.game, len(deal.board) - 3, study.chips["pot"]
                equity = lead["equity"] if is_number(lead["equity"]) else study.whole_equity
                outs = max(0, outs_worth(float(equity), UNSEEN[game, BETTING[first]], 2 - first))
                cells = cells | {"game": game, "street": BETTING[first], "pot": pot, "outs": outs}
                cells["stack"] = study.chips["villain_stack"]
                for name, own in (("sizes", lead["matched"] / pot), ("folds", lead["folds"])):
                    cells[name] = [
                        own if place == first else typed for place, typed in enumerate(cells[name])
                    ]
                figures = {"pot": rounded(pot), "bet": rounded(lead["matched"]), "outs": slot(outs, 1)}
                note = TODAY.say(
                    "from_range", street=BETTING[first], folds=slot(100 * lead["folds"], None), **figures
                )
                made = hand_in_words(deal.hero, deal.board, deal.rules)[0]
                note += TODAY.say("made_hand", hand=made) * (made not in ("ace high", "nothing"))
                source = {
                    "taken": 1,
                    "taken_size": cells["sizes"][first],
                    "taken_folds": lead["folds"],
                    "source_note": note,
                }
        return cells, source | {"faults": faults, "source_check": self.check("barrels", faults)[0]}

    def _street_check(self, cells: Cells, place: int) -> int:
        alone = {name: [cells[name][place]] * 3 for name in LISTS}
        faults = barrel_faults({**cells, **alone})
        return self.check("barrels", {name: faults[name] for name in LISTS})[0]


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
        "lead_words": [lead],
        "plan_words": [say("no_bluff"), *bluffs, ""][:4],
    }


def _notes(draw: Draw, plans: BarrelPlans) -> dict[str, str]:
    line = zip(BETTING[-len(draw.streets) :], draw.streets, plans.pots, plans.bets, strict=True)
    notes = {
        f"capped_{name}": TODAY.say("barrel_capped", street=name, size=slot(100 * bet / pot, 0))
        for name, street, pot, bet in line
        if 0 < bet < street.size * pot * 0.999
    }
    tie = (plans.pots[-1] + 2 * plans.bets[-1]) * FLOAT_TIE
    if any(ev > before + tie for before, ev in pairwise(plans.evs[plans.best + 1 :])):
        notes["bluff_later"] = TODAY.say("bluff_later")
    return notes


def _results(draw: Draw, plans: BarrelPlans) -> Values:
    skipped = [None] * (3 - len(draw.streets))
    needed = [
        TODAY.say("never") if bet and folds is None else folds
        for bet, folds in zip(plans.bets, plans.folds_needed, strict=True)
    ]
    stacks = [TODAY.say("deep") if stack is None else stack for stack in plans.stacks]
    by_street: list[Sequence[Any]] = [plans.pots, plans.bets, stacks, plans.reach, needed]
    rows = zip(_SHOWN, by_street, strict=True)
    expected: Values = {name: [*skipped, *(_plain(value) for value in row)] for name, row in rows}
    evs = list(map(float, plans.evs))
    expected |= {"ev": [*evs, None][:4]}
    return expected | singles(
        {
            name: _plain(getattr(plans, name))
            for name in ("best", "next_best", "line_folds_needed", "all_in_size")
        }
    )


def _as_used(value: Any) -> Any:
    return "" if value is None else "?" if part.is_error(value) else value


def _plain(value: Any) -> Any:
    return float(value) if is_number(value) else value


def _workings(draw: Draw) -> Values:
    """On the turn, the flop is a street that was checked and missed."""
    count, chips = len(draw.streets), draw.chips
    never, always = (draw.with_river_folds(folds).ev(count, 0, chips) for folds in (0, 1))
    checked = Street(0, 0, None, 0)
    hits = [float(street.hits) for street in (checked, *draw.streets)[-3:]]
    # In floats, which are many times as quick.
    streets = zip((checked, *draw.streets)[-3:], hits, strict=True)
    draw = Draw(chips, tuple(street._replace(hits=chance) for street, chance in streets))
    on_turn, on_river = [hits[0], 0, 0], [hits[1], hits[1], 0]
    expected: Values = {f"way_{name}": [] for name in _BLOCKS} | {name: [] for name in _BY_STREET}
    for last, hit in _WAYS:
        certain = (street._replace(hits=int(hit <= n + 2 <= 3)) for n, street in enumerate(draw.streets))
        way, now, reach = Draw(chips, tuple(certain)), chips, 1.0
        for street in range(3):
            state = (last, street, now, hit <= street + 1)
            bet = way.bet(*state)
            folds = way.folds(street, state[-1]) if bet else 0
            turn, river = on_turn[street], on_river[street]
            chance = (turn, (1 - turn) * river, (1 - turn) * (1 - river))[hit - 2]
            stack = 1e30 if now.stack is None else now.stack
            found = (now.pot, stack, bet, folds, reach, way.ev_called(*state), way.ev(*state), chance)
            for name, value in zip(_BLOCKS, found, strict=True):
                expected[f"way_{name}"].append(float(value))
            if (last, hit) == _WAYS[-1]:
                own = (
                    turn,
                    river,
                    bet,
                    draw.ev(street, street, now),
                    draw.ev_called(street + 1, street, now),
                )
                for name, value in zip(_BY_STREET, own, strict=True):
                    expected[name].append(float(value))
            now, reach = now.after(bet), reach * (1 - folds)
    return expected | {"slope": [float(always - never)], "no_folds": [float(never)]}
