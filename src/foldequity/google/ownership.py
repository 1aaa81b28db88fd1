"""Deciding which tabs of a Google Sheet may be rewritten, before anything is sent."""

import re
from typing import NamedTuple

from foldequity.common.errors import InputError, quoted
from foldequity.document.area import quote_tab
from foldequity.document.model import Document
from foldequity.google.failures import AFTER_A_DELETED_TAB
from foldequity.google.ledger import Ledger
from foldequity.google.live import Formula, LiveSheet, LiveTab


class Claim(NamedTuple):
    reused: dict[str, LiveTab]  # by the title it is to have
    dropped: list[LiveTab]
    imported: bool = False  # whether the tabs came from one of our .xlsx files
    edited: bool = False


def claim(live: LiveSheet, ledger: Ledger, document: Document, force: bool) -> Claim:
    """Decides which of the sheet's tabs are ours to rewrite.

    Raises InputError if publishing would cost the user anything of theirs.
    """
    ledger.note_deletions(live)
    if dead := [name for name in ledger.dead_names if name in document.names and name not in live.names]:
        raise InputError(
            f"The tab {quoted(document.names[dead[0]][0])} was deleted in Google, which keeps its names, "
            f'such as "{dead[0]}", and will not give them out again. Nothing was changed, and --force '
            f"cannot help. {AFTER_A_DELETED_TAB}"
        )
    wanted = {tab.title.casefold(): tab.title for tab in document.tabs}
    ours = {sheet_id: entry for sheet_id, entry in ledger.tabs.items() if sheet_id in live.tabs}
    if imported := not ours and "foldequity_format" in live.names:
        # Its tabs are ours, but may hold anything.
        holders = filter(None, map(live.tab_of, document.names))
        ours = {tab.sheet_id: (tab.title, "unknown") for tab in holders}
    reused = {
        wanted[title.casefold()]: live.tabs[i] for i, (title, _) in ours.items() if title.casefold() in wanted
    }
    dropped = [live.tabs[i] for i, (title, _) in ours.items() if title.casefold() not in wanted]
    theirs = [tab for tab in live.tabs.values() if tab.sheet_id not in ours]

    for tab in live.tabs.values():
        title = wanted.get(tab.title.casefold())
        if title and reused.get(title) is not tab:
            raise InputError(
                f"The sheet has a tab called {quoted(tab.title)}, and the workbook needs that name. "
                "Rename it."
            )
    for tab in (*reused.values(), *dropped):
        if not all(kept.get("warningOnly") or kept.get("requestingUserCanEdit") for kept in tab.protections):
            raise InputError(
                f"The tab {quoted(tab.title)} is locked against this sign-in. Nothing was changed. Have its "
                "owner allow this account under Data > Protect sheets and ranges, and run this again."
            )
    for name in document.names:
        if (holder := live.tab_of(name)) and holder.sheet_id not in ours:
            raise InputError(
                f'The named range "{name}" is on your tab {quoted(holder.title)}, '
                "and the workbook needs that name. Rename it under Data > Named ranges."
            )
    edited = [
        live.tabs[i].title for i, (_, digest) in ours.items() if digest not in (None, live.tabs[i].digest)
    ]
    if not force:
        for name in live.names.keys() - {*ledger.names, *document.names}:
            if (holder := live.tab_of(name)) and holder in dropped:
                raise InputError(
                    f'Your named range "{name}" is on the tab {quoted(holder.title)}, which this workbook no '
                    "longer has. Nothing was changed. Keep that tab in the recipe, or add --force."
                )
        _refuse_edits(edited)
        _refuse_broken_references(
            theirs, dropped, [name for name in ledger.names if name not in document.names]
        )
    return Claim(reused, dropped, imported, bool(edited))


def _refuse_edits(edited: list[str]) -> None:
    if edited:
        raise InputError(
            f"These tabs were edited since they were published: {', '.join(map(quoted, edited))}. "
            "Nothing was changed. To overwrite them, add --force. "
            "To keep all that you typed, download the sheet as .xlsx, and publish that file with --force."
        )


def _refuse_broken_references(theirs: list[LiveTab], dropped: list[LiveTab], names: list[str]) -> None:
    titles = [spelling for tab in dropped for spelling in (tab.title, quote_tab(tab.title))]
    patterns = [*(f"{re.escape(title)}!" for title in titles), *(rf"{name}\b" for name in names)]
    gone = re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})", re.IGNORECASE)
    for tab in theirs if patterns else []:
        for typed in tab.typed.values():
            if isinstance(typed, Formula) and (found := gone.search(typed.text)):
                raise InputError(
                    f"Your tab {quoted(tab.title)} refers to {quoted(found[0])}, which this workbook no "
                    "longer has. Nothing was changed. Keep that part in the recipe, or add --force."
                )
