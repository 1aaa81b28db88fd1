"""How a tab prints. It has no print area or repeated headings, for which LibreOffice draws dashed lines."""

from typing import Any

from foldequity.document.layout import page_starts, paper
from foldequity.document.model import Tab

_SMALLEST = 0.7  # scale, at which 9 points are still legible
_SMALLEST_UPRIGHT = 0.9  # an upright tab is laid out for paper, so its type has little to spare


def set_up_pages(sheet: Any, tab: Tab, title: str) -> None:
    if tab.is_data:
        return
    end = tab.hidden_from or tab.extent.height
    (width, height), (across, down) = tab.pixels(tab.extent._replace(height=end)), paper(tab)
    if tab.landscape:
        sheet.set_landscape()
    sheet.set_margins(0.4, 0.4, 0.7, 0.6)
    # The space ends the size, should the title start with a digit. A header holds 255 characters.
    heading = title[:110].replace("&", "&&")
    sheet.set_header(f"&L&10 {heading}" + (f"\n&8 {tab.key}" if tab.key else ""))
    sheet.set_footer("&L&8&A&R&8Page &P of &N")
    sheet.center_horizontally()
    pages_across = -int(-width * _SMALLEST // across) if tab.landscape else 1
    smallest = _SMALLEST if tab.landscape else _SMALLEST_UPRIGHT
    fits = pages_across == 1 and height * smallest <= down and not tab.filter  # a list can grow
    sheet.fit_to_pages(pages_across, 1 if fits else 0)
    if pages_across > 1:
        sheet.print_row_col_headers()
    elif not fits:
        sheet.set_h_pagebreaks([row for row in page_starts(tab) if row < end])
