"""A copy on disk of a Google Sheet that is about to be overwritten."""

import io
import re
from pathlib import Path

import xlsxwriter

from foldequity.common.errors import OutsideError
from foldequity.document.area import quote_tab
from foldequity.document.contents import CellError
from foldequity.document.text import tab_name
from foldequity.google.live import Formula, LiveSheet
from foldequity.xlsx.save import keep


def keep_sheet(live: LiveSheet, sheet_id: str) -> Path:
    """Saves a sheet's cells and names, without formatting, as a workbook for `update` or `publish`."""
    file, titles = io.BytesIO(), dict[str, str]()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for tab in live.tabs.values():
            titles[tab.title] = tab_name(tab.title, titles.values())
            sheet = book.add_worksheet(titles[tab.title])
            for cell, typed in tab.typed.items():
                if isinstance(typed, Formula):
                    result = tab.values.get(cell, "")
                    sheet.write_formula(
                        *cell, typed.text, None, str(result) if isinstance(result, CellError) else result
                    )
                else:
                    (sheet.write_string if isinstance(typed, str) else sheet.write)(*cell, typed)
        for name, place in live.contents().names.items():
            if place and re.fullmatch(r"\w+", name):
                book.define_name(name, f"={quote_tab(titles[place[0]])}!{place[1].a1('rc')}")
    path = Path(f"sheet-{sheet_id[:8]}.xlsx")
    try:
        return keep(path, file.getvalue())
    except OSError as error:
        raise OutsideError(
            f"Cannot keep a copy of the sheet in this folder: {error.strerror}. Nothing was changed. "
            "Run this in a folder that you may write to."
        ) from None
