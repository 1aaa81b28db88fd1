import copy
import re
import socket
import webbrowser
from pathlib import Path

import pytest

from foldequity.google import client, plan, reading
from foldequity.google.links import edit_link
from tests.standin.discovery import Refusal
from tests.standin.values import all_cells, outline

LINK = edit_link("x" * 44)
BUSY = Refusal("Quota exceeded", 429, "RESOURCE_EXHAUSTED").body


def test_no_credentials(run):
    status, out, err = run("publish")
    assert "File > Import" in err
    assert "OAuth client" in err
    assert status == 2
    assert out == ""


@pytest.mark.parametrize(
    "content",
    [
        '{"SECRET',
        '{"web": {"client_secret": "SECRET"}}',
        '{"type": "service_account", "private_key": "SECRET"}',
    ],
)
def test_a_bad_credentials_file_is_never_quoted(run, content):
    Path("key.json").write_text(content)
    for named in ("key.json", content):
        status, _, err = run("publish", "--credentials", named)
        assert "SECRET" not in err
        assert status == 2


def test_a_link_that_is_no_sheet(run):
    status, _, err = run("publish", "--to", "https://example.com/x")
    assert "not a Google Sheet's link" in err
    assert status == 2


@pytest.mark.parametrize(
    ("kind", "refusal", "words"),
    [
        (
            "create",
            Refusal(
                "Google Drive API has not been used in project 1 before or it is disabled.",
                403,
                "accessNotConfigured",
            ),
            "Drive API is not enabled",
        ),
        ("get", Refusal("It is disabled.", 403, "SERVICE_DISABLED"), "Sheets API is not enabled"),
        (
            "create",
            Refusal("The user's Drive storage quota has been exceeded.", 403),
            "share it with robot@example.com",
        ),
        ("create", Refusal("Service Accounts do not have storage quota.", 403), "--to"),
        ("get", Refusal("The caller does not have permission", 403, "PERMISSION_DENIED"), "No access"),
        ("get", Refusal("Requested entity was not found.", 404, "NOT_FOUND"), "no such sheet"),
        (
            "get",
            Refusal("This operation is not supported for this document", 400, "FAILED_PRECONDITION"),
            "Save as Google Sheets",
        ),
    ],
)
def test_each_refusal_says_what_to_do(run, google, service_account, kind, refusal, words):
    google.fail(kind, refusal.status, refusal.body, times=99)
    status, out, err = run(
        "publish", "--credentials", service_account, *(["--to", LINK] if kind == "get" else [])
    )
    assert words in err
    assert status == 3
    assert out == ""
    assert google.waits == []


def test_an_expired_token_is_forgotten(run, google, oauth):
    run("verify", LINK)
    google.fail("get", 401, Refusal("Invalid Credentials", 401).body)
    google.fail(
        "token", 400, {"error": "invalid_grant", "error_description": "Token has been expired or revoked."}
    )
    status, _, err = run("verify", LINK)
    assert "sign in afresh" in err
    assert status == 3
    assert not Path("config/token.json").exists()
    assert (run("publish").status, len(oauth)) == (0, 2)


def test_no_network(run, google, oauth):
    run("verify", LINK)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        google.port = unanswered.getsockname()[1]
        status, _, err = run("publish")
    assert "Check your network" in err
    assert status == 3
    assert Path("config/token.json").exists()


def test_a_domain_that_forbids_sharing(run, google, oauth):
    google.fail("share", 400, Refusal("Bad Request", 400, "publishOutNotPermitted").body)
    status, out, err = run("publish", "--share")
    assert "/edit" in out
    assert "/copy" not in out
    assert "domain does not allow" in err
    assert status == 3
    assert len(google.spreadsheets) == 1


def test_passing_faults_never_make_a_second_sheet_or_apply_a_batch_twice(run, google, oauth):
    google.fail("create", 429, BUSY, times=2)
    google.fail("create", 502, applied=True)
    google.fail("get", 503, times=2)
    google.fail("batch", 0, applied=True)
    google.fail("batch", 502, skip=1, applied=True)
    assert run("publish").status == 0
    [spreadsheet] = google.spreadsheets.values()
    assert len(spreadsheet.tab("Calculator").charts) == 1
    assert not any(fault.times for fault in google.faults)


def test_a_creation_in_doubt_is_not_repeated(run, google, oauth):
    google.fail("create", 503)
    status, _, err = run("publish")
    assert "turns up in your Drive" in err
    assert status == 3
    assert [call.kind for call in google.calls].count("create") == 1


@pytest.mark.parametrize(("status", "seconds", "tries"), [(503, 180, 1), (504, 0, 2), (503, 0, 7)])
def test_a_batch_that_timed_out_is_not_sent_over_and_over(
    run, google, oauth, monkeypatch, status, seconds, tries
):
    def batches():
        return [call.kind for call in google.calls].count("batch")

    monkeypatch.setattr(client.time, "monotonic", lambda: seconds * batches())
    google.fail("batch", status, times=99)
    outcome = run("publish")
    assert "--to" in outcome.err
    assert (outcome.status, batches()) == (3, tries)


def test_retries_are_bounded_and_jittered(run, google, oauth):
    google.fail("create", 429, BUSY, times=999)
    status, _, err = run("publish")
    assert "busy" in err
    assert status == 3
    assert len(google.waits) == 6
    assert all(2**n < wait <= 1.5 * 2**n for n, wait in enumerate(google.waits))


def test_a_sheet_that_never_finishes_loading(run, google, oauth):
    google.reads_while_loading = 99
    status, out, err = run("publish")
    assert "still calculating" in err
    assert status == 3
    assert out == ""


