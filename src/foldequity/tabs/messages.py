"""Fixed words that formulas show and `verify` expects. A problem's number is its place, from 1."""

from foldequity.recipe.axes import MAX_SIZE

_BAD_SIZE = f"Each size must be a number above 0, at most {MAX_SIZE}."

GRID_PROBLEMS = (
    _BAD_SIZE,
    "Each equity must be from 0% to 100%.",
    "Villain folds must be from 0% to 100%, or blank.",
    f"Villain's bet must be a number from 0 to {MAX_SIZE}.",
    "Compare with must be fold or passive.",
)
DRAWS_PROBLEMS = (
    _BAD_SIZE,
    "Outs must be a whole number, from 0 to the unseen cards.",
    "Unseen cards must be a whole number from 2 to 52.",
    "Street must be flop or turn.",
    "Game must be holdem or short-deck.",
)
REFERENCE_PROBLEMS = (
    "Stack-to-pot ratio: the stack must be 0 or more, and the pot above 0.",
    "Stack in big blinds: the stack must be 0 or more, and the big blind above 0.",
    "Pot-limit: amounts must be 0 or more, with something to win and your wager at most villain's.",
    "Each opponent's folds must be from 0% to 100%.",
    _BAD_SIZE,
)
RANGE_PROBLEMS = (
    "Villain's range is empty: give a weight to a hand that your cards and the board leave possible.",
    "Own passive equity must be from 0% to 100%, or blank.",
    "An override on the Combos tab must be a weight from 0 to 1, or blank.",
    "Each of villain's calls must be a weight from 0 to 1, or blank.",
    "Each hand of villain's range must be a weight from 0 to 1, or blank.",
)
SHOVE_PROBLEMS = (
    "Choose your hand from the list, such as AKs, T9o or 77.",
    "Villain's range is empty: give some hand a weight.",
    *RANGE_PROBLEMS[3:],
)
NO_VERDICT = "No answer until the input named below is mended."
NO_RAISE = "No size is above villain's bet. Give that bet in pots: 0.5 is half the pot."
CHART_TITLE = "EV of each action, by how often villain folds"
NO_CHART = "No answer: ignore these lines until the input is mended"
NO_READ = "give folds for a verdict"
ON_THE_CALCULATOR = "On the Calculator: "
