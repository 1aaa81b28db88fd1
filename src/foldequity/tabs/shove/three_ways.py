"""The columns of the table of seats for a pot with three players all in."""

from foldequity.core.shove import PLACES, ThreeWay
from foldequity.tabs.kit.formula_text import bind, exceeds
from foldequity.tabs.shove.columns import HEROS_WAGER, OPPONENT, Columns, heros_gain
from foldequity.tabs.shove.estimate import above

# For each result of `ThreeWay`: the pots of hero, the caller and the short stack, and hero's bounties.
_POTS = {
    "hero": ("main+side", "0", "0", "short_bounty+bounty"),
    "caller_then_hero": ("(1-deeper)*side", "main+deeper*side", "0", "(1-deeper)*short_bounty"),
    "caller_then_short": ("0", "main+deeper*side", "(1-deeper)*side", "0"),
    "short_then_hero": (
        "deeper*side",
        "0",
        "main+(1-deeper)*side",
        f"bounty*({exceeds('matched', 'short_matched')})",
    ),
    "short_then_caller": ("0", "deeper*side", "main+(1-deeper)*side", "0"),
}


def three_ways(column: Columns) -> None:
    """Adds the workings for a pot that the short stack is all in for too.

    The deeper of the two contests a side pot with hero.
    """
    names = ("matched", "wagers", "stacks", "totals", "bounty")
    column.table.refs |= {f"short_{name}": f"INDEX(seat_{name},shove_short)" for name in names}
    column("joins", "Can join the short stack", "plays*(numbers<>shove_short)", OPPONENT, "shove_short>0")

    def joined(name: str, label: str, formula: str) -> None:
        column(name, label, formula, "joins=1")

    def dead(level: str) -> str:
        live = "-".join(f"MIN({wager},{level})" for wager in (HEROS_WAGER, "wagers", "short_wagers"))
        return f"shove_pot_now-{above(level, 'seat')}-{live}"

    joined("deeper", "Is the deeper of the two", f"1*NOT({exceeds('short_matched', 'matched')})")
    joined("low", "The smaller match", "MIN(matched,short_matched)")
    joined("high", "The larger", "MAX(matched,short_matched)")
    joined("main", "Main pot", f"{dead('low')}+3*low")
    joined("side", "Side pot", f"{dead('high')}+2*high+low-main")
    left = f"shove_pot_now-{HEROS_WAGER}-wagers-short_wagers+2*high+low-main-side"
    joined("left", "Dead wagers above both", left)
    joined("yours", "Of which you keep", "left*(IF(deeper=1,totals,short_totals)<=shove_chips)")
    joined("own_change", "Its chips gained, with no pot", "wagers-matched+deeper*(left-yours)")
    joined("short_change", "The short stack's", "short_wagers-short_matched+(1-deeper)*(left-yours)")
    # Of two who go out together, the larger stack finishes higher, and equal ones share.
    step = f"INDEX(prize_amounts,{PLACES + 2}-shove_seated)-shove_last_prize"
    for name, totals in (("own", "totals"), ("short", "short_totals")):
        higher = f"(1+(shove_chips-{totals}>shove_crumb)-({totals}-shove_chips>shove_crumb))/2"
        joined(
            f"over_{name}",
            f"Your gain by going out with {'it' if name == 'own' else 'him'}",
            f"({step})*{higher}",
        )
    for name in ThreeWay._fields:
        label, (hero, caller, short, bounty) = name.replace("_", " ").replace("hero", "you"), _POTS[name]
        joined(
            f"{name}_chips",
            f"Your chips, best hand: {label}",
            bind("shove_chips-high+yours+pots", {"pots": hero}),
        )
        changes = {"numbers": bind("own_change+pots", {"pots": caller})}
        changes["shove_short"] = bind("short_change+pots", {"pots": short})
        if name.startswith("short"):
            with_another = f"over_own*(stacks+{changes['numbers']}<=shove_crumb)"
        else:
            with_another = f"over_short*(short_stacks+{changes['shove_short']}<=shove_crumb)"
        gain = heros_gain(f"{name}_chips", changes, f"shove_last_prize+{with_another}")
        joined(f"{name}_gain", f"Your gain: {label}", bind(f"{gain}+prize", {"prize": bounty}))
    joined(
        "main_worth",
        "What the main pot is worth",
        "hero_gain-MAX(caller_then_hero_gain,short_then_hero_gain)",
    )


def three_way_mean(values: list[str], low: str, high: str) -> str:
    """Of a value for each result of `ThreeWay`.

    `low` is the odds against hero of the short stack alone, and `high` those of the caller.
    """
    names = dict(zip(("a", "b", "c", "d", "e", "low", "high"), (*values, low, high), strict=True))
    return bind("(a+high*(b+low*c)/(1+low)+low*(d+high*e)/(1+high))/(1+low+high)", names)
