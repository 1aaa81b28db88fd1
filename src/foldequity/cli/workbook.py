"""foldequity build, update, verify and publish"""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from foldequity.cli import flags
from foldequity.cli.console import say, warn
from foldequity.common.errors import InputError
from foldequity.text.given import Given, read_game

if TYPE_CHECKING:
    from foldequity.hands.hand import Hand
    from foldequity.pool.sample import Sample
    from foldequity.recipe.settings import Recipe
    from foldequity.recipe.source import Source

DISAGREES = 1

_FILE = click.Path(readable=False, path_type=Path)  # our own messages say what is wrong with it
_force = click.option(
    "--force", is_flag=True, help="Replace a file that was edited, or that is not ours. The old one is kept."
)
_credentials = click.option(
    "--credentials",
    type=_FILE,
    metavar="FILE",
    envvar="FOLDEQUITY_CREDENTIALS",
    show_envvar=True,
    help="Google credentials (JSON): a service account's key, or an OAuth client.",
)


@click.command(cls=flags.Command)
@click.argument("recipe_file", metavar="[RECIPE]", required=False, type=_FILE)
@click.option(
    "-o", "--output", metavar="FILE", help="Default: output/RECIPE.xlsx, or output/fold-equity.xlsx."
)
@_force
@flags.with_flags(flags.WORKBOOK)
def build(given: dict[str, Given], recipe_file: Path | None, output: str | None, force: bool) -> None:
    """Write a workbook, recalculate it, and check its results.

    RECIPE is a .toml file of settings; flags override it.

    \b
    Examples:
      foldequity build
      foldequity build --game short-deck --sizes 25%:300%:25% --shove -o study.xlsx
    """
    from foldequity.recipe.compose import compose
    from foldequity.recipe.toml_file import read_recipe_file

    recipe = compose(read_recipe_file(recipe_file, warn), _with_output(given, output), warn)
    written, kept = write_workbook(recipe, force)
    say(written)
    if kept:
        say(f"The old file is kept as {kept}")


@click.command(cls=flags.Command)
@click.argument("workbook", metavar="FILE", type=_FILE)
@click.option("-o", "--output", metavar="FILE", help="Default: FILE itself, with the old one kept beside it.")
@_force
@flags.with_flags(flags.WORKBOOK | flags.DECISIONS)
def update(given: dict[str, Given], workbook: Path, output: str | None, force: bool) -> None:
    """Rebuild a workbook in today's format, with all that you typed in its yellow cells.

    The flags of build apply on top, and --histories also adds your worst decisions to Hands.
    Whatever cannot be carried is listed.

    \b
    Examples:
      foldequity update study.xlsx
      foldequity update study.xlsx --sizes 1x:4x:1/2 --tabs all -o more.xlsx
    """
    from foldequity.recipe.compose import compose
    from foldequity.recipe.earlier import read_earlier

    data, source = read_earlier(workbook, warn)
    sample, played = _new_decisions(source, given, force)
    recipe = compose(source, _with_output(given, output), warn, sample, played)
    in_place = recipe.output.exists() and recipe.output.samefile(workbook)
    written, kept = write_workbook(recipe, force, data if in_place else None)
    say(written)
    if sample and "hands" in recipe.tabs:
        say(f"Decisions added to Hands: {len(played):,}.")
    old = kept if in_place and kept else workbook
    if recipe.left:
        say(_not_carried(recipe.left, old))
    if kept:
        say(f"The old file is kept as {kept}")
    if not in_place:
        say(f"{workbook} is unchanged.")


def _new_decisions(
    source: "Source", given: dict[str, Given], force: bool
) -> tuple["Sample | None", list["Hand"]]:
    if "histories" not in given:
        if "decisions" in given:
            raise InputError(
                f"{given['decisions'].where} counts only with --histories. Add that, or leave it out."
            )
        return None, []
    from foldequity.cli.session import count_in, session_of
    from foldequity.recipe.folds import given_sample, hands_fitted
    from foldequity.recipe.kept import hands_in

    count, game = count_in(given), given["game"].read(read_game) if "game" in given else source.rules.game
    sample = given_sample(given, game, warn, keeps_hands=count > 0)
    if sample.opponents and sample.hands < (fitted := hands_fitted(source.cells)) and not force:
        raise InputError(
            f"{source.name} has a table fitted to {fitted:,} hands, and --histories has {sample.hands:,}. "
            "Give the earlier histories too, or --force to replace that table."
        )
    return sample, session_of(sample, count, hands_in(source.cells)).hands


def _with_output(given: dict[str, Given], output: str | None) -> dict[str, Given]:
    return given if output is None else given | {"output": Given(output, "-o")}


def write_workbook(recipe: "Recipe", force: bool, carried: bytes | None = None) -> tuple[str, Path | None]:
    """Builds, checks and saves it. Returns what to tell the user, and where a replaced file is kept."""
    from foldequity.cli.build import build_workbook
    from foldequity.xlsx.save import Destination

    destination = Destination(recipe.output, recipe.holds, force, carried)
    data, report = build_workbook(recipe)
    if not report.ok:
        say(f"{report}\nNothing was written. This is a fault in foldequity: please report it.")
        sys.exit(DISAGREES)
    kept = destination.save(data)
    return f"Wrote {recipe.output}\n{report}", kept


def _not_carried(left: tuple[str, ...], old: Path | None) -> str:
    return "\n  ".join((f"Not carried, but still in {old}:", *left))


@click.command(cls=flags.Command)
@click.argument("workbook", metavar="FILE|URL", type=click.Path(readable=False))
@click.option(
    "--engine", type=click.Choice(["embedded", "libreoffice", "ironcalc"]), help="Default: embedded."
)
@click.option(
    "--scenarios",
    type=click.IntRange(0),
    metavar="N",
    help="Sets of inputs to try. Default: enough for every edge case, or 12 in LibreOffice and IronCalc.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@_credentials
def verify(
    workbook: str, engine: str | None, scenarios: int | None, as_json: bool, credentials: Path | None
) -> None:
    """Check a workbook's results against the core. It is never changed.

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


@click.command(cls=flags.Command)
@click.argument("recipe_file", metavar="[RECIPE|WORKBOOK]", required=False, type=_FILE)
@click.option(
    "--share", is_flag=True, help='Let anyone with the link view it, and print a "make a copy" link.'
)
@click.option("--to", metavar="URL", help="Update this sheet, or fill one of yours, instead of making one.")
@click.option("--force", is_flag=True, help="With --to, overwrite edits to our tabs. A copy is kept here.")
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
    """Make the workbook a Google Sheet, read it back, and check its results.

    It starts from a .toml recipe, or from a workbook with all that you typed in it.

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
    from foldequity.recipe.earlier import read_earlier
    from foldequity.recipe.toml_file import read_recipe_file

    is_workbook = recipe_file and recipe_file.suffix.lower() == ".xlsx"
    source = (
        read_earlier(recipe_file, warn)[1]
        if recipe_file and is_workbook
        else read_recipe_file(recipe_file, warn)
    )
    recipe = compose(source, given, warn)
    publisher = Publisher(found, warn)
    sheet_id, report = publisher.publish(recipe, target, force, share)
    if recipe.left:
        say(_not_carried(recipe.left, recipe_file))
    say(str(report))
    if not report.ok:
        sys.exit(DISAGREES)
    say(f"Your sheet: {edit_link(sheet_id)}")
    if share:
        publisher.share(sheet_id)
        say(f"To make a copy: {copy_link(sheet_id)}")
