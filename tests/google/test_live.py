"""The one test that talks to Google. Run it with -s to read its findings.

FOLDEQUITY_LIVE_CREDENTIALS names the file of an OAuth client. The test deletes the sheets it makes.
"""

import os
from pathlib import Path

import pytest
from gspread.urls import DRIVE_FILES_API_V3_URL

from foldequity.google.client import Google
from foldequity.google.credentials import find_credentials
from foldequity.google.live import FIELDS, LiveSheet
from foldequity.google.publish import Publisher
from foldequity.google.signin import OWN_FILES, signed_in
from tests.support import document

CREDENTIALS = os.environ.get("FOLDEQUITY_LIVE_CREDENTIALS")
CREDENTIALS_FILE = Path(CREDENTIALS or "").resolve()


def name_and_formula_in_one_batch(google, sheet_id):
    first = {"sheetId": next(iter(LiveSheet(google.get(sheet_id, FIELDS)).tabs)), "endRowIndex": 1}
    cells = [{"userEnteredValue": {"numberValue": 7}}, {"userEnteredValue": {"formulaValue": "=seven"}}]
    google.update(
        sheet_id,
        [
            {"addNamedRange": {"namedRange": {"name": "seven", "range": first | {"endColumnIndex": 1}}}},
            {"updateCells": {"range": first, "rows": [{"values": cells}], "fields": "userEnteredValue"}},
        ],
    )
    return LiveSheet(google.get(sheet_id, FIELDS)).tabs[first["sheetId"]].values.get((0, 1)) == 7


@pytest.mark.live
@pytest.mark.skipif(not CREDENTIALS, reason="FOLDEQUITY_LIVE_CREDENTIALS is not set")
def test_against_google(monkeypatch):
    credentials = find_credentials(CREDENTIALS_FILE)
    google, drive = Google(credentials, {OWN_FILES}), signed_in(credentials, {OWN_FILES})
    made, warnings, reads, get = [google.create("foldequity live test")], [], [], Google.get
    try:
        findings = {
            "a name resolves in the batch that creates it": name_and_formula_in_one_batch(google, made[0])
        }
        monkeypatch.setattr(Google, "get", lambda *args: reads.append(get(*args)) or reads[-1])
        publisher = Publisher(credentials, warnings.append)
        sheet_id, report = publisher.publish(document("holdem"), None, False, True)
        made.append(sheet_id)
        assert report.ok, str(report)
        findings["values are ready at once"] = not any(LiveSheet(read).loading for read in reads)
        findings["cells come back spelled as they were sent"] = not warnings

        made.append(drive.post(f"{DRIVE_FILES_API_V3_URL}/{sheet_id}/copy").json()["id"])
        copy = LiveSheet(google.get(made[-1], FIELDS))
        findings["a copy keeps the locale"] = copy.locale == "en_US"
        findings["a copy keeps the protection"] = all(tab.protections for tab in copy.tabs.values())
        anyone = {"type": "anyone", "role": "reader", "allowFileDiscovery": False}
        findings["HTTP status of sharing by link"] = drive.post(
            f"{DRIVE_FILES_API_V3_URL}/{sheet_id}/permissions", json=anyone
        ).status_code
        print("", *(f"{question}: {answer}" for question, answer in findings.items()), sep="\n")

        assert publisher.publish(document("short-deck"), sheet_id, True, False)[1].ok
    finally:
        for file_id in made:
            drive.delete(f"{DRIVE_FILES_API_V3_URL}/{file_id}")
