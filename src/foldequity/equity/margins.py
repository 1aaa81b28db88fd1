"""How far the Shove tab's estimates can be trusted. `benchmarks.push_fold` measures what these come to."""

from foldequity.equity.cards import Rules

# What a chart says of a hand. A close one is one that the estimates cannot tell from a fold.
GRADES = ("fold", "close", "clear", "call")
# A hand is close if its EV is within a share of what hero gains when all fold. That share is, with auto:
AUTO_MARGIN = {"holdem": 0.02, "short-deck": 0.04}
# The estimate has no second callers. They make a shove worse, so beyond a few, a gain needs more for each:
FEW_SECOND_CALLERS, PER_SECOND_CALLER = 0.1, 0.6
# But with prizes they keep a short stack out, so for each of his calls a loss needs more:
PER_SHORT_CALL = 0.22
CALL_MARGIN = 0.04  # the same share, for a plain call
FEWEST_SHOVES = 0.01  # of all hands, for a villain who is all in
CALLS_PER_SHOVE = 0.5  # an overcaller takes hero's range for so much of the shover's
MOST_ALL_IN = 2  # opponents

# By kind of hand: how much less often, and more often, it may win a three-way pot than the rule says.
_THREE_WAY = {
    "holdem": {"pair": (0.03, 0.02), "ace": (0.04, 0.01), "suited": (0, 0.05), "offsuit": (0.01, 0.045)},
    "short-deck": {
        "pair": (0.03, 0.06),
        "ace": (0.03, 0.03),
        "suited": (0.005, 0.07),
        "offsuit": (0.015, 0.07),
    },
}


def kind_of(hand: str) -> str:
    if hand[0] == hand[1]:
        return "pair"
    return "ace" if hand[0] == "A" else "suited" if hand.endswith("s") else "offsuit"


def three_way_errors(hand: str, rules: Rules) -> tuple[float, float]:
    return _THREE_WAY[rules.game][kind_of(hand)]
