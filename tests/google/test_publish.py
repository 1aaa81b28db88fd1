import io
import json
import os
import re
import stat
import sys
from itertools import groupby, product
from pathlib import Path

import openpyxl
import pytest
from openpyxl.worksheet.cell_range import CellRange

from foldequity.google.ledger import Ledger
from foldequity.google.links import edit_link
from foldequity.google.live import LiveSheet
from foldequity.google.ownership import Claim
from foldequity.google.plan import Plan
from foldequity.google.tab_requests import formulas_in
from tests.standin.discovery import Refusal, check_call
from tests.standin.server import SCOPE
from tests.standin.values import all_cells, outline
from tests.support import FORMAT_1, ROOT, SHIPPED, built, document, named, resave

pytestmark = pytest.mark.usefixtures("oauth")


def only(google):
    [(sheet_id, spreadsheet)] = google.spreadsheets.items()
    return sheet_id, spreadsheet


def value(spreadsheet, name):
    live = LiveSheet(outline(spreadsheet))
    live.add_cells(all_cells(spreadsheet))
    contents = live.contents()
    return contents.read(*contents.names[name])[0]


def type_in(spreadsheet, title, cell, **typed):
    spreadsheet.tab(title).cells[cell] = {"userEnteredValue": typed}


def test_publish_read_back_and_share(run, google, oauth):
    google.reads_while_loading = 2
    status, out, err = run("publish", "--share", "--title", "=1+1")
    sheet_id, spreadsheet = only(google)
    assert status == 0, err
    assert "formulas agree with the core" in out.splitlines()[0]
    assert out.splitlines()[-1].endswith(f"/d/{sheet_id}/copy")
    assert [call.kind for call in google.calls] == [
        "token",
        "create",
        "get",
        "batch",
        "batch",
        "get",
        "get",
        "get",
        "get",
        "share",
    ]
    assert spreadsheet.permissions == [{"type": "anyone", "role": "reader", "allowFileDiscovery": False}]
    assert spreadsheet.tab("Grid").cells[0, 0]["userEnteredValue"] == {"stringValue": "=1+1"}
    assert oauth == [{"drive.file"}]
    assert "SECRET" not in out + err
    assert sys.platform == "win32" or stat.S_IMODE(os.stat("config/token.json").st_mode) == 0o600


def test_a_sheet_is_private_unless_shared_and_sign_in_is_remembered(run, google, oauth):
    outputs = [run("publish").out for _ in range(2)]
    assert all("/edit" in out and "/copy" not in out for out in outputs)
    assert [spreadsheet.permissions for spreadsheet in google.spreadsheets.values()] == [[], []]
    assert len(oauth) == 1


def cell_range(spreadsheet, place):
    _, rows, columns = spreadsheet.span(place)
    return CellRange(min_row=rows[0] + 1, max_row=rows.stop, min_col=columns[0] + 1, max_col=columns.stop)


