"""What makes a set of inputs not a spot. Inputs arrive as a sheet holds them: any type, None if blank."""

from collections.abc import Mapping
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple, TypeGuard

from foldequity.core.draws import GAMES, STREETS, UNSEEN

Number = float | Fraction

MAX_AMOUNT = 10**12
MAX_RAKE = 0.25
AMOUNTS = ("pot", "villain_in", "hero_in", "bet", "villain_stack", "rake_cap")


class Problem(NamedTuple):
    field: str
    text: str


# In the order they are looked for. The texts are short enough for a cell.
CHIP_PROBLEMS = {
    "pot": Problem("pot", "Pot must be a number, 0 or more."),
    "villain_in": Problem("villain_in", "Villain's wager must be a number, 0 or more."),
    "hero_in": Problem("hero_in", "Your wager so far must be a number, 0 or more."),
    "bet": Problem("bet", "Your bet must be a number, 0 or more."),
    "villain_stack": Problem("villain_stack", "Villain's stack must be a number, 0 or more, or blank."),
    "rake": Problem("rake", "Rake must be from 0% to 25%, or blank."),
    "rake_cap": Problem("rake_cap", "Rake cap must be a number, 0 or more, or blank."),
    "rake_on_fold": Problem("rake_on_fold", "Rake on a fold must be yes or no."),
    "too_large": Problem("pot", "Amounts must be at most a trillion: use a larger unit."),
    "nothing_to_win": Problem("pot", "Nothing to win: give a pot or villain's wager."),
    "hero_ahead": Problem("hero_in", "Your wager so far cannot be above villain's."),
    "not_a_raise": Problem("bet", "Your bet must be above villain's wager, or it is a call."),
    "villain_all_in": Problem("villain_stack", "Villain is all in and cannot fold: stack must be above 0."),
}
ODDS_PROBLEMS = {
    "equity": Problem("equity", "Equity must be from 0% to 100%."),
    "folds": Problem("folds", "Folds must be from 0% to 100%, or blank."),
    "passive_equity": Problem("passive_equity", "Passive equity must be from 0% to 100%, or blank."),
    "no_equity": Problem("equity", "Give your equity when called, or outs and a street."),
    "outs": Problem("outs", "Outs must be a whole number, 0 or more."),
    "street": Problem("street", "Outs need a street: flop or turn."),
    "game": Problem("game", "Outs need a game: holdem or short-deck."),
    "too_many_outs": Problem("outs", "More outs than unseen cards: lower the outs."),
}
PROBLEMS = CHIP_PROBLEMS | ODDS_PROBLEMS
# A sheet takes the MAX of the numbers that apply, so the first problem has the highest.
PROBLEM_NUMBERS = {key: len(PROBLEMS) - place for place, key in enumerate(PROBLEMS)}


def is_number(value: object) -> TypeGuard[Number]:
    return isinstance(value, (float, int, Real)) and not isinstance(value, bool)


def within(value: object, low: float, high: float) -> TypeGuard[Number]:
    return is_number(value) and low <= value <= high


def word(value: object) -> object:
    """Text in lower case, as a spreadsheet compares it."""
    return value.lower() if isinstance(value, str) else value


def chip_faults(inputs: Mapping[str, Any]) -> list[str]:
    """The keys of CHIP_PROBLEMS that apply. Rules between inputs wait until each input is sound."""
    get = inputs.get
    faults = [
        name
        for name in ("pot", "villain_in", "hero_in", "bet", "villain_stack", "rake", "rake_cap")
        if (get(name) is not None or name in ("pot", "bet"))
        and not within(get(name), 0, MAX_RAKE if name == "rake" else float("inf"))
    ]
    if word(get("rake_on_fold")) not in (None, "yes", "no"):
        faults.append("rake_on_fold")
    if faults:
        return faults
    villain_in, hero_in = get("villain_in") or 0, get("hero_in") or 0
    between = {
        "too_large": max(get(name) or 0 for name in AMOUNTS) > MAX_AMOUNT,
        "nothing_to_win": inputs["pot"] + villain_in == 0,
        "hero_ahead": hero_in > villain_in,
        "not_a_raise": inputs["bet"] <= villain_in,
        "villain_all_in": get("villain_stack") == 0,
    }
    return [key for key, applies in between.items() if applies]


def odds_faults(inputs: Mapping[str, Any]) -> list[str]:
    """The keys of ODDS_PROBLEMS that apply. A typed equity makes outs, street and game irrelevant."""
    get = inputs.get
    faults = [
        name
        for name in ("equity", "folds", "passive_equity")
        if get(name) is not None and not within(get(name), 0, 1)
    ]
    if get("equity") is not None:
        return faults
    outs, street, game = get("outs"), word(get("street")), word(get("game"))
    if outs is None:
        return [*faults, "no_equity"]
    draw = {
        "outs": not within(outs, 0, float("inf")) or outs % 1 != 0,
        "street": street not in STREETS,
        "game": game not in GAMES,
    }
    if not any(draw.values()):
        draw["too_many_outs"] = outs > UNSEEN[str(game), str(street)]
    return faults + [key for key, applies in draw.items() if applies]


def first_fault(inputs: Mapping[str, Any]) -> str | None:
    return next(iter(chip_faults(inputs) or odds_faults(inputs)), None)


def problem_of(fault: str, inputs: Mapping[str, Any]) -> Problem:
    if fault == "too_large":
        return PROBLEMS[fault]._replace(field=max(AMOUNTS, key=lambda name: inputs.get(name) or 0))
    return PROBLEMS[fault]


def first_problem(inputs: Mapping[str, Any]) -> Problem | None:
    fault = first_fault(inputs)
    return problem_of(fault, inputs) if fault else None
