"""Rules of thumb for the table: several opponents, stacks and the pot-limit maximum."""

from foldequity.core.problems import Number


def all_fold(folds: Number, opponents: int) -> Number:
    """The chance that every opponent folds, when each does so independently.

    >>> round(all_fold(0.4, 2), 2)
    0.16
    """
    _check(folds, opponents)
    return folds**opponents


def each_must_fold(threshold: Number, opponents: int) -> float:
    """How often each opponent must fold for all to fold `threshold` of the time.

    Exact for a pure bluff only: equity when called depends on who calls.

    >>> each_must_fold(0.25, 2)
    0.5
    """
    _check(threshold, opponents)
    return float(float(threshold) ** (1 / opponents))


def _check(share: Number, opponents: int) -> None:
    if not 0 <= share <= 1 or opponents < 1:
        raise ValueError(f"Give a share from 0 to 1 and at least 1 opponent, not {share} and {opponents}.")


def stack_in_big_blinds(stack: Number, big_blind: Number) -> Number:
    """
    >>> stack_in_big_blinds(28_500, 1_000)
    28.5
    """
    return stack / big_blind


def stack_to_pot_ratio(stack: Number, pot: Number) -> Number:
    """
    >>> stack_to_pot_ratio(450, 150)
    3.0
    """
    return stack / pot