@pytest.mark.parametrize("game", SHIPPED[:3])  # holdem.xlsx has the same tabs as short-deck.xlsx
def test_both_outputs_hold_the_same_things(run, google, game):
    assert run("publish", ROOT / f"workbook/{game}.toml").status == 0
    spreadsheet, book = only(google)[1], openpyxl.load_workbook(io.BytesIO(built(game)))
    assert [sheet.properties["title"] for sheet in spreadsheet.sheets] == book.sheetnames
    # The stand-in refuses a request of over 2 MB, and a wait would follow a 61st in a minute.
    assert (google.waits, max(google.cells_read) <= 30_000) == ([], True)

    def reference(place):
        return spreadsheet.span(place)[0].properties["title"], str(cell_range(spreadsheet, place))

    def in_xlsx(text):
        return tuple(re.sub("['$]", "", text).split("!"))

    names = {name: in_xlsx(named.attr_text) for name, named in book.defined_names.items()}
    assert {named["name"]: reference(named["range"]) for named in spreadsheet.names} == names
    for sheet, tab in zip(spreadsheet.sheets, book, strict=True):
        [protection] = sheet.protections
        assert protection["warningOnly"]
        unlocked = {
            cell
            for place in protection["unprotectedRanges"]
            for cell in product(*spreadsheet.span(place)[1:])
        }
        validated = {
            (r - 1, c - 1): rule
            for rule in tab.data_validations.dataValidation
            for area in rule.sqref
            for r, c in area.cells
        }
        for cell in (cell for row in tab.iter_rows() for cell in row if isinstance(cell, openpyxl.cell.Cell)):
            place = cell.row - 1, cell.column - 1
            data = sheet.cells.get(place, {})
            kind = {"f": "formulaValue", "s": "stringValue", "n": "numberValue"}[cell.data_type]
            typed = (
                {}
                if cell.value is None
                else {kind: pytest.approx(cell.value) if kind == "numberValue" else cell.value}
            )
            assert data.get("userEnteredValue", {}) == typed, cell
            assert (
                data.get("userEnteredFormat", {}).get("numberFormat", {}).get("pattern", "General")
                == cell.number_format
            )
            assert (place in unlocked, "dataValidation" in data) == (
                not cell.protection.locked,
                place in validated,
            ), cell
            if place in validated and (validated[place].formula1 or "").startswith('"'):
                choices = [
                    choice["userEnteredValue"] for choice in data["dataValidation"]["condition"]["values"]
                ]
                assert choices == validated[place].formula1.strip('"').split(",")
        rules = sorted(
            (rule.priority, str(area.sqref), f"={rule.formula[0]}")
            for area in tab.conditional_formatting
            for rule in area.rules
        )
        sent = [
            (
                reference(rule["ranges"][0])[1],
                rule["booleanRule"]["condition"]["values"][0]["userEnteredValue"],
            )
            for rule in sheet.rules
        ]
        assert sent == [rule[1:] for rule in rules]
        assert {cell_range(spreadsheet, merge).coord for merge in sheet.merges} == {
            merge.coord for merge in tab.merged_cells.ranges
        }
        titles = {f"#gid={own.properties['sheetId']}": own.properties["title"] for own in spreadsheet.sheets}
        looks = {
            place: data.get("userEnteredFormat", {}).get("textFormat", {})
            for place, data in sheet.cells.items()
        }
        assert {place: titles[look["link"]["uri"]] for place, look in looks.items() if "link" in look} == {
            (cell.row - 1, cell.column - 1): in_xlsx(cell.hyperlink.location)[0]
            for row in tab.iter_rows(max_row=60)
            for cell in row
            if cell.hyperlink
        }
        frozen = tab[tab.freeze_panes or "A1"]
        assert (sheet.grid["frozenRowCount"], sheet.grid["frozenColumnCount"]) == (
            frozen.row - 1,
            frozen.column - 1,
        )
        assert (sheet.filter and reference(sheet.filter["range"])[1]) == tab.auto_filter.ref
        for chart, drawn in zip(sheet.charts, tab._charts, strict=True):
            sources = [
                series["series"]["sourceRange"]["sources"][0]
                for series in chart["spec"]["basicChart"]["series"]
            ]
            below_heading = [
                reference(source | {"startRowIndex": source["startRowIndex"] + 1}) for source in sources
            ]
            assert below_heading == [in_xlsx(series.val.numRef.f) for series in drawn.series]


@pytest.mark.parametrize(
    ("flags", "most"),
    [
        ({}, 2),
        ({"sizes": "1%:200%:1%", "equities": "0.5:100:0.5"}, 8),
        pytest.param({"shipped": "holdem"}, 30, marks=pytest.mark.slow),  # half of a minute's quota
    ],
    ids=["plain", "large grid", "holdem"],
)
def test_batches_are_cut_by_bytes_and_by_formulas(flags, most):
    book = document(**flags)
    batches = [batch.requests for batch in Plan(book, LiveSheet({}), Ledger(), Claim({}, []), True).batches()]
    formulas = [sum(map(formulas_in, batch)) for batch in batches]
    assert sum(formulas) == sum(fill.area.height * fill.area.width for tab in book.tabs for fill in tab.fills)
    assert max(formulas) <= 10_000
    assert max(len(json.dumps(batch)) for batch in batches) < 2_000_000
    assert len(batches) <= most
    ledger = batches[-1][-1]["createDeveloperMetadata"]["developerMetadata"]
    assert len(ledger["metadataValue"]) < 30_000
    assert Ledger.of([ledger]).names == list(book.names)


def test_the_handouts_spare_rows_are_hidden(run, google):
    assert run("publish").status == 0
    [handout] = [book.tab("Handout") for book in google.spreadsheets.values()]
    [tab] = [tab for tab in document().tabs if tab.title == "Handout"]
    hidden = [row for (axis, row), size in handout.sizes.items() if (axis, size) == ("Row", 0)]
    assert hidden == list(range(tab.hidden_from, tab.extent.height)) != []


