"""The command line. Commands import their heavy parts late, so that each starts quickly."""

import gc
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

import click

from foldequity.cli import bluffs, calc, grid, review, shorten, shove, solve, workbook
from foldequity.cli.console import ClosedPipe, prepare_streams, say
from foldequity.common.errors import InputError, OutsideError, quoted
from foldequity.version import __version__

BAD_INPUT, OUTSIDE_FAILURE, INTERRUPTED, CLOSED_PIPE = 2, 3, 130, 141


def _show_completion(context: click.Context, _option: click.Parameter, shell: str | None) -> None:
    if shell and not context.resilient_parsing:
        from click.shell_completion import get_completion_class

        completion = get_completion_class(shell)
        if not completion:
            raise InputError(
                f"--show-completion: {quoted(shell)} is not a known shell. Write bash, zsh or fish."
            )
        say(completion(app, {}, "foldequity", "_FOLDEQUITY_COMPLETE").source())
        context.exit()


@click.group(
    commands=[
        workbook.build,
        workbook.update,
        workbook.verify,
        review.review,
        calc.calc,
        bluffs.bluffs,
        grid.grid,
        shove.shove,
        solve.solve,
        shorten.shorten,
        workbook.publish,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(__version__, message="foldequity %(version)s")
@click.option(
    "--show-completion",
    metavar="SHELL",
    callback=_show_completion,
    expose_value=False,
    help="Print the completion script for bash, zsh or fish.",
)
def app() -> None:
    """Build a live fold-equity workbook for poker study, and check its results.

    \b
    Example:
      foldequity build
    """


class _Stopped(BaseException):
    """Ctrl-C or a kill. Click would give KeyboardInterrupt the exit status of a wrong workbook."""


def _stop(_number: int, _frame: object) -> NoReturn:
    raise _Stopped


def main() -> None:
    prepare_streams()
    gc.set_threshold(50_000)  # a large workbook is many small objects, and none of them garbage
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on our small tables, NumPy's other threads only spin
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)
    try:
        app(prog_name="foldequity")
    except InputError as error:
        _fail(f"Error: {error}", BAD_INPUT)
    except OutsideError as error:
        _fail(f"Error: {error}", OUTSIDE_FAILURE)
    except _Stopped as stop:
        _fail(
            " ".join(("Stopped. No file was left half written.", *getattr(stop, "__notes__", ()))),
            INTERRUPTED,
        )
    except ClosedPipe:
        _silence_stdout()
        sys.exit(CLOSED_PIPE)
    except OSError as error:
        _silence_stdout()
        _fail(
            f"Error: {error.filename or 'the output'} could not be used: {error.strerror}.", OUTSIDE_FAILURE
        )


def _fail(message: str, status: int) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(status)


def _silence_stdout() -> None:
    """Python flushes stdout once more on its way out, and would complain again."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
