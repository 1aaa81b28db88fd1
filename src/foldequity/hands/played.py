"""A player's decisions in a hand history, as rows of Hands. Nothing here looks at villain's cards."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from foldequity.core.draws import POSTFLOP
from foldequity.core.hand_fields import EARLIER
from foldequity.core.inputs import TYPICAL
from foldequity.core.lines import NOBODY, VILLAIN, YOU
from foldequity.hands.hand import UNKNOWN
from foldequity.histories.hand import PlayedHand
from foldequity.histories.preflop import seats_of
from foldequity.histories.replay import Decision
from foldequity.pool.going_on import BET, CALLED, CHECKED, RAISED, Did
from foldequity.pool.seat_lines import line_of
from foldequity.pool.table import SIZES

USUAL_DEPTHS = (60, 200)  # big blinds, for the smaller stack. The seats' ranges are for 100

_PAST = {"fold": "folded", "check": "checked", "call": "called", "bet": "bet", "raise": "raised"}
_TYPE_A_RANGE = f"Type villain's range in place of the {UNKNOWN}."


class Played(NamedTuple):
    day: date
    number: str
    label: str
    cells: dict[str, Any]
    story: str  # the seats, what the player did, and what villain then did
    decision: Decision
    answer: str | None  # villain's next verb on that street
    beyond: str | None  # why the model does not reach it, and what to type


def decisions_of(hand: PlayedHand, decisions: Sequence[Decision], player: str) -> Iterator[Played]:
    """Bets, raises and answers to a bet. A check is no such decision."""
    if player not in hand.cards or not any(decision.hero == player for decision in decisions):
        return
    seats, counts = seats_of(hand), dict.fromkeys(POSTFLOP, 0)
    for place, made in enumerate(decisions):
        if made.hero != player or (made.verb in ("check", "fold") and made.villain_in <= made.hero_in):
            continue
        counts[made.street] += 1
        following = [
            decision.verb for decision in decisions[place + 1 : place + 2] if decision.street == made.street
        ]
        answer, cells = next(iter(following), None), _cards_and_chips(hand, made)
        read, beyond = _read(hand, seats, decisions[:place], made)
        where = f"{seats[player]} v {seats[made.villain]}. " if {player, made.villain} <= seats.keys() else ""
        wager = f"{' to' if made.verb == 'raise' else ''} {cells['bet']:g}" if "bet" in cells else ""
        story = f"{where}You {_PAST[made.verb]}{wager}{f', and villain {_PAST[answer]}' if answer else ''}."
        label = f"{hand.day} #{hand.number} {made.street}"
        if counts[made.street] > 1:
            label += f" {counts[made.street]}"
        yield Played(hand.day, hand.number, label, cells | read, story, made, answer, beyond)


def _big_blind(hand: PlayedHand) -> int:
    """The second blind, as a third is a straddle. With only antes, the ante."""
    blinds = [action.amount for action in hand.actions if action.verb == "blind"]
    return max(blinds[:2], default=0) or max(
        action.amount for action in hand.actions if action.street == "preflop"
    )


def _cards_and_chips(hand: PlayedHand, made: Decision) -> dict[str, Any]:
    unit = _big_blind(hand)

    def blinds(chips: int) -> float:
        return round(chips / unit, 2)

    def behind(wager: int, stack: int) -> float:
        """A stack in big blinds, rounded so that an all-in is still all in."""
        return round(blinds(wager + stack) - blinds(wager), 2)

    size = 3 + POSTFLOP.index(made.street)
    return {
        "game": hand.game,
        "hero": hand.cards[made.hero],
        "board": " ".join(hand.board[2 * card : 2 * card + 2] for card in range(size)),
        "in_position": "yes" if made.in_position else "no",
        **{name: blinds(getattr(made, name)) for name in ("pot", "villain_in", "hero_in")},
        "villain_stack": behind(made.villain_in, made.villain_stack),
        "hero_stack": max(0.01, behind(made.hero_in, made.hero_stack)),
        **({"bet": blinds(made.wager)} if made.verb in ("bet", "raise") else {}),
    }


def _read(
    hand: PlayedHand, seats: dict[str, str], before: Sequence[Decision], made: Decision
) -> tuple[dict[str, str], str | None]:
    """The row's read, and why it is not whole."""
    if hand.game != "holdem":
        why = (
            f"Nothing is measured for Short Deck. Type villain's range and calls in place of each {UNKNOWN}."
        )
        return {"range": UNKNOWN, "calls": UNKNOWN}, why
    read = {"range": UNKNOWN, "calls": TYPICAL, "raiser": _raiser(hand, made)}
    folded = {
        action.player for action in hand.actions if action.street == "preflop" and action.verb == "fold"
    }
    if len({action.player for action in hand.actions} - folded) > 2:
        return read, f"Three or more saw the flop. {_TYPE_A_RANGE}"
    for key, street in zip(EARLIER, POSTFLOP[: POSTFLOP.index(made.street)], strict=False):
        action = _action([earlier for earlier in before if earlier.street == street], made.villain)
        if action is None:
            return (
                read,
                f"An earlier bet was over {SIZES[-1]} pots, which nobody has measured. {_TYPE_A_RANGE}",
            )
        read[key] = action
    depth = min(hand.stacks[made.hero], hand.stacks[made.villain]) / _big_blind(hand)
    if hand.is_tournament:
        return read, f"The seats' ranges are for cash games. {_TYPE_A_RANGE}"
    if not USUAL_DEPTHS[0] <= depth <= USUAL_DEPTHS[1]:
        return read, f"The seats' ranges are for 100 BB, and this was {depth:.0f}. {_TYPE_A_RANGE}"
    if not seats or not (line := line_of(hand, seats, made.villain)):
        return read, f"No range is measured for villain's play before the flop. {_TYPE_A_RANGE}"
    return read | {"range": line}, None


def _raiser(hand: PlayedHand, made: Decision) -> str:
    raisers = [
        action.player for action in hand.actions if action.street == "preflop" and action.verb == "raise"
    ]
    return YOU if raisers[-1:] == [made.hero] else VILLAIN if raisers[-1:] == [made.villain] else NOBODY


def did_on(street: Sequence[Decision], villain: str) -> Did:
    """What villain last did among a street's decisions."""
    last = next((decision for decision in reversed(street) if decision.hero == villain), None)
    if not last or last.verb == "check":
        return Did(CHECKED)
    if last.verb == "raise":
        return Did(RAISED)
    size = (last.wager - last.hero_in) / (last.pot + 2 * last.hero_in)
    return Did(BET if last.verb == "bet" else CALLED, size)


def _action(street: Sequence[Decision], villain: str) -> str | None:
    """The same in words; None if it is not measured."""
    verb, size = did_on(street, villain)
    if size is None:
        return verb
    return f"{verb} {max(1, round(100 * size))}% pot" if size <= SIZES[-1] else None