def test_constants_go_first_then_the_data_tabs_formulas():
    plan = Plan(document("short-deck", tabs="grid,shove,hands"), LiveSheet({}), Ledger(), Claim({}, []), True)
    hidden, order = set(), []
    for request in (request for batch in plan.batches() for request in batch.requests):
        if (own := request.get("updateSheetProperties", {}).get("properties", {})).get("hidden"):
            hidden.add(own["sheetId"])
        elif "updateCells" in request:
            order.append("constants")
        elif formulas_in(request):
            order.append("data" if request["repeatCell"]["range"]["sheetId"] in hidden else "players'")
    assert [kind for kind, _ in groupby(order)] == ["constants", "data", "players'"]


def test_a_corrupted_formula_is_caught_and_no_link_is_given(run, google):
    google.on_batch = lambda body: body.replace(b"matched-hero_in", b"matched-hero_in-1")
    status, out, _ = run("publish", "--share")
    assert "(risk): expected 50, found 49" in out
    assert "https://" not in out
    assert status == 1
    assert only(google)[1].permissions == []


@pytest.mark.slow
def test_republishing_keeps_the_link_and_the_users_tab(run, google):
    run("publish", "--game", "short-deck", "--shove")
    sheet_id, spreadsheet = only(google)
    grid_id = spreadsheet.tab("Grid").properties["sheetId"]
    spreadsheet.addSheet({"properties": {"title": "Mine"}})
    type_in(spreadsheet, "Mine", (0, 0), formulaValue="=Calculator!B6+bet")
    spreadsheet.addNamedRange(
        {
            "namedRange": {
                "name": "mine",
                "range": {
                    "sheetId": spreadsheet.tab("Mine").properties["sheetId"],
                    "endRowIndex": 1,
                    "endColumnIndex": 1,
                },
            }
        }
    )

    for flags in (["--sizes", "1:20:1"], ["--sizes", "2x", "--game", "short-deck", "--shove"]):
        status, out, err = run(
            "publish", "--to", edit_link(sheet_id) + "#gid=0", "--pot", 7, "--bet", 9, "--equity", 0, *flags
        )
        assert "respelled" not in err
        assert sheet_id in out
        assert status == 0
        spreadsheet = only(google)[1]
        assert (value(spreadsheet, "mine"), spreadsheet.tab("Grid").properties["sheetId"]) == (16, grid_id)
        assert ("Shove" in [sheet.properties["title"] for sheet in spreadsheet.sheets]) == (
            "--shove" in flags
        )
        assert (len(spreadsheet.tab("Calculator").charts), len(spreadsheet.metadata)) == (1, 1)
    assert "userEnteredValue" not in spreadsheet.tab("Grid").cells[8, 15]

    type_in(spreadsheet, "Mine", (1, 0), formulaValue="=SUM(shove_ev)")
    status, _, err = run("publish", "--to", sheet_id)
    assert 'refers to "shove_ev"' in err
    assert status == 2


@pytest.mark.slow
def test_a_name_of_theirs_on_a_tab_that_would_go_needs_force(run, google):
    run("publish", "--game", "short-deck", "--shove")
    sheet_id, spreadsheet = only(google)
    spreadsheet.addNamedRange({"namedRange": {"name": "my_ev", "range": spreadsheet.tab("Shove").merges[0]}})
    status, _, err = run("publish", "--to", sheet_id)
    assert '"my_ev"' in err
    assert status == 2


def test_an_imported_workbook_is_replaced_only_with_force(run, google):
    Path("blank.toml").write_text('[[grids]]\ntitle = "Tabelle1"')  # the name of a new sheet's own tab
    run("publish", "blank.toml")
    sheet_id, spreadsheet = only(google)
    spreadsheet.metadata.clear()
    assert [run("publish", "blank.toml", "--to", sheet_id, *flags).status for flags in ([], ["--force"])] == [
        2,
        0,
    ]
    assert len(only(google)[1].tab("Calculator").charts) == 1


@pytest.mark.slow
def test_edits_to_our_tabs_need_force_and_verify_only_reads(run, google):
    run("publish")
    sheet_id, spreadsheet = only(google)
    type_in(spreadsheet, "Calculator", (5, 1), numberValue=33)
    google.calls.clear()
    status, _, err = run("publish", "--to", edit_link(sheet_id))
    assert '"Calculator"' in err
    assert "--force" in err
    assert status == 2
    assert run("verify", edit_link(sheet_id)).status == 0
    type_in(spreadsheet, "Grid", (12, 2), numberValue=0.2)
    status, out, _ = run("verify", edit_link(sheet_id))
    assert "Grid!C13" in out
    assert status == 1
    assert {call.kind for call in google.calls} == {"get"}

    spreadsheet.tab("Draws").properties["title"] = "My draws"
    assert run("publish", "--to", edit_link(sheet_id), "--force").status == 0
    assert value(only(google)[1], "pot") == 100
    [kept] = Path().glob("*.old.xlsx")
    assert run("publish", kept, "--to", edit_link(sheet_id)).status == 0
    assert value(only(google)[1], "pot") == 33


