"""A row's board, which a list may give street by street, or further than the street that the row is about."""

from contextlib import suppress
from typing import Any

from foldequity.common.errors import InputError, Warn, quoted
from foldequity.core.draws import BOARD_CARDS, STREET_OF
from foldequity.core.problems import Cells, word
from foldequity.document.contents import as_text
from foldequity.equity.cards import Rules, card_name, read_cards
from foldequity.hands.headings import BOARD_PARTS
from foldequity.text.given import Given, Givens


def cards_in(value: object) -> tuple[int, ...]:
    """Nothing, if it is not cards."""
    with suppress(InputError):
        return read_cards(as_text(value), Rules())
    return ()


def whole_board(given: Givens) -> Given | None:
    """The board, with the cards of any Flop, Turn and River columns. Each may repeat those before it."""
    parts = [street for street in BOARD_PARTS if street in given]
    if not parts:
        return given.get("board")
    board = _read(given["board"]) if "board" in given else ()
    for street in parts:
        cards, size = _read(given[street]), BOARD_CARDS[street]
        before = board[: size - len(cards)] if len(cards) == 1 else ()
        so_far = (*before, *cards)
        if len(so_far) != size or so_far[: len(board)] != board[:size]:
            raise InputError(
                f"{given[street].where}: {quoted(given[street].value)} cannot be this board's {street}. "
                "Give three cards for the flop, then one each for the turn and the river."
            )
        board = max(board, so_far, key=len)
    return given.get("board", given[parts[0]])._replace(value=_named(board))


def other_street(cells: Cells) -> str | None:
    """The street that the board is on, if the row says another."""
    street = STREET_OF.get(len(cards_in(cells.get("board"))))
    return street if word(cells.get("street")) in BOARD_CARDS.keys() - {street} else None


def up_to_its_street(cells: dict[str, Any], given: Givens, warn: Warn) -> dict[str, Any]:
    """Trackers give the whole board, and the street of the decision."""
    board = cards_in(cells.get("board"))
    if not other_street(cells) or ("board" in cells and not board):  # a bad board gets its own message
        return cells
    street, where = cells["street"], given["street"].where
    if len(board) < BOARD_CARDS[street]:
        raise InputError(f"{where} says {street}, but the board has {len(board)} cards. Change one of them.")
    seen = board[: BOARD_CARDS[street]]
    warn(f"{where} says {street}, so the board is taken without {_named(board[len(seen) :])}.")
    return {name: cell for name, cell in cells.items() if name != "board"} | (
        {"board": _named(seen)} if seen else {}
    )


def _read(cell: Given) -> tuple[int, ...]:
    return cell.read(lambda value: read_cards(as_text(value), Rules()))


def _named(cards: tuple[int, ...]) -> str:
    return " ".join(map(card_name, cards))
