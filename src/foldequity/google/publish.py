"""Publishing a document and checking what Google computes from it."""

import sys
from pathlib import Path

from foldequity.common.errors import OutsideError, Warn
from foldequity.common.progress import working
from foldequity.document.contents import Holds
from foldequity.google.client import Google
from foldequity.google.credentials import CredentialsFile, find_credentials
from foldequity.google.failures import DeadNames, GoogleError, NoAccess
from foldequity.google.keep import keep_sheet
from foldequity.google.ledger import Ledger
from foldequity.google.links import edit_link, sheet_id_of
from foldequity.google.live import LiveSheet
from foldequity.google.ownership import Claim, claim
from foldequity.google.plan import LOCALE, Batch, Plan
from foldequity.google.reading import read_outline, read_sheet
from foldequity.google.signin import DRIVE, EDIT_SHEETS, OWN_FILES, READ_SHEETS, has_token
from foldequity.recipe.settings import Recipe
from foldequity.tabs.workbook import document_of
from foldequity.verify.check import check_built, check_computed
from foldequity.verify.report import Report


class Publisher:
    def __init__(self, credentials: CredentialsFile, warn: Warn) -> None:
        self._credentials, self._warn = credentials, warn
        self._google: Google
        self._left = ""  # what a failure now would leave

    def publish(self, recipe: Recipe, target: str | None, force: bool, share: bool) -> tuple[str, Report]:
        """Write to `target` or a new sheet. Returns the sheet's ID and the check of its values."""
        document = document_of(recipe)
        if target:
            # A service account needs the Drive scope to share a sheet that it did not create.
            scope = DRIVE if share and self._credentials.kind == "service account" else EDIT_SHEETS
            self._google, live = _open(self._credentials, target, scope, self._warn)
            sheet_id, self._left = target, "Nothing in it was changed"
        else:
            self._google = Google(self._credentials, {OWN_FILES})
            sheet_id, live, self._left = (
                self._google.create(document.title),
                None,
                "It was created, and is empty",
            )
        try:
            live = live or read_outline(self._google, sheet_id)
            ledger = Ledger.of(live.metadata)
            ours = claim(live, ledger, document, force) if target else Claim({}, [])
            if ours.edited or (ours.reused and ledger.holds_work):
                self._warn(
                    f"What the sheet held is kept as {keep_sheet(live, sheet_id)}, without its formatting."
                )
            ledger.holds_work = recipe.holds != Holds.NOTHING
            plan = Plan(document, live, ledger, ours, fresh=not target)
            if target and live.locale != LOCALE:
                self._warn(
                    f"The sheet's locale changes from {live.locale} to {LOCALE}, "
                    "in which the formulas are written."
                )
            with working("Publishing to Google Sheets"):
                for batch in plan.batches():
                    self._apply(sheet_id, batch)
                live = read_sheet(self._google, sheet_id, calculated=True)
        except BaseException as failure:  # Ctrl-C too
            note = f"The sheet: {self._left}. To finish, run the same command with --to {edit_link(sheet_id)}"
            if isinstance(failure, DeadNames):  # running it again cannot help
                raise OutsideError(f"{failure}\nThe sheet: {self._left}.") from None
            if isinstance(failure, GoogleError):
                raise OutsideError(f"{failure}\n{note}") from None
            failure.add_note(note)
            raise
        report = check_built(live.contents(), "The published sheet", "Google Sheets", recipe.cells)
        if not report.ok:
            reach = "Any link already shared now shows it" if target else "It was kept, but not shared"
            self._warn(f"Do not use the sheet. {reach}. To replace it: --to {sheet_id} --force")
        elif altered := [
            title
            for i, (title, digest) in ledger.tabs.items()
            if i in live.tabs and live.tabs[i].digest != digest
        ]:
            self._warn(
                f"Google respelled some cells on {', '.join(altered)}, "
                "so updating the sheet will need --force."
            )
        return sheet_id, report

    def share(self, sheet_id: str) -> None:
        try:
            self._google.share(sheet_id)
        except GoogleError as error:
            cause = (
                "This sign-in may not change who can see the sheet." if isinstance(error, NoAccess) else error
            )
            raise OutsideError(
                f"{cause} The sheet is published and checked, but was not shared. "
                "Share it with your students from its Share button; "
                "its link with /copy in place of /edit gives each their own."
            ) from None

    def _apply(self, sheet_id: str, batch: Batch) -> None:
        before = self._left
        self._left = f"{before}, unless the last update went through unanswered"
        try:
            self._google.update(sheet_id, batch.requests)
        except GoogleError as error:
            metadata = self._google.get(sheet_id, "developerMetadata") if error.uncertain else {}
            if Ledger.of(metadata.get("developerMetadata", [])).metadata_id != batch.metadata_id:
                self._left = before
                raise
        self._left = batch.leaves


def verify_sheet(link: str, credentials: Path | None, warn: Warn) -> Report:
    """Check a live sheet at its current inputs. Nothing is written."""
    sheet_id = sheet_id_of(link)
    _, live = _open(find_credentials(credentials), sheet_id, READ_SHEETS, warn)
    return check_computed(live.contents(), edit_link(sheet_id), "Google Sheets")


def _open(credentials: CredentialsFile, sheet_id: str, scope: str, warn: Warn) -> tuple[Google, LiveSheet]:
    """Signs in and reads the sheet.

    A person is asked for `scope` only if the sheet turns out not to be one that foldequity made.
    """
    person = credentials.kind == "client"
    google = Google(credentials, {OWN_FILES if person else scope})
    calculated = scope == READ_SHEETS  # a sheet that is to be rewritten need not finish first
    try:
        with working("Reading the sheet"):
            return google, read_sheet(google, sheet_id, calculated=calculated)
    except NoAccess as error:
        if not person or has_token(credentials, {scope}):
            raise
        if not sys.stdin.isatty():
            raise NoAccess(
                f"{error} If foldequity did not make it, run this in a terminal to grant wider access."
            ) from None
    warn(
        "foldequity did not make that sheet, so it needs access to your other sheets. Your browser will ask."
    )
    google = Google(credentials, {OWN_FILES, scope})
    return google, read_sheet(google, sheet_id, calculated=calculated)