@pytest.mark.slow
def test_publishing_a_workbook_with_what_was_typed_in_it(run, google):
    status, out, _ = run("publish", FORMAT_1 / "short-deck.xlsx", "--tabs", "hands")
    sheet_id, spreadsheet = only(google)
    assert (status, value(spreadsheet, "pot"), value(spreadsheet, "rake_cap")) == (0, 31, 2)
    assert "the Grid tab, which you left out" in out
    assert "is kept as sheet-" in run("publish", "--to", sheet_id).err
    assert "is kept" not in run("publish", "--to", sheet_id).err


def test_filling_a_sheet_that_the_user_made(run, google, oauth, monkeypatch):
    link = edit_link(google.add("Theirs"))
    type_in(only(google)[1], "Tabelle1", (0, 0), stringValue="keep me")
    status, _, err = run("publish", "--to", link)
    assert "in a terminal" in err
    assert status == 3

    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    status, _, err = run("publish", "--to", link)
    assert "locale changes" in err
    assert status == 0
    assert oauth == [{"drive.file"}, {"drive.file", "spreadsheets"}]
    assert only(google)[1].tab("Tabelle1").cells[0, 0]["userEnteredValue"] == {"stringValue": "keep me"}


def test_a_tab_of_theirs_with_one_of_our_names_is_never_taken(run, google, service_account):
    link = edit_link(google.add("Theirs"))
    only(google)[1].sheets[0].properties["title"] = "hands"
    status, _, err = run("publish", "--to", link, "--force", "--credentials", service_account)
    assert "Rename it" in err
    assert status == 2


def test_a_service_account_asks_for_what_each_job_needs(run, google, service_account, monkeypatch):
    monkeypatch.setenv("FOLDEQUITY_CREDENTIALS", service_account)
    link = edit_link(google.add("Theirs"))
    for command in (["publish", "--to", link], ["verify", link], ["publish", "--to", link, "--share"]):
        assert run(*command).status == 0
    assert google.scopes_asked == [{"spreadsheets"}, {"spreadsheets.readonly"}, {"drive"}]
    assert not Path("config/token.json").exists()


@pytest.mark.parametrize(
    "bad",
    [
        {"addSheet": {"properties": {"titel": "x"}}},
        {"addSheet": {"properties": {"title": "tabelle1"}}},
        {"addNamedRange": {"namedRange": {"name": "a", "range": {"sheetId": 0}}}},
        {"updateSheetProperties": {"properties": {"sheetId": 0}, "fields": "colour"}},
        {"repeatCell": {"range": {"endRowIndex": 1001}, "cell": {}, "fields": "note"}},
        {
            "repeatCell": {
                "range": {"endRowIndex": 1},
                "cell": {"userEnteredValue": {"formulaValue": "=a"}},
                "fields": "userEnteredValue",
            }
        },
        {
            "addConditionalFormatRule": {
                "index": 0,
                "rule": {
                    "ranges": [{}],
                    "booleanRule": {"format": {}, "condition": {"values": [{"userEnteredValue": "=B!A1"}]}},
                },
            }
        },
    ],
)
def test_the_stand_in_refuses_a_bad_batch_whole(google, bad):
    spreadsheet = google.spreadsheets[google.add("Strict")]

    def send(*requests):
        check_call(
            "sheets.v4", "spreadsheets", "batchUpdate", {}, {"requests": list(requests)}, {f"{SCOPE}drive"}
        )
        return spreadsheet.updated(requests)

    good = {"addNamedRange": {"namedRange": {"name": "a", "range": {"sheetId": 0}}}}
    assert send(good).names
    with pytest.raises(Refusal):
        send(good, bad)
    assert not spreadsheet.names


@pytest.mark.slow
def test_a_hand_that_is_kept_and_open_is_published_with_its_figures(run, google):
    Path("list.csv").write_text("label,hero,board,range,calls,pot,bet\nMine,9h8h,Kh7h6c,35%,top pair+,10,8\n")
    run("build", "--hands", "list.csv", "--game", "short-deck", "--tabs", "range,hands", "-o", "mine.xlsx")
    ev = named("mine.xlsx", "hands_ev")[0]
    resave(Path("mine.xlsx"), open_hand="Mine", other_bets=[5, 20], next_card_on="yes")
    status, _, err = run("publish", "mine.xlsx")
    assert status == 0, err
    assert [value(only(google)[1], name) for name in ("hands_ev", "range_ev")] == pytest.approx([ev, ev])
