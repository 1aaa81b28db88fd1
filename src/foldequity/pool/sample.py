"""The bets in a player's histories: those that opponents answered, and those that the player did."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from foldequity.common.errors import InputError, Warn, closest, quoted
from foldequity.core.draws import GAMES
from foldequity.formats import TODAY
from foldequity.histories.bets import Bet, bets_in
from foldequity.histories.hand import PlayedHand
from foldequity.histories.library import Library, Skipped
from foldequity.histories.replay import Decision

_FILES_NAMED = 5
_NAMES_KEPT = 1000


@dataclass
class Sample:
    """The hands of one game."""

    game: str
    hands: int = 0
    tournament_hands: int = 0
    own_hands: int = 0  # in which the player is known
    days: set[date] = field(default_factory=set)
    opponents: list[Bet] = field(default_factory=list)
    you: list[Bet] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    played: list[tuple[PlayedHand, list[Decision], str]] = field(default_factory=list)  # with the player
    other_game: int = 0  # hands of the other of GAMES, which are left out

    @property
    def in_words(self) -> str:
        """Such as "14,236 hands, 2025-08-08 to 2025-08-16". It has no screen name."""
        days = " to ".join(dict.fromkeys(day.isoformat() for day in (min(self.days), max(self.days))))
        tournament = f" ({self.tournament_hands:,} from tournaments)" if self.tournament_hands else ""
        hands = "hand" if self.hands == 1 else "hands"
        return f"{self.hands:,} {TODAY.say(self.game)} {hands}{tournament}, {days}"

    @property
    def reasons(self) -> Counter[str]:
        """How many hands were skipped, by reason."""
        other = TODAY.say(GAMES[1 - GAMES.index(self.game)])
        return Counter(hand.reason for hand in self.skipped) + Counter({other: self.other_game})


def read_sample(
    paths: Iterable[Path], player: str | None, game: str | None, warn: Warn, *, keeps_hands: bool = False
) -> Sample:
    """The hands of one game in the histories, and the bets in them.

    With no `game`, that of most hands. With no `player`, whoever a hand shows as dealt cards. If it
    `keeps_hands`, it keeps those in which the player acted heads-up after the flop.
    """
    library, samples = Library(paths), {name: Sample(name) for name in GAMES}
    names: dict[
        str, str
    ] = {}  # the first that are met, by their lower case, in case the player's is mistyped
    for hand, decisions in library.hands():
        sample, you = samples[hand.game], player or hand.dealt_to
        sample.hands += 1
        sample.tournament_hands += hand.is_tournament
        sample.own_hands += you in hand.stacks
        sample.days.add(hand.day)
        for answer, bet in bets_in(decisions):
            (sample.you if answer.hero == you else sample.opponents).append(bet)
        if keeps_hands and you and any(made.hero == you for made in decisions):
            sample.played.append((hand, decisions, you))
        if player and len(names) < _NAMES_KEPT:
            names |= {name.lower(): name for name in hand.stacks}

    sample, other = sorted(
        samples.values(), key=lambda found: (found.game == game, found.hands), reverse=True
    )
    if not sample.hands:
        raise InputError(
            f"The histories have no {TODAY.say(sample.game)} hand, and {other.hands:,} of "
            f"{TODAY.say(other.game)}. For those, give --game {other.game}."
        )
    if player and not sample.own_hands:
        close = closest(player, sorted(names))
        hint = f" Did you mean {quoted(names[close])}?" if close else ""
        raise InputError(
            f"The player {quoted(player)} is in no hand.{hint} Give the name as the site writes it."
        )
    for note in _notes(library, sample, other, player):
        warn(note)
    sample.skipped, sample.other_game = library.skipped, other.hands
    return sample


def _notes(library: Library, sample: Sample, other: Sample, player: str | None) -> Iterator[str]:
    """Notes on what was left out, and on who counts as the player."""
    yield from (f"{sentence} It is left out." for sentence in library.refused[:_FILES_NAMED])
    if len(library.refused) > _FILES_NAMED:
        yield f"{len(library.refused) - _FILES_NAMED:,} more files gave no hand, and are left out."
    if names := library.passed_over:
        yield f"Files that do not end in .txt are left out: {len(names):,}, such as {quoted(names[0])}."
    if other.hands:
        name = TODAY.say(other.game)
        yield f"{name} hands are left out: {other.hands:,}. For those, give --game {other.game}."
    if not sample.own_hands:
        yield "No hand shows whose history it is, so all count as opponents. Name yourself with --player."
    elif sample.own_hands < sample.hands:
        who = quoted(player) if player else "A player who is dealt cards"
        share = f"{sample.own_hands:,} of {sample.hands:,}"
        yield f"{who} is in {share} hands. In the rest, all count as opponents."
