"""Ranges as the yellow cells of the Range and Combos tabs hold them."""

from collections import Counter

from foldequity.equity.cards import hand_classes, hand_name, matrix_cell
from foldequity.recipe.ranges import Ranges
from foldequity.recipe.settings import Typed


def range_cells(ranges: Ranges) -> Typed:
    """Each hand has its commonest weight, and combos that differ from it are overrides."""
    cells: Typed = {}
    for name, weights in (("range", ranges.weights), ("call", ranges.calls)):
        usual = {
            hand: Counter(sorted(weights.get(combo, 0.0) for combo in combos)).most_common(1)[0][0]
            for hand, combos in hand_classes(ranges.deal.rules).items()
        }
        cells[f"{name}_weights"] = [weight or None for weight in usual.values()]
        cells[f"combo_{name}_overrides"] = [
            None if (own := weights.get(combo, 0.0)) == usual[hand_name(*matrix_cell(combo))] else own
            for combo in ranges.deal.live_combos()
        ]
    return cells
