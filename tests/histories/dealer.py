"""Deals random legal hands, and writes them as PokerStars or GGPoker would. Amounts are in hundredths."""

import re
from functools import reduce
from random import Random

NAMES = ("Ann", "bo b", "c:d", "e :f", "(g) [h]", "Ílse", "j: folds", "Seat 3", "k 100", "=l+m")
STREETS = {"flop": 3, "turn": 4, "river": 5}
FORMS = [
    (site, game, is_tournament)
    for site in ("PokerStars", "GGPoker")
    for game, is_tournament in (("holdem", False), ("holdem", True), ("short-deck", False))
]


class Dealt:
    """One hand: its `text`, and the `bets` that should be found in it, each with who answered."""

    def __init__(self, number, site="PokerStars", game="holdem", is_tournament=False, folds=0.4):
        self.random, self.site, self.game = Random(f"{site} {number}"), site, game
        self.is_tournament, self.folds = is_tournament, folds
        self.blind = self.random.choice((30_000, 200_000) if is_tournament else (10, 200, 5_000))
        self.unit = 100 if is_tournament else 1
        players = ["Hero", *self.random.sample(NAMES, self.random.randint(1, 5))]
        self.random.shuffle(players)
        self.stacks = {name: self.blind * self.random.choice((3, 12, 40, 100, 100, 250)) for name in players}
        self.behind, self.playing, self.wagers = dict(self.stacks), list(players), dict.fromkeys(players, 0)
        deck = [rank + suit for rank in "23456789TJQKA"[4 * (game != "holdem") :] for suit in "cdhs"]
        self.cards = self.random.sample(deck, 7)
        self.lines, self.bets, self.pot = (
            [self._header(number), "Table 'T' 6-max Seat #1 is the button"],
            [],
            0,
        )
        self.lines += [
            f"Seat {seat}: {name} ({self.money(stack)} in chips{self._bounty()})"
            for seat, (name, stack) in enumerate(self.stacks.items(), 1)
        ]
        self.bettor = None  # the last, on this street
        self._play()
        self.text = "\n".join(self.lines) + "\n\n\n"

    def money(self, amount):
        if self.is_tournament:
            return f"{amount // 100:,}" if self.site == "GGPoker" else str(amount // 100)
        if self.site == "GGPoker":
            return f"${amount / 100:,.2f}".rstrip("0").rstrip(".")
        return f"€{amount / 100:.2f}".removesuffix(".00")

    def _bounty(self):
        return ", $1.50 bounty" * (self.is_tournament and self.site == "PokerStars")

    def _header(self, number):
        blind, blinds = self.money(self.blind), f"{self.money(self.blind // 2)}/{self.money(self.blind)}"
        games = {
            ("PokerStars", "holdem", False): f" Hold'em No Limit ({blinds} EUR)",
            ("PokerStars", "holdem", True): f"Tournament #7, $1+$1 Hold'em No Limit - Level IV ({blinds})",
            (
                "PokerStars",
                "short-deck",
                False,
            ): f"6+ Hold'em No Limit (Button Blind {blind} - Ante {blind} EUR)",
            ("GGPoker", "holdem", False): f"Hold'em No Limit ({blinds})",
            (
                "GGPoker",
                "holdem",
                True,
            ): f"Tournament #7, Omaha-free $5 Hold'em No Limit - Level3({blinds}(40))",
            ("GGPoker", "short-deck", False): f"ShortDeck No Limit ({blind})",
        }
        start = "Poker Hand #HD" if self.site == "GGPoker" else "PokerStars Hand #"
        day = 1 + number % 28
        return (
            f"{start}{number}: {games[self.site, self.game, self.is_tournament]} - 2026/03/{day:02} 9:00:00"
        )

    def _pay(self, name, words, amount, is_live=True):
        self.behind[name] -= amount
        self.wagers[name] += amount * is_live
        self.pot += amount
        self.lines.append(f"{name}: {words}" + " and is all-in" * (not self.behind[name]))

    def _play(self):
        order = list(self.playing)
        if self.game == "short-deck" or self.is_tournament:
            for name in order:
                self._pay(name, f"posts the ante {self.money(self.blind // 2)}", self.blind // 2, False)
        blinds = [("button", 2)] if self.game == "short-deck" else [("small", 1), ("big", 2)]
        for name, (kind, halves) in zip(order, blinds, strict=False):
            amount = self.blind * halves // 2
            self._pay(name, f"posts {kind} blind {self.money(amount)}", amount)
        self.lines += ["*** HOLE CARDS ***", f"Dealt to Hero [{' '.join(self.cards[5:])}]"]
        self.lines += [f"Dealt to {name} " for name in order if name != "Hero" and self.site == "GGPoker"]
        self._street("preflop", order[len(blinds) :] + order[: len(blinds)])
        for street, count in STREETS.items():
            if len(self.playing) > 1:
                before, new = self.cards[: count - 1], self.cards[count - 1]
                shown = f"[{' '.join(before)} {new}]" if count == 3 else f"[{' '.join(before)}] [{new}]"
                self.lines.append(f"*** {street.upper()} *** {shown}")
                self._street(street, order)
        self.lines += [f"{self.playing[0]} collected {self.money(self.pot)} from pot", "*** SUMMARY ***"]
        self.lines.append(f"Total pot {self.money(self.pot)} | Rake {self.money(0)}")

    def _street(self, street, order):
        waiting, self.pending, self.order = list(order), None, order
        self.aggressor, self.bettor = self.bettor, None
        while waiting and len(self.playing) > 1:
            name = waiting.pop(0)
            can_answer = any(self.behind[other] for other in self.playing if other != name)
            is_owing = self.wagers[name] < max(self.wagers.values())
            if name in self.playing and self.behind[name] and (can_answer or is_owing):
                if self._act(street, name, can_answer):
                    place = order.index(name)
                    waiting = order[place + 1 :] + order[:place]
                if self.random.random() < 0.05:
                    self.lines.append(f'{name} said, "Ann: bets 5"')
        second, most = sorted(self.wagers.values())[-2:]
        if most > second:
            name = max(self.wagers, key=self.wagers.get)
            self.behind[name] += most - second
            self.pot -= most - second
            self.lines.append(f"Uncalled bet ({self.money(most - second)}) returned to {name}")
        self.wagers = dict.fromkeys(self.wagers, 0)

    def _act(self, street, name, can_answer):
        """Returns whether it was a bet or a raise."""
        most, own, luck = max(self.wagers.values()), self.wagers[name], self.random.random()
        folds = most > own and luck < self.folds
        if self.pending:
            self.bets.append((name, *self.pending, folds))
            self.pending = None
        if folds:
            self.lines.append(f"{name}: folds ")
            self.playing.remove(name)
        elif (
            can_answer
            and self.behind[name] > most - own
            and luck > (0.75 if street != "preflop" and most else 0.9 if most else 0.4)
        ):
            self._bet(street, name, most, own)
            return True
        elif most > own:
            amount = min(most - own, self.behind[name])
            self._pay(name, f"calls {self.money(amount)}", amount)
        else:
            self.lines.append(f"{name}: checks")
        return False

    def _bet(self, street, name, most, own):
        level_pot = self.pot + most - own
        more = max(self.blind, most, int(level_pot * self.random.choice((0.3, 0.5, 0.75, 1, 2))))
        wager = min(own + self.behind[name], most + more // self.unit * self.unit)
        if street != "preflop" and len(self.playing) == 2:
            [other] = set(self.playing) - {name}
            matched = min(wager, most + self.behind[other])
            is_all_in = wager == own + self.behind[name] or matched == most + self.behind[other]
            line = "c-bet" if street == "flop" else "barrel" if self.aggressor == name else "after checks"
            if self.aggressor == other and self.order.index(name) < self.order.index(other):
                line = "lead"
            self.pending = (
                "all in" if is_all_in else "raise" if most else line,
                street,
                (matched - most) / level_pot,
            )
        self.bettor = name
        words = f"raises {self.money(wager - most)} to" if most else "bets"
        self._pay(name, f"{words} {self.money(wager)}", wager - own)


def history(count, start=0, **form):
    return "".join(Dealt(number, **form).text for number in range(start, start + count))


def _without_uncalled_lines(text):
    return re.sub(r"Uncalled bet .*\n", "", text)


def _flop_in_another_order(text):
    return re.sub(r"(TURN \*\*\* \[)(..) (..)", r"\1\3 \2", text)


def _replacing(*pairs):
    return lambda text: reduce(lambda so_far, pair: re.sub(*pair, so_far), pairs, text)


# Other ways in which sites, converters and forums write the same hands.
DIALECTS = {
    "plain": str,
    "no rake": _replacing((r" \| Rake .*", "\nBoard []")),
    "flop reordered": _flop_in_another_order,
    "ClubGG": _replacing(("#HD", "#tour_"), (r"(?<!6\+ )Hold'em No Limit", "NLH No Limit")),
    "bet and muck": _replacing((r"(?m): bets (?=\S+$)(?!5\")", ": Bet & Muck ")),
    "capped": _replacing((" and is all-in", " and has reached the $999,999,999 cap")),
    "no uncalled line": _without_uncalled_lines,
    "indented": _replacing((r"(?m)^(?=.)", "    ")),
    "quoted": _replacing((r"(?m)^", "> ")),
    "Betfair": _replacing(("PokerStars Hand", "Betfair Hand")),
    "Poker Now": _replacing(
        ("Total pot ", "Total pot: "),
        (r"raises \S+ to", "raises to"),
        ("posts the ante", "posts an ante of"),
        (r"(?<!6\+ )Hold'em No Limit", "No Limit Texas Hold'em"),
        (" in chips", " in Chips"),
    ),
}