def test_a_failed_update_leaves_the_old_content_whole(run, google, oauth):
    run("publish")
    [(sheet_id, before)] = google.spreadsheets.items()
    google.fail("batch", 500, skip=1, times=7)
    status, _, err = run("publish", "--to", sheet_id, "--pot", 7)
    assert "old content is whole" in err
    assert status == 3
    after = google.spreadsheets[sheet_id]
    assert (outline(after)["sheets"], all_cells(after)) == (outline(before)["sheets"], all_cells(before))


def test_a_failure_between_batches_says_what_is_left_and_can_be_finished(run, google, oauth, monkeypatch):
    monkeypatch.setattr(plan, "BATCH_BYTES", 400_000)
    google.fail("batch", 400, Refusal("No").body, skip=2)
    status, _, err = run("publish")
    [sheet_id] = google.spreadsheets
    said = re.search("Its tabs are (.*)\\. To finish", err)[1].split("; ")
    states = {title: group.split(": ")[0] for group in said for title in group.split(": ")[1].split(", ")}
    found = {}
    for sheet in google.spreadsheets[sheet_id].sheets:
        unfinished = "partly written" if sheet.cells else "not yet written"
        found[sheet.properties["title"]] = "new" if sheet.protections else unfinished
    assert status == 3
    assert states == found
    assert len(said) > 1
    assert run("publish", "--to", err.split()[-1]).status == 0
    assert list(google.spreadsheets) == [sheet_id]


def published(run, google, *flags):
    assert run("publish", *flags).status == 0
    [(sheet_id, spreadsheet)] = google.spreadsheets.items()
    google.calls.clear()
    return sheet_id, spreadsheet


@pytest.mark.slow
def test_a_tab_deleted_in_google_is_found_before_anything_is_sent(run, google, oauth):
    sheet_id, spreadsheet = published(run, google)
    with_the_tab = copy.deepcopy(spreadsheet)
    spreadsheet.deleteSheet({"sheetId": spreadsheet.tab("Draws").properties["sheetId"]})

    def is_refused():
        google.calls.clear()
        status, _, err = run("publish", "--to", sheet_id, "--force")
        assert '"Draws" was deleted in Google' in err
        assert "Version history" in err
        assert "same command" not in err
        return (status, {call.kind for call in google.calls} - {"token"}) == (2, {"get"})

    assert is_refused()
    # A workbook without the tab can go there, and the names stay dead after it.
    assert run("publish", "--to", sheet_id, "--tabs", "grid").status == 0
    assert is_refused()
    google.spreadsheets[sheet_id] = with_the_tab
    assert run("publish", "--to", sheet_id).status == 0


def test_a_tab_deleted_from_an_imported_workbook_gets_the_same_advice(run, google, oauth):
    sheet_id, spreadsheet = published(run, google)
    spreadsheet.metadata.clear()
    spreadsheet.deleteSheet({"sheetId": spreadsheet.tab("Draws").properties["sheetId"]})
    status, _, err = run("publish", "--to", sheet_id, "--force")
    assert "Version history" in err
    assert "same command" not in err
    assert status == 3


@pytest.mark.slow
def test_the_users_protections_are_kept(run, google, oauth):
    sheet_id, spreadsheet = published(run, google)
    [own], [lock] = (spreadsheet.tab(title).protections for title in ("Calculator", "Grid"))
    own.update(description="Students", warningOnly=False, unprotectedRanges=[])
    lock.update(warningOnly=False, editors={"users": ["coach@example.com"]})
    draws = spreadsheet.tab("Draws")
    spreadsheet.addProtectedRange({"protectedRange": {"range": draws.rules[0]["ranges"][0]}})
    before = copy.deepcopy([own, lock, draws.protections])

    assert run("publish", "--to", sheet_id, "--sizes", "1x,2x").status == 0
    [own], [lock], on_draws = (
        google.spreadsheets[sheet_id].tab(title).protections for title in ("Calculator", "Grid", "Draws")
    )
    assert lock.pop("unprotectedRanges") != before[1].pop("unprotectedRanges")  # they follow the yellow cells
    assert [own, lock, on_draws] == before


def test_a_lock_against_this_sign_in_is_found_before_anything_is_sent(run, google, oauth):
    sheet_id, spreadsheet = published(run, google)
    spreadsheet.tab("Grid").protections[0].update(warningOnly=False, requestingUserCanEdit=False)
    status, _, err = run("publish", "--to", sheet_id, "--force")
    assert '"Grid" is locked' in err
    assert status == 2
    assert "batch" not in {call.kind for call in google.calls}


def test_with_no_browser_the_link_is_printed_and_signs_in(run, google, oauth, monkeypatch):
    visit, printed = webbrowser.get().open, []

    def no_browser(*_):
        raise webbrowser.Error("could not locate runnable browser")

    def follow(message):
        printed.append(message)
        visit(re.search(r"https://\S+", message)[0])

    monkeypatch.setattr(webbrowser, "get", no_browser)
    monkeypatch.setattr("google_auth_oauthlib.flow.print", follow, raising=False)
    assert run("publish", "--tabs", "grid").status == 0
    assert "No browser was found" in printed[0]
    assert oauth == [{"drive.file"}]


def test_reads_keep_within_the_quota_for_a_minute(run, google, oauth, monkeypatch):
    monkeypatch.setattr(reading, "CELLS_AT_ONCE", 80)
    status, _, err = run("publish", "--tabs", "grid,draws,reference")
    assert status == 0, err
    assert len(google.cells_read) > 60
    assert [wait for wait in google.waits if wait] == [60] * ((len(google.cells_read) + 1) // 60)
