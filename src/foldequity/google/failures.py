"""Google's refusals, as messages that say what to do."""

import re
from typing import Any

import requests

from foldequity.common.errors import OutsideError
from foldequity.google.credentials import CredentialsFile, token_file


class GoogleError(OutsideError):
    """A request that failed. `uncertain` is true if it may have been carried out all the same."""

    uncertain = False


class NoAccess(GoogleError):
    """The sheet is missing or closed to this sign-in, which Google does not always tell apart."""


class DeadNames(GoogleError):
    """Names that Google keeps for a deleted tab, and neither lists nor gives out again."""


AFTER_A_DELETED_TAB = (
    "To keep this link, restore a version that has the tab, under File > Version history, and run this "
    "again. Or leave out --to, for a new sheet."
)


def refusal(response: requests.Response, credentials: CredentialsFile) -> GoogleError:
    status, body = response.status_code, response.text
    said = _message(response)
    account = credentials.content.get("client_email") or "the account you signed in with"
    if is_passing(response):
        return GoogleError(
            f"Google is busy or failing (HTTP {status}), even after waiting. Try again in a few minutes."
        )
    if "SERVICE_DISABLED" in body or "accessNotConfigured" in body or "has not been used in project" in body:
        api = "Drive" if "/drive/" in response.url else "Sheets"
        return GoogleError(
            f"The Google {api} API is not enabled for your credentials' project. "
            "At console.cloud.google.com, under APIs & Services, "
            "enable the Google Sheets API and the Google Drive API; wait a minute, and try again."
        )
    if "storage quota" in body or "storageQuotaExceeded" in body:
        if credentials.kind != "service account":
            return GoogleError("Your Google Drive is full. Free some storage, and try again.")
        return GoogleError(
            "A service account has no Drive storage, so it cannot create a sheet. "
            f"Create an empty one yourself, share it with {account} as an editor, "
            "and publish with --to and its link. Or sign in with OAuth."
        )
    if status == 400 and "FAILED_PRECONDITION" in body:
        return GoogleError(
            "That link is to an .xlsx file in Drive, not a Google Sheet. "
            "Open it, choose File > Save as Google Sheets, and use the new link."
        )
    if status == 400 and "addNamedRange" in said and "already exists" in said:
        return DeadNames(
            "Google still holds the names of a tab that was deleted, and the workbook needs them. "
            + AFTER_A_DELETED_TAB
        )
    if "publishOutNotPermitted" in body or "shareOutNotPermitted" in body:
        return GoogleError("Your Google Workspace domain does not allow sharing by link.")
    if status == 401:
        return rejected_sign_in(credentials)
    if status == 403:
        return NoAccess(
            f"No access to that sheet. Ask its owner to share it with {account}, as an editor to publish."
        )
    if status == 404:
        return NoAccess(
            f"Google has no such sheet that {account} can open. "
            "Check the link, and that it is not in the bin."
        )
    return GoogleError(f"Google refused the request (HTTP {status}): {said}")


def rejected_sign_in(credentials: CredentialsFile) -> GoogleError:
    if credentials.kind == "client":
        token_file().unlink(missing_ok=True)
        return GoogleError(
            "Your Google sign-in has expired or was revoked. Run this again to sign in afresh."
        )
    return GoogleError(
        f"Google rejected {credentials.path}: it has expired or was revoked. "
        "Create new credentials, and check this computer's clock."
    )


def no_network() -> GoogleError:
    return GoogleError(
        "Google cannot be reached, or did not answer in time. Check your network and proxy, and try again."
    )


def is_passing(response: requests.Response) -> bool:
    """Whether waiting may help. Drive reports its rate limit as 403."""
    limited = response.status_code == 403 and re.search("[rR]ateLimitExceeded", response.text)
    return response.status_code in (408, 429) or response.status_code >= 500 or bool(limited)


def _message(response: requests.Response) -> str:
    try:
        error: Any = response.json()["error"]
        return str(error["message"])[:300]
    except (ValueError, KeyError, TypeError):
        return "it gave no reason."
