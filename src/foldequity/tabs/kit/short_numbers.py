"""Heat maps that read alike in big blinds and in tournament chips.

A number format cannot follow the size of the numbers in every program, so such a map shows text.
"""

from foldequity.tabs.kit.bench import Working
from foldequity.tabs.kit.formula_text import guarded


def scale(name: str, evs: str) -> list[Working]:
    """Workings for the block `evs`, under names that start with `name`."""
    steps = "+".join(f"({name}_largest>=10^{power})" for power in (4, 7, 10))  # 1,200 beside 15 needs no k
    size = f"{name}_largest/1000^{name}_thousands"
    return [
        (f"{name}_largest", "Largest EV on the map", f"ROUND(MAX(MAX({evs}),-MIN({evs})),6)"),
        (f"{name}_thousands", "Thousands left out", steps),
        (f"{name}_places", "Decimal places shown", f"({size}<100)+({size}<10)+({size}<1/10)"),
    ]


def short(cell: str, name: str, fewest_places: int = 0, *needs: str) -> str:
    """An EV on the scale of that block, as +1.25, -480 or +31.6k."""
    places = f"MAX({fewest_places},{name}_places)" if fewest_places else f"{name}_places"
    rounded = f"ROUND({cell}/1000^{name}_thousands,{places})"  # or a tiny loss would read -0.00
    sign = f'CHOOSE(2+SIGN({rounded}),"-","","+")'
    digits = f"FIXED(ABS({rounded}),{places},TRUE)"
    return guarded(
        [*needs, f"ISNUMBER({cell})"], f'{sign}&{digits}&CHOOSE(1+{name}_thousands,"","k","M","B")'
    )
