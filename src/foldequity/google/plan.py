"""The batches that turn a Google Sheet into a document. Google applies each whole or not at all.

The first only adds: the locale, missing tabs and missing names, so that no formula meets a name or a
locale from its own batch. The rest rewrite our tabs in place, which keeps others' references to them.
A batch waits for all that it makes Google recalculate, so constants go first, then the data tabs' formulas.
"""

import json
from collections.abc import Iterator
from typing import NamedTuple

from foldequity.document.model import Document, Tab
from foldequity.google.ledger import Ledger, new_id
from foldequity.google.live import Json, LiveSheet, LiveTab, digest_of
from foldequity.google.ownership import Claim
from foldequity.google.tab_requests import (
    constant_requests,
    formula_requests,
    formulas_in,
    grid_range,
    protection_requests,
)

LOCALE = "en_US"  # formulas are parsed in the sheet's locale
BATCH_BYTES = 1_900_000  # Google advises 2 MB; the rest is room for the ledger
BATCH_FORMULAS = 10_000  # Google also times out on a batch that has much to calculate


class Batch(NamedTuple):
    requests: list[Json]
    metadata_id: int | None
    leaves: str  # the state of the sheet once it is applied, for a message


class Plan:
    def __init__(
        self, document: Document, live: LiveSheet, ledger: Ledger, claim: Claim, fresh: bool
    ) -> None:
        self._document, self._live, self._ledger, self._claim, self._fresh = (
            document,
            live,
            ledger,
            claim,
            fresh,
        )
        self._ids = {
            tab.title: old.sheet_id if (old := claim.reused.get(tab.title)) else new_id()
            for tab in document.tabs
        }
        self._chart_ids = {tab.title: [new_id() for _ in tab.charts] for tab in document.tabs}
        self._old_names = [name for name in ledger.names if name in live.names and name not in document.names]

    def batches(self) -> Iterator[Batch]:
        ledger, tabs = self._ledger, self._document.tabs
        added = [tab.title for tab in tabs if tab.title not in self._claim.reused]
        ledger.tabs = {i: entry for i, entry in ledger.tabs.items() if i in self._live.tabs}
        ledger.tabs |= {self._ids[title]: (title, None) for title in added}
        ledger.names = [*self._document.names, *self._old_names]
        on_our_tabs = {chart_id for tab in self._claim.reused.values() for chart_id in tab.chart_ids}
        old_charts = on_our_tabs if self._claim.imported else on_our_tabs & {*ledger.charts}
        ledger.charts = [*old_charts, *(chart_id for ids in self._chart_ids.values() for chart_id in ids)]
        beside = f", beside these new, empty tabs: {', '.join(added)}" if added else ""
        yield self._batch(
            list(self._additions()),
            "It is still empty" if self._fresh else f"Its old content is whole{beside}",
        )

        requests, begun, done = list(self._moves()), set[str](), set[str]()
        ledger.names = list(self._document.names)
        for dropped in self._claim.dropped:
            ledger.tabs.pop(dropped.sheet_id, None)
        size, formulas = len(json.dumps(requests)), 0
        passes = [(tab, self._constants(tab, old_charts)) for tab in tabs]
        # The further back a data tab stands, the less it reads from the others.
        data = [tab for tab in reversed(tabs) if tab.is_data]
        passes += [(tab, self._formulas(tab)) for tab in (*data, *(tab for tab in tabs if not tab.is_data))]
        for tab, writing in passes:
            sheet_id, is_last_pass = self._ids[tab.title], tab.title in begun
            for request in writing:
                length = len(json.dumps(request)) + 2
                if size + length > BATCH_BYTES or formulas + formulas_in(request) > BATCH_FORMULAS:
                    yield self._batch(requests, self._progress(begun, done))
                    requests, size, formulas = [], 0, 0
                requests.append(request)
                size, formulas = size + length, formulas + formulas_in(request)
                ledger.tabs[sheet_id] = (tab.title, None)
                begun.add(tab.title)
            if is_last_pass:
                ledger.tabs[sheet_id] = (tab.title, digest_of(tab))
                done.add(tab.title)
        yield self._batch(requests, "It was written in full, but not checked")

    def _batch(self, requests: list[Json], leaves: str) -> Batch:
        return Batch([*requests, *self._ledger.record()], self._ledger.metadata_id, leaves)

    def _progress(self, begun: set[str], done: set[str]) -> str:
        groups: dict[str, list[str]] = {"new": [], "partly written": [], "not yet written": []}
        for title in (tab.title for tab in self._document.tabs):
            state = "new" if title in done else "partly written" if title in begun else "not yet written"
            groups[state].append(title)
        listed = "; ".join(f"{state}: {', '.join(titles)}" for state, titles in groups.items() if titles)
        return f"Do not use it yet. Its tabs are {listed}"

    def _additions(self) -> Iterator[Json]:
        yield {"updateSpreadsheetProperties": {"properties": {"locale": LOCALE}, "fields": "locale"}}
        for sheet_id in self._live.tabs if self._fresh else ():
            # A new sheet's blank tab cannot go until another exists, and its name may be wanted.
            renamed = {"sheetId": sheet_id, "title": f"blank {new_id()}"}
            yield {"updateSheetProperties": {"properties": renamed, "fields": "title"}}
        for index, tab in enumerate(self._document.tabs):
            old, extent = self._claim.reused.get(tab.title), tab.extent
            # A tab never shrinks: a user's formula may refer to its last row.
            rows, columns = (
                max(extent.height, old.rows if old else 0),
                max(extent.width, old.columns if old else 0),
            )
            properties = {
                "sheetId": self._ids[tab.title],
                "gridProperties": {"rowCount": rows, "columnCount": columns},
            }
            if not old:
                yield {"addSheet": {"properties": properties | {"title": tab.title, "index": index}}}
            elif (rows, columns) != (old.rows, old.columns):
                fields = "gridProperties.rowCount,gridProperties.columnCount"
                yield {"updateSheetProperties": {"properties": properties, "fields": fields}}
        if self._fresh:
            yield from ({"deleteSheet": {"sheetId": sheet_id}} for sheet_id in self._live.tabs)
        for name, (title, area) in self._document.names.items():
            if name not in self._live.names:
                yield {
                    "addNamedRange": {
                        "namedRange": {"name": name, "range": grid_range(self._ids[title], area)}
                    }
                }

    def _moves(self) -> Iterator[Json]:
        for name, (title, area) in self._document.names.items():
            if named := self._live.names.get(name):
                moved = {"namedRangeId": named["namedRangeId"], "range": grid_range(self._ids[title], area)}
                yield {"updateNamedRange": {"namedRange": moved, "fields": "range"}}
        # Names go before their tabs, or they linger unseen and block their reuse.
        for name, named in self._live.names.items():
            if name in self._old_names or (
                name not in self._document.names and self._live.tab_of(name) in self._claim.dropped
            ):
                yield {"deleteNamedRange": {"namedRangeId": named["namedRangeId"]}}
        yield from ({"deleteSheet": {"sheetId": tab.sheet_id}} for tab in self._claim.dropped)
        for title, old in self._claim.reused.items():
            if old.title != title:
                yield {
                    "updateSheetProperties": {
                        "properties": {"sheetId": old.sheet_id, "title": title},
                        "fields": "title",
                    }
                }

    def _constants(self, tab: Tab, our_charts: set[int]) -> Iterator[Json]:
        if old := self._claim.reused.get(tab.title):
            yield from _clear(old, our_charts)
        yield from constant_requests(tab, self._ids[tab.title])

    def _formulas(self, tab: Tab) -> Iterator[Json]:
        old = self._claim.reused.get(tab.title)
        yield from formula_requests(tab, self._ids, self._chart_ids[tab.title], self._document.names)
        yield from protection_requests(tab, self._ids[tab.title], old.whole_protection if old else None)


def _clear(tab: LiveTab, our_charts: set[int]) -> Iterator[Json]:
    whole = {"sheetId": tab.sheet_id}
    yield {"clearBasicFilter": whole}
    yield {"unmergeCells": {"range": whole}}
    yield {"updateCells": {"range": whole, "fields": "userEnteredValue,userEnteredFormat,dataValidation"}}
    yield from [{"deleteConditionalFormatRule": whole | {"index": 0}}] * tab.rules
    yield from (
        {"deleteEmbeddedObject": {"objectId": chart}} for chart in tab.chart_ids if chart in our_charts
    )
