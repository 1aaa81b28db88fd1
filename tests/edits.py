"""Edits as a spreadsheet makes them: the cells move, and every reference follows."""

import re
from contextlib import contextmanager

import openpyxl
from openpyxl.utils import column_index_from_string, get_column_letter


@contextmanager
def editing(path):
    book = openpyxl.load_workbook(path)
    yield book
    book.save(path)


def _follow(book, title, moved):
    def follow(text):
        def reference(match):
            if not match[2]:
                return match[0]
            row, column = moved(int(match[4]), column_index_from_string(match[2]))
            return f"{match[1]}{get_column_letter(column)}{match[3]}{row}"

        return re.sub(r'"[^"]*"|(?<![\w.])(\$?)([A-Z]{1,2})(\$?)(\d+)\b', reference, text)

    for cell in (cell for row in book[title].iter_rows() for cell in row if cell.data_type == "f"):
        pieces = re.split(r"('[^']+'![$A-Z0-9:]+)", cell.value)  # what is on other tabs stays
        cell.value = "".join(piece if n % 2 else follow(piece) for n, piece in enumerate(pieces))
    for sheet in (sheet for sheet in book if sheet.title != title):
        for cell in (cell for row in sheet.iter_rows() for cell in row if cell.data_type == "f"):
            if title in cell.value:
                cell.value = re.sub(rf"'?{title}'?![$A-Z0-9:]+", lambda match: follow(match[0]), cell.value)
    for name in book.defined_names.values():
        if name.attr_text.replace("'", "").startswith(f"{title}!"):
            name.attr_text = follow(name.attr_text)


def insert_row(path, title, above, values=()):
    with editing(path) as book:
        insert_row_in(book, title, above, values)


def insert_row_in(book, title, above, values=()):
    book[title].insert_rows(above)
    _follow(book, title, lambda row, column: (row + (row >= above), column))
    for column, value in enumerate(values, 1):
        book[title].cell(above, column, value)


def insert_column(path, title, before, values):
    """`values` are by row."""
    with editing(path) as book:
        book[title].insert_cols(before)
        _follow(book, title, lambda row, column: (row, column + (column >= before)))
        for row, value in values.items():
            book[title].cell(row, before, value)


def swap_cells(path, title, first, second):
    """Drags two cells, each given as a row and a column, to each other's places."""
    with editing(path) as book:
        one, other = book[title].cell(*first), book[title].cell(*second)
        one.value, other.value = other.value, one.value
        _follow(book, title, lambda *cell: {first: second, second: first}.get(cell, cell))
