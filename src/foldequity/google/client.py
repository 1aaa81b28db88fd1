"""The few calls we make to Google, through gspread, with bounded retries.

A busy server is tried up to seven times, but not once a request has been failing for 100 seconds. So a batch
that Google times out on goes only once, and one more request asks whether it went through. A request to
create the sheet is never repeated once it may have gone through: we look for the sheet instead.
"""

import random
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeVar

import gspread
import requests
from google.auth.exceptions import RefreshError, TransportError
from gspread.urls import DRIVE_FILES_API_V3_URL
from gspread.utils import MimeType
from urllib3.exceptions import ConnectTimeoutError

from foldequity.google import failures
from foldequity.google.credentials import CredentialsFile
from foldequity.google.failures import GoogleError
from foldequity.google.live import Json
from foldequity.google.signin import TIMEOUT, signed_in

T = TypeVar("T")

ATTEMPTS = 7  # the waits between them outlast Google's per-minute quota
NETWORK_ATTEMPTS = 2  # also for a time-out that Google itself reports
PATIENCE = 100  # seconds; a request that has gone on failing for longer is not sent again
PER_MINUTE = 60  # reads, and as many writes
_ANY_DRIVE = {"supportsAllDrives": "true"}


def pause(attempt: int) -> None:
    time.sleep(min(2**attempt, 32) * random.uniform(1, 1.5))


class _Quota:
    """Holds a request back until it is within Google's limit for a minute."""

    def __init__(self) -> None:
        self._answered: deque[float] = deque(maxlen=PER_MINUTE)

    def send(self, request: Callable[[str, Json], T], sheet_id: str, content: Json) -> T:
        if len(self._answered) == PER_MINUTE:
            time.sleep(max(0, self._answered[0] + 60 - time.monotonic()))
        try:
            return request(sheet_id, content)
        finally:
            self._answered.append(time.monotonic())


class Google:
    def __init__(self, credentials: CredentialsFile, scopes: set[str]) -> None:
        self._credentials = credentials
        # Not gspread's BackOffHTTPClient, which can retry for a day and repeats creations.
        client = gspread.Client(None, signed_in(credentials, scopes))  # type: ignore[arg-type]
        client.set_timeout(TIMEOUT)
        self._http = client.http_client
        self._reads, self._writes = _Quota(), _Quota()

    def create(self, title: str) -> str:
        """A new spreadsheet's ID. A request that may have gone through is looked for, never repeated."""
        tag = secrets.token_hex(8)
        body = {"name": title, "mimeType": MimeType.google_sheets.value, "appProperties": {"foldequity": tag}}
        try:
            created = self._call(lambda: self._drive("post", "", {}, body), repeatable=False)
            return str(created["id"])
        except GoogleError as error:
            if not error.uncertain:
                raise
            query = {
                "q": f"appProperties has {{ key='foldequity' and value='{tag}' }}",
                "fields": "files(id)",
            }
            for attempt in range(3):
                pause(attempt)
                with suppress(GoogleError):
                    for file in self._call(lambda: self._drive("get", "", query), repeatable=False).get(
                        "files", []
                    ):
                        return str(file["id"])
            raise GoogleError(
                f'Google failed while creating the sheet. If an empty "{title}" turns up in your Drive, '
                "publish to it with --to; if not, run this again."
            ) from None

    def get(self, sheet_id: str, fields: str, ranges: Iterable[str] = ()) -> Json:
        query: Json = {"fields": fields, "ranges": list(ranges), "prettyPrint": "false"}
        return dict(self._call(lambda: self._reads.send(self._http.fetch_sheet_metadata, sheet_id, query)))

    def update(self, sheet_id: str, batch: list[Json]) -> None:
        self._call(lambda: self._writes.send(self._http.batch_update, sheet_id, {"requests": batch}))

    def share(self, sheet_id: str) -> None:
        # gspread's own share() sends a field that this version of the Drive API lacks.
        anyone = {"type": "anyone", "role": "reader", "allowFileDiscovery": False}
        self._call(lambda: self._drive("post", f"/{sheet_id}/permissions", {}, anyone))

    def _drive(self, method: str, path: str, query: dict[str, str], body: Json | None = None) -> Any:
        return self._http.request(
            method, DRIVE_FILES_API_V3_URL + path, {**query, **_ANY_DRIVE}, json=body
        ).json()

    def _call(self, send: Callable[[], T], *, repeatable: bool = True) -> T:
        uncertain, attempt, start = False, 0, time.monotonic()
        while True:
            try:
                return send()
            except gspread.exceptions.APIError as error:
                failure = failures.refusal(error.response, self._credentials)
                attempts = ATTEMPTS if failures.is_passing(error.response) else 1
                attempts = NETWORK_ATTEMPTS if error.response.status_code in (408, 504) else attempts
                uncertain |= error.response.status_code >= 500
            except RefreshError as error:
                # Only a refusal of the grant itself is worth losing the saved sign-in for.
                refused = any(cause in str(error) for cause in ("invalid_", "_client"))
                failure = failures.rejected_sign_in(self._credentials) if refused else failures.no_network()
                attempts = 1 if refused else NETWORK_ATTEMPTS
            except (TransportError, requests.RequestException) as error:
                failure, attempts = failures.no_network(), NETWORK_ATTEMPTS
                uncertain |= not _never_sent(error)
            attempt += 1
            if attempt >= attempts or time.monotonic() - start > PATIENCE or (uncertain and not repeatable):
                failure.uncertain = uncertain
                raise failure from None
            pause(attempt - 1)


def _never_sent(error: Exception) -> bool:
    """Whether the failure came while signing in or connecting."""
    reason = getattr(error.args[0], "reason", None) if error.args else None
    return isinstance(error, (TransportError, requests.exceptions.ProxyError)) or isinstance(
        reason, ConnectTimeoutError
    )
