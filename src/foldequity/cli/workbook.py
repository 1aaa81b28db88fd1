"""foldequity build, verify and publish"""

import json
import sys
from pathlib import Path

import click

from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.errors import InputError
from foldequity.recipe.given import Given

DISAGREES = 1

_FILE = click.Path(readable=False, path_type=Path)  # our own messages say what is wrong with it
_recipe = click.argument("recipe_file", metavar="[RECIPE]", required=False, type=_FILE)
_credentials = click.option(
    "--credentials",
    type=_FILE,
    metavar="FILE",
    envvar="FOLDEQUITY_CREDENTIALS",
    show_envvar=True,
    help="Google credentials (JSON): a service account's key, or an OAuth client.",
)


@click.command()
@_recipe
@click.option(
    "-o", "--output", metavar="FILE", help="Default: output/RECIPE.xlsx, or output/fold-equity.xlsx."
)
@click.option("--force", is_flag=True, help="Replace a file that was edited, or that is not ours.")
@flags.with_flags(flags.WORKBOOK)
def build(given: dict[str, Given], recipe_file: Path | None, output: str | None, force: bool) -> None:
    """Write a workbook, recalculate it, and check every formula.

    RECIPE is a .toml file of settings; flags override it.

    \b
    Examples:
      foldequity build
      foldequity build --game short-deck --sizes 25%:300%:25% --shove -o study.xlsx
    """
    from foldequity.build import build_workbook
    from foldequity.recipe.compose import compose
    from foldequity.xlsx.save import check_destination, save

    recipe = compose(recipe_file, given | ({} if output is None else {"output": Given(output, "-o")}), warn)
    check_destination(recipe.output, force, recipe.replaces_its_hands)
    data, report = build_workbook(recipe)
    if not report.ok:
        say(f"{report}\nNothing was written. This is a fault in foldequity: please report it.")
        sys.exit(DISAGREES)
    save(recipe.output, data, force, recipe.replaces_its_hands)
    say(f"Wrote {recipe.output}\n{report}")


@click.command()
@click.argument("workbook", metavar="FILE|URL", type=click.Path(readable=False))
@click.option("--engine", type=click.Choice(["embedded", "libreoffice"]), help="Default: embedded.")
@click.option(
    "--scenarios",
    type=click.IntRange(0),
    metavar="N",
    help="Sets of inputs to try. Default: 100, or 12 in LibreOffice.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@_credentials
def verify(
    workbook: str, engine: str | None, scenarios: int | None, as_json: bool, credentials: Path | None
) -> None:
    """Check every formula of a workbook against the core. It is never changed.

    \b
    Example:
      foldequity verify output/holdem.xlsx
    """
    if workbook.lower().startswith(("http://", "https://", "docs.google.com/")):
        if engine or scenarios:
            raise InputError(
                "Google calculates a live sheet, at its current inputs. "
                "Leave out --engine and --scenarios, or download the sheet as .xlsx."
            )
        from foldequity.google.publish import verify_sheet

        report = verify_sheet(workbook, credentials, warn)
    else:
        from foldequity.verify.file import verify_file

        report = verify_file(Path(workbook), engine or "embedded", scenarios)
    say(json.dumps(report.as_json(), indent=2) if as_json else str(report))
    if not report.ok:
        sys.exit(DISAGREES)


@click.command()
@_recipe
@click.option(
    "--share", is_flag=True, help='Let anyone with the link view it, and print a "make a copy" link.'
)
@click.option("--to", metavar="URL", help="Update this sheet, or fill one of yours, instead of making one.")
@click.option("--force", is_flag=True, help="With --to, overwrite edits to our tabs.")
@_credentials
@flags.with_flags(flags.WORKBOOK)
def publish(
    given: dict[str, Given],
    recipe_file: Path | None,
    share: bool,
    to: str | None,
    force: bool,
    credentials: Path | None,
) -> None:
    """Make the workbook a Google Sheet, read it back, and check every formula.

    \b
    Example:
      foldequity publish --game short-deck --shove --share
    """
    from foldequity.google.credentials import find_credentials
    from foldequity.google.links import copy_link, edit_link, sheet_id_of

    target = None if to is None else sheet_id_of(to)
    found = find_credentials(credentials)

    from foldequity.google.publish import Publisher
    from foldequity.recipe.compose import compose
    from foldequity.tabs.workbook import document_of

    publisher = Publisher(found, warn)
    sheet_id, report = publisher.publish(document_of(compose(recipe_file, given, warn)), target, force, share)
    say(str(report))
    if not report.ok:
        sys.exit(DISAGREES)
    say(f"Your sheet: {edit_link(sheet_id)}")
    if share:
        publisher.share(sheet_id)
        say(f"To make a copy: {copy_link(sheet_id)}")
