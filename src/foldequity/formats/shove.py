"""From a shove as the first recipes and workbook formats 1 to 4 had it, to today's table of seats."""

import re
from typing import Any

from foldequity.core.problems import is_number, within
from foldequity.core.seats import seat_names
from foldequity.core.shove import PLACES, PLAYERS
from foldequity.core.shove_cells import ALL_IN, STAKES, amount, says
from foldequity.core.shove_players import Player, by_amounts, by_seat, is_listed, kept_in, with_a_range
from foldequity.equity.cards import Rules, hand_classes
from foldequity.equity.short_text import by_hand
from foldequity.formats.book import Values

_KEYS = ("pot", "villain_in", "hero_in", "bet", "range", "calls")
_EXAMPLES: dict[str, dict[str, Any]] = {
    game: dict(zip(_KEYS, values, strict=True))
    for game, values in {
        "holdem": (0, 1, 0.5, 10, "random", "22+,Ax,K2s+,K7o+,Q7s+,Q9o+,J9s+,JTo,T9s"),
        "short-deck": (7, 6, 1, 100, "99+,A8s+,ATo+,KTs+,KJo+,QTs+,QJo,JT,T9s", "TT+,ATs+,AJo+,KQ,JTs"),
    }.items()
}


def _count_of(seat: Any, has_small_blind: bool) -> int | None:
    """The players behind a seat, which is a name or that number."""
    names = seat_names(has_small_blind)
    return next((n for n, name in enumerate(names) if seat in (n, str(n)) or says(seat, name.lower())), None)


def settings_from_format_1(given: dict[str, Any], game: str) -> dict[str, Any]:
    """What such a recipe's [shove] could leave out. The keys of `given` are in today's spelling."""

    def has(key: str, table: Any = given) -> bool:
        return isinstance(table, dict) and bool(re.search("[1-9]", str(table.get(key, ""))))

    players = given["players"] if isinstance(given.get("players"), list) else []
    added = {"hero_bounty": 0} if has("bounty") or any(has("bounty", player) for player in players) else {}
    if given.keys() & {"seat", "behind"}:
        if players or "payouts" in given:  # only those who were listed had a seat
            has_two = bool(re.search(r"\d\D*[/,;|\s-]\D*\d", str(given.get("blinds"))))
            counts = (_count_of(given.get(key), has_two) or 0 for key in ("seat", "behind", "all_in"))
            prizes = given["payouts"] if isinstance(given.get("payouts"), list) else []
            added["table"] = min(PLACES, max(*(count + 1 for count in counts), len(players) + 2, len(prizes)))
    elif "villain_stack" not in given or has("villain_stack"):
        wanted = {"bet", "calls"} if given.keys() & {"pot", "villain_in", "ante"} else set(_KEYS)
        if (
            has("hero_in")
            or any(has("wager", player) for player in players)
            or not (has("pot") or has("ante"))
        ):
            wanted.add("villain_in")
        added |= {key: value for key, value in _EXAMPLES[game].items() if key in wanted}
    return {key: value for key, value in added.items() if key not in given}


def cells_from_format_4(values: Values, rules: Rules) -> Values:
    """It had a row for each of eight opponents, whose meaning went by `seat` and `behind`."""
    told = {
        name.removeprefix("shove_"): cells[0] for name, cells in values.items() if name.startswith("shove_")
    }
    told["payouts"] = [*values.get("shove_payouts", ()), *[None] * PLACES][:PLACES]
    has_seat = told.get("behind") is not None or told.get("seat") is not None

    def last_text(side: str, key: str) -> Any:
        """Beside a seat, the example's own text did not count."""
        example, text = _EXAMPLES[rules.game], told.get(f"{side}_text")
        is_example = (
            str(text).replace(" ", "").lower() == example[key].lower() and told.get("bet") == example["bet"]
        )
        weights = values.get(f"shove_{side}_weights", [])
        if any(weight is not None for weight in weights):
            return _in_words(weights, rules)
        return None if has_seat and is_example else text

    columns = [
        [*values.get(f"shove_{name}", ()), *[None] * PLAYERS][:PLAYERS]
        for name in ("stacks", "wagers", "bounties")
    ]
    columns += [
        [values.get(f"player{n}_{text}", [None])[0] for n in range(1, PLACES - 1)]
        for text in ("range_text", "text")
    ]
    others = list(map(Player, *columns))
    last = Player(
        told.get("villain_stack"),
        None,
        told.get("bounty"),
        last_text("range", "range"),
        last_text("call", "calls"),
    )
    bounty = told.get("hero_bounty")
    bounty = 0 if bounty is None and any(player.bounty for player in (*others, last)) else bounty
    if has_seat:
        cells = _by_seat(told, Player(told.get("hero_stack"), None, bounty), [*others, last])
    else:
        calls = "none" if last.calls is None and last.stack != 0 else last.calls
        cells = by_amounts(
            {"pot": None} | told,
            Player(told.get("bet"), told.get("hero_in"), bounty),
            list(filter(is_listed, others)),
            last._replace(wager=told.get("villain_in"), calls=calls),
        )
    return {f"shove_{name}": column for name, column in (cells | {"payouts": told["payouts"]}).items()}


def _in_words(weights: list[Any], rules: Rules) -> str:
    """A matrix as range text. What is no weight stays, for the input check to name."""
    typed = dict(zip(hand_classes(rules), [*weights, *[None] * len(hand_classes(rules))], strict=False))
    odd = [f"{hand}:{cell}?" for hand, cell in typed.items() if cell is not None and not within(cell, 0, 1)]
    return ", ".join(
        (by_hand([float(cell) if within(cell, 0, 1) else 0 for cell in typed.values()], rules).text, *odd)
    )


def _by_seat(told: dict[str, Any], hero: Player, rows: list[Player]) -> Values:
    """An earlier seat with nothing typed was empty, so those with something close up."""
    has_two = amount(told.get("small_blind")) > 0 or amount(told.get("big_blind")) == 0
    is_named = told.get("behind") is None
    place = _count_of(told["seat" if is_named else "behind"], has_two)
    own = PLACES - 1 if place is None else place
    shover = max(own, (_count_of(told.get("all_in"), has_two) or 0) * is_named)
    if is_named:
        counts = [*reversed(range(own)), *range(own + 1, PLACES)]
    else:
        counts = [count for count in reversed(range(PLACES)) if count != own]
        rows[-1] = rows[-1]._replace(holds=None)
    players = {own: hero}
    for row, (count, player) in enumerate(zip(counts, rows, strict=True)):
        if count == shover:
            players[count] = player._replace(wager=ALL_IN)
        elif count < own:
            players[count] = with_a_range(player)
        elif row < PLAYERS and (player.calls is not None or amount(player.wager)):
            players[count] = with_a_range(kept_in(player))
        elif count < shover or (
            player.stack is not None and (amount(player.stack) or not is_number(player.stack))
        ):
            players[count] = player
    singles = {name: told.get(name) for name in (*STAKES, "antes", "bubble_factor")} | {"pot": None}
    cells = by_seat(singles, [players[count] for count in sorted(players, reverse=True)], own)
    return cells if place is not None else cells | {"seat": [told["seat" if is_named else "behind"]]}
