"""The Reference tab."""

from itertools import zip_longest
from random import Random

from foldequity.core.amounts import exceeds
from foldequity.core.grid import jam_stakes
from foldequity.core.icm import bounty_in_chips
from foldequity.core.inputs import MAX_AMOUNT
from foldequity.core.problems import within
from foldequity.core.stakes import stakes_of
from foldequity.core.table import all_fold, each_must_fold, stack_in_big_blinds, stack_to_pot_ratio
from foldequity.formats.book import Values
from foldequity.recipe.settings import singles
from foldequity.verify.expect import part
from foldequity.verify.expect.part import ERROR, TEXT, each

_LIMIT = ("limit_pot", "limit_villain_in", "limit_hero_in")
_RATIOS = ("bb_stack", "bb_unit", "spr_stack", "spr_unit")
_BOUNTY = ("bounty_cash", "bounty_all_chips", "bounty_prize_pool", "bounty_pool")
_OPPONENTS = range(1, 6)
_SMALLEST_UNIT = 1e-6
_EDGES: list[part.Edge] = [
    *each("reference_sizes", part.GOOD_SIZES + part.BAD_SIZES),
    *each("multiway_folds", (*part.GOOD_SHARES, *part.BAD_SHARES, None)),
    *({name: value} for name in _LIMIT for value in (-0.01, ERROR, None)),
    *(
        dict(zip(_LIMIT, chips, strict=True))
        for chips in (
            (0.0, 0.0, 0.0),
            (0.0, 0.5, 0.5),
            (0.0, 0.5, 0.0),
            (5.0, None, 0.0),
            (1.0, 1.0, 0.0),
            (0.5, 0.0, 0.0),
            (5.0, 1.0, 1.5),
        )
    ),
    *(
        dict(zip(_LIMIT, chips, strict=True))
        for chips in ((1e12,) * 3, (1.01e12, 0.0, 0.0), (0.0, 1.01e12, 0.0))
    ),
    *(
        {name: value}
        for name in ("bb_stack", "spr_stack")
        for value in (0.0, -0.01, 1e12, 1.01e12, TEXT, None)
    ),
    *({name: value} for name in ("bb_unit", "spr_unit") for value in (0.0, 9e-7, 1e-6, 1e12, 1.01e12, ERROR)),
    *({name: value} for name, value in zip(_BOUNTY, (-0.01, ERROR, None, 1.01e12), strict=True)),
    dict.fromkeys(_BOUNTY),
    dict.fromkeys(_BOUNTY, 0.0),
]
# The calculators are apart, so the bounty's other edges share scenarios with those above.
_BOUNTY_EDGES: list[part.Edge] = [
    *(dict.fromkeys(_BOUNTY) | {name: 1.0} for name in _BOUNTY[:3]),
    *({name: value} for name in _BOUNTY for value in (0.0, -0.01, 1e12, 1.01e12, None, ERROR)),
    *({"bounty_prize_pool": prizes, "bounty_pool": 0.5 - prizes} for prizes in (0.0, 0.5)),
]


class Reference(part.Part):
    edges = tuple(edge | bounty for edge, bounty in zip_longest(_EDGES, _BOUNTY_EDGES, fillvalue=part.Edge()))

    def data(self) -> Values:
        return {"multiway_opponents": list(_OPPONENTS)}

    def drive(self, earlier: Values, random: Random) -> Values:
        values = singles({name: round(random.uniform(1, 500), 2) for name in (*_LIMIT, *_RATIOS, *_BOUNTY)})
        values["limit_hero_in"] = [round(values["limit_villain_in"][0] * random.random(), 2)]
        values["reference_sizes"] = part.random_sizes(random, self.size("reference_sizes"))
        values["multiway_folds"] = part.random_shares(random, 1)
        return self.with_edge(values, random)

    def expect(self, values: Values) -> Values:
        sizes, folds = values["reference_sizes"], values["multiway_folds"][0]
        bets = [jam_stakes(float(size)) if part.is_size(size) else None for size in sizes]
        expected: Values = {
            "reference_to_call": [bet and bet.villain_equity_needed for bet in bets],
            "reference_bluff": [bet and bet.pure_bluff_folds for bet in bets],
            "reference_mdf": [bet and 1 - bet.pure_bluff_folds for bet in bets],
            "multiway_sizes": [bet and bet.matched for bet in bets],
            "multiway_each": [
                bet and each_must_fold(bet.pure_bluff_folds, n) for n in _OPPONENTS for bet in bets
            ],
            "multiway_all_fold": [all_fold(folds, n) if within(folds, 0, 1) else None for n in _OPPONENTS],
            **_pot_limit(values),
        }
        for prefix, ratio in (("bb", stack_in_big_blinds), ("spr", stack_to_pot_ratio)):
            stack, unit = values[f"{prefix}_stack"][0], values[f"{prefix}_unit"][0]
            sound = within(stack, 0, MAX_AMOUNT) and within(unit, _SMALLEST_UNIT, MAX_AMOUNT)
            expected[f"{prefix}_result"] = [ratio(stack, unit) if sound else None]
        results = {
            "folds": "multiway_all_fold",
            "pot_limit": "limit_max",
            "big_blinds": "bb_result",
            "spr": "spr_result",
        }
        faults = {key: expected[name][0] is None for key, name in results.items()}
        bounty = [values[name][0] for name in _BOUNTY]
        sound = all(within(amount, 0, MAX_AMOUNT) for amount in bounty) and sum(bounty[2:]) > 0
        expected["bounty_chips"] = [bounty_in_chips(*bounty) if sound else None]
        faults["bounty"] = not sound and any(amount is not None for amount in bounty)
        status = self.status("reference", faults | {"sizes": part.any_bad_size(sizes)})
        return part.dashed(expected | {"reference_status": [status]})


def _pot_limit(values: Values) -> Values:
    pot, villain_in, hero_in = chips = [values[name][0] for name in _LIMIT]
    if (
        not all(within(amount, 0, MAX_AMOUNT) for amount in chips)
        or pot + villain_in == 0
        or exceeds(hero_in, villain_in)
    ):
        return {name: [None] for name in ("limit_max", "limit_new_chips", "limit_folds")}
    largest = stakes_of(pot=pot, villain_in=villain_in, bet=villain_in).pot_limit_max
    bet = stakes_of(pot=pot, villain_in=villain_in, hero_in=hero_in, bet=largest)
    return {"limit_max": [largest], "limit_new_chips": [bet.risk], "limit_folds": [bet.pure_bluff_folds]}
