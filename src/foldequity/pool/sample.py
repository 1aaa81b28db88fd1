"""The bets in a player's histories: those that opponents answered, and those that the player did."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from foldequity.common.errors import InputError, Warn, closest, quoted
from foldequity.formats import TODAY
from foldequity.histories.bets import Bet, bets_in
from foldequity.histories.hand import CASH, PLAY_MONEY, PlayedHand
from foldequity.histories.library import Library, Skipped
from foldequity.histories.replay import Decision

FEW_HANDS = 20  # which are always kept, so that each can be given its verdicts

_FILES_NAMED = 5
_NAMES_KEPT = 1000
_ANOTHER_PLAYERS = "another player's"


class Wanted(NamedTuple):
    """Which hands count. With none given: the game and kind of most, and whoever is dealt cards most."""

    game: str | None = None
    kind: str | None = None
    player: str | None = None


@dataclass
class Sample:
    """The hands of one game and kind."""

    game: str
    kind: str
    hands: int = 0
    own_hands: int = 0  # in which the player is known
    days: set[date] = field(default_factory=set)
    opponents: list[Bet] = field(default_factory=list)
    you: list[Bet] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    played: list[tuple[PlayedHand, list[Decision], str]] = field(default_factory=list)  # with the player
    left_out: Counter[str] = field(default_factory=Counter)  # sound hands, by why they do not count

    @property
    def in_words(self) -> str:
        """Such as "14,236 Hold'em hands, 2025-08-08 to 2025-08-16". It has no screen name."""
        days = " to ".join(dict.fromkeys(day.isoformat() for day in (min(self.days), max(self.days))))
        kind = "" if self.kind == CASH else f"{self.kind} "
        return f"{self.hands:,} {TODAY.say(self.game)} {kind}hand{'s' * (self.hands != 1)}, {days}"

    @property
    def reasons(self) -> Counter[str]:
        """How many hands were skipped or left out, by reason."""
        return Counter(hand.reason for hand in self.skipped) + self.left_out


class _Source(NamedTuple):
    game: str
    kind: str
    site: str
    dealt_to: str | None


@dataclass
class _Pile:
    """The hands of one source. Whose they are is known only once all are read."""

    hands: int = 0
    with_player: int = 0  # in which the player who was named has a seat
    days: set[date] = field(default_factory=set)
    bets: defaultdict[str, list[Bet]] = field(default_factory=lambda: defaultdict(list))  # by who answered
    played: list[tuple[PlayedHand, list[Decision]]] = field(default_factory=list)


def read_sample(paths: Iterable[Path], wanted: Wanted, warn: Warn, *, keeps_hands: bool = False) -> Sample:
    """The hands of one game, kind and player in the histories, and the bets in them.

    If it `keeps_hands`, it keeps all those in which the player acted heads-up after the flop.
    """
    library, piles, player = Library(paths), defaultdict[_Source, _Pile](_Pile), wanted.player
    names: dict[
        str, str
    ] = {}  # the first that are met, by their lower case, in case the player's is mistyped
    for hand, decisions in library.hands():
        owner = hand.dealt_to
        pile = piles[_Source(hand.game, hand.kind, hand.site, owner)]
        pile.hands += 1
        pile.days.add(hand.day)
        for answer, bet in bets_in(decisions):
            pile.bets[answer.hero if answer.hero in (owner, player) else ""].append(bet)
        if (keeps_hands or pile.hands <= FEW_HANDS) and any(
            made.hero in (owner, player) for made in decisions
        ):
            pile.played.append((hand, decisions))
        if player:
            pile.with_player += player in hand.stacks
            names |= {name.lower(): name for name in hand.stacks} if len(names) < _NAMES_KEPT else {}
    if player and not any(pile.with_player for pile in piles.values()):
        close = closest(player, sorted(names))
        hint = f" Did you mean {quoted(names[close])}?" if close else ""
        raise InputError(
            f"The player {quoted(player)} is in no hand.{hint} Give the name as the site writes it."
        )

    notes, left_out = list(_on_the_files(library)), Counter[str]()
    chosen = _of_one(piles, "game", wanted.game, left_out, notes)
    chosen = _of_one(chosen, "kind", wanted.kind, left_out, notes)
    sample = Sample(*next(iter(chosen))[:2], skipped=library.skipped, left_out=left_out)
    for site in dict.fromkeys(source.site for source in chosen):
        notes += _add(
            sample, {key.dealt_to: pile for key, pile in chosen.items() if key.site == site}, player
        )
    for note in (*notes, *_on_the_player(sample, player)):
        warn(note)
    return sample


def _of_one(
    piles: dict[_Source, _Pile], choice: str, wanted: str | None, left_out: Counter[str], notes: list[str]
) -> dict[_Source, _Pile]:
    """Those of one game, or of one kind. Play money counts only where there is nothing else."""

    def name(value: str) -> str:
        return TODAY.say(value) if choice == "game" else value

    counts = Counter[str]()
    for source, pile in piles.items():
        counts[getattr(source, choice)] += pile.hands
    taken = max(counts, key=lambda value: (value == wanted, value != PLAY_MONEY, counts[value]))
    if wanted and taken != wanted:
        raise InputError(
            f"The histories have no {name(wanted)} hand, and {counts[taken]:,} of {name(taken)}. "
            f"For those, give --{choice} {taken}."
        )
    for value in (value for value in counts if value != taken):
        left_out[name(value)] = counts[value]
        opening = name(value)[0].upper() + name(value)[1:]
        notes.append(f"{opening} hands are left out: {counts[value]:,}. For those, give --{choice} {value}.")
    return {source: pile for source, pile in piles.items() if getattr(source, choice) == taken}


def _add(sample: Sample, by_owner: dict[str | None, _Pile], player: str | None) -> Iterator[str]:
    """Adds one site's hands, and gives a note for each other player's. A name holds on one site only."""
    most_dealt = max(filter(None, by_owner), key=lambda owner: by_owner[owner].hands, default=None)
    you = player if any(pile.with_player for pile in by_owner.values()) else most_dealt
    for owner, pile in by_owner.items():
        if owner and owner != you and you in by_owner:
            sample.left_out[_ANOTHER_PLAYERS] += pile.hands
            yield f"Hands dealt to {quoted(owner)} are left out: {pile.hands:,}. For those, give --player."
            continue
        sample.hands += pile.hands
        sample.own_hands += pile.hands if owner and owner == you else pile.with_player
        sample.days |= pile.days
        for answerer, bets in pile.bets.items():
            (sample.you if answerer == you else sample.opponents).extend(bets)
        sample.played += [(*played, you) for played in pile.played] if you else []


def _on_the_files(library: Library) -> Iterator[str]:
    yield from (f"{sentence} It is left out." for sentence in library.refused[:_FILES_NAMED])
    if len(library.refused) > _FILES_NAMED:
        yield f"{len(library.refused) - _FILES_NAMED:,} more files gave no hand, and are left out."
    if names := library.passed_over:
        yield f"Files that do not end in .txt are left out: {len(names):,}, such as {quoted(names[0])}."


def _on_the_player(sample: Sample, player: str | None) -> Iterator[str]:
    if not sample.own_hands:
        yield "No hand shows whose history it is, so all count as opponents. Name yourself with --player."
    elif sample.own_hands < sample.hands:
        who = quoted(player) if player else "A player who is dealt cards"
        share = f"{sample.own_hands:,} of {sample.hands:,}"
        yield f"{who} is in {share} hands. In the rest, all count as opponents."
