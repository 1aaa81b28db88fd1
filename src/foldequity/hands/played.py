"""A player's decisions in a hand history, as rows of Hands. Nothing here looks at villain's cards."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from foldequity.core.betting import HIS_BET
from foldequity.core.draws import POSTFLOP
from foldequity.core.hand_fields import CARDS, EARLIER
from foldequity.core.inputs import TYPICAL
from foldequity.core.lines import ALL_IN, NOBODY, RAISE, VILLAIN, YOU, first_bet_line, row_name
from foldequity.equity.cards import Rules, read_cards, with_symbols
from foldequity.hands.hand import UNKNOWN
from foldequity.hands.story import story_of, unit_of
from foldequity.histories.hand import TOURNAMENT, PlayedHand
from foldequity.histories.preflop import EARLY, seats_of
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
    outcome: str  # what the player did, and what villain then did
    story: str  # the hand until then
    line: str  # of the bet that he faced, or else of the one that he made or could have made
    decision: Decision
    answer: str | None  # villain's next verb on that street
    beyond: str | None  # why the model does not reach it, and what to type


def decisions_of(hand: PlayedHand, decisions: Sequence[Decision], player: str) -> Iterator[Played]:
    """Bets, raises and answers to a bet; and checks, where a bet of the usual size can be judged."""
    if player not in hand.cards or not any(decision.hero == player for decision in decisions):
        return
    seats, counts = seats_of(hand), dict.fromkeys(POSTFLOP, 0)
    for place, made in enumerate(decisions):
        if made.hero != player or (made.verb == "fold" and made.villain_in <= made.hero_in):
            continue
        cells, (read, beyond) = _cards_and_chips(hand, made), _read(hand, seats, decisions[:place], made)
        is_check = made.verb == "check"
        if is_check and (beyond or not min(made.hero_stack, made.villain_stack)):
            continue
        counts[made.street] += not is_check
        following = [later.verb for later in decisions[place + 1 : place + 2] if later.street == made.street]
        answer = next(iter(following), None)
        wager = f"{' to' if made.verb == 'raise' else ''} {cells['bet']:g}" if "bet" in cells else ""
        if is_check:  # the bet is the one that villain is taken to make
            cells["bet"] = min(
                cells["hero_stack"], round(HIS_BET[POSTFLOP[::-1].index(made.street)] * cells["pot"], 2)
            )
        outcome = f"You {_PAST[made.verb]}{wager}{f', and villain {_PAST[answer]}' if answer else ''}."
        cards = " ".join(with_symbols(read_cards(cells[name], Rules())).replace(" ", "") for name in CARDS)
        turn = " check" if is_check else f" {counts[made.street]}" * (counts[made.street] > 1)
        label = f"{cards} {hand.day} #{hand.number} {made.street}{turn}"
        story = story_of(hand, seats, made, sum(earlier.hero == player for earlier in decisions[place:]))
        yield Played(
            hand.day, hand.number, label, cells | read, outcome, story, _line(made), made, answer, beyond
        )


def _line(made: Decision) -> str:
    if not made.villain_in:
        return row_name(first_bet_line(YOU, made.aggressor, not made.in_position), made.street)
    if made.hero_in or not made.villain_stack:
        return RAISE if made.villain_stack else ALL_IN
    return row_name(first_bet_line(VILLAIN, made.aggressor, made.in_position), made.street)


def _cards_and_chips(hand: PlayedHand, made: Decision) -> dict[str, Any]:
    unit = unit_of(hand)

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
    depth = min(hand.stacks[made.hero], hand.stacks[made.villain]) / unit_of(hand)
    if hand.kind == TOURNAMENT:
        return read, f"The seats' ranges are for cash games. {_TYPE_A_RANGE}"
    if not USUAL_DEPTHS[0] <= depth <= USUAL_DEPTHS[1]:
        return read, f"The seats' ranges are for 100 BB, and this was {depth:.0f}. {_TYPE_A_RANGE}"
    if not seats:
        return read, f"The seats' ranges are for three or more players, and two blinds. {_TYPE_A_RANGE}"
    if not (line := line_of(hand, seats, made.villain)):
        if EARLY in (seats[made.hero], seats[made.villain]):
            return read, f"The seats' ranges are for the last six seats. {_TYPE_A_RANGE}"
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
