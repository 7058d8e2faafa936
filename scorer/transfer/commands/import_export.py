"""`wingspan import` and `wingspan export`."""

import gc
import json
import os
import re
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.words import counted, listed, quote
from scorer.terminal.options import Command, data_option, fail, json_flag
from scorer.terminal.saving import write_whole
from scorer.transfer.limits import MAX_UPLOAD
from scorer.transfer.questions import (
    OPTIONS,
    Answers,
    ImportQuestion,
    Reading,
    UnreadableError,
    UnsettledError,
)

# The store and the readers are imported where they are used, so that other commands start quickly.
if TYPE_CHECKING:
    from sqlite_utils import Database

    from scorer.transfer.storing.imports import Kept

_LONG_IMPORT = 200  # games


def _checked_year(
    _context: click.Context, _option: click.Parameter, year: str | None
) -> str | None:
    if year is not None and not re.fullmatch("20[0-9][0-9]|none", year):
        raise click.BadParameter("use a year such as 2025, or none.")
    return year


@click.command("import", cls=Command)
@click.argument("file", required=False)
@click.option("--dry-run", is_flag=True, help="Show what would be added, and write nothing.")
@click.option(
    "--dates",
    type=click.Choice(OPTIONS["dates"]),
    help="How to read a date such as 01/02/2025.",
)
@click.option(
    "--year",
    metavar="YYYY|none",
    callback=_checked_year,
    help="The year of dates that have none, or none to leave such games undated.",
)
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="HEADING=MEANING",
    help="What a column, or a row of a score pad, holds. May be repeated.",
)
@click.option(
    "--nectar", type=click.Choice(OPTIONS["nectar"]), help="What nectar by habitat counts."
)
@click.option(
    "--sheet", "sheets", multiple=True, metavar="NAME", help="A sheet to read, or * for all."
)
@click.option("--encoding", metavar="NAME", help="The encoding of a file that is not in UTF-8.")
@click.option(
    "--split",
    type=click.Choice(OPTIONS["split"]),
    help="Where one game ends, if several share a date and nothing else tells.",
)
@click.option("--layout", type=click.Choice(OPTIONS["layout"]), help="How the sheet is laid out.")
@click.option(
    "--headings", type=click.IntRange(0), metavar="ROW", help="The row of headings, or 0 for none."
)
@click.option(
    "--name",
    "names",
    multiple=True,
    metavar="COLUMN=NAME",
    help="Whose totals a column holds, or what to call a player of the file. May be repeated.",
)
@click.option(
    "--skip", multiple=True, metavar="[SHEET!]ROW", help="A row to leave out. May be repeated."
)
@click.option("--skip-unreadable", is_flag=True, help="Leave out the games that cannot be read.")
@click.option(
    "--anonymous",
    type=click.Choice(OPTIONS["anonymous"]),
    help="Who a lone anonymous opponent in a BG Stats play is.",
)
@click.option(
    "--keep",
    multiple=True,
    metavar="[ID=]here|file|both",
    help="Which copy to keep of a game that differs from the one here. May be repeated.",
)
@click.option("--list", "listing", is_flag=True, help="List the past imports.")
@click.option("--undo", type=click.IntRange(1, 10**9), metavar="N", help="Take back import N.")
@json_flag
@data_option
def import_command(
    file: str | None,
    dry_run: bool,
    columns: Sequence[str],
    sheets: tuple[str, ...],
    headings: int | None,
    names: Sequence[str],
    skip: tuple[str, ...],
    skip_unreadable: bool,
    keep: Sequence[str],
    listing: bool,
    undo: int | None,
    as_json: bool,
    data: Path,
    **settled: str | None,
) -> None:
    """Add the games in a CSV, TSV, xlsx, BG Stats, table or exported file.

    A FILE of - is standard input.
    """
    if sum((file is not None, listing, undo is not None)) != 1:
        raise click.UsageError("Give one of FILE, --list and --undo.")
    if undo is not None:
        _undo(undo, data, dry_run, as_json)
    elif file is None:
        _list(data, as_json)
    else:
        # What an import makes lives to its end, so collecting only wastes a third of the time.
        gc.disable()
        click.get_current_context().call_on_close(gc.enable)
        kept = _kept(keep)
        if bad := [row for row in skip if not re.fullmatch("(.+!)?[1-9][0-9]*", row)]:
            fail(f"--skip {quote(bad[0])}: use a row's number, such as 12 or Games!12")
        answers = Answers((topic, answer) for topic, answer in settled.items() if answer)
        answers.update({} if headings is None else {"headings": str(headings)})
        answers.update((f"column:{heading}", said) for heading, said in _meanings(columns).items())
        answers.update((f"name:{old}", new) for old, new in _names(names).items())
        answers.update((f"sheet:{sheet}", sheet) for sheet in sheets)
        answers.update((f"skip:{row}", "yes") for row in skip)
        reading = _read(file, answers)
        if reading.unreadable and not skip_unreadable:
            faults = "".join(
                f"{click.format_filename(file)}: {f}\n  " for f in reading.unreadable[:20]
            )
            rest = counted(len(reading.games), "other game")
            fail(f"{faults}Nothing was imported. To import the {rest}, add --skip-unreadable.")
        _import(reading, click.format_filename(file), data, kept, dry_run, as_json)


def _kept(options: Sequence[str]) -> "Kept":
    from scorer.transfer.storing.imports import Keeping

    kept = {}
    for option in options:
        game_id, _, answer = option.rpartition("=")
        if answer not in tuple(Keeping):
            fail(f"--keep {quote(option)}: use here, file or both, with ID= in front for one game")
        kept[game_id] = Keeping(answer)
    return kept


def _names(options: Sequence[str]) -> dict[str, str]:
    names = {}
    for option in options:
        old, _, new = map(str.strip, option.partition("="))
        if not (old and new):
            fail(f"--name {quote(option)}: use COLUMN=NAME, such as B=Ann")
        names[old] = new
    return names


def _meanings(columns: Sequence[str]) -> dict[str, str]:
    from scorer.transfer.sheets.meanings import BY_NAME

    said = {}
    for column in columns:
        heading, _, meaning = column.rpartition("=")
        if not heading or meaning.strip().lower() not in BY_NAME:
            fail(f"--column {quote(column)}: use HEADING=MEANING, with {listed(BY_NAME, 'or')}")
        said[heading] = meaning.strip().lower()
    return said


def _read(file: str, answers: Answers) -> Reading:
    from scorer.transfer.reading import read_games

    name = click.format_filename(file)
    try:
        with click.open_file(file, "rb") as stream:
            return read_games(stream.read(MAX_UPLOAD + 1), answers)
    except OSError as error:
        fail(f"{name}: cannot be read: {error.strerror or error}")
    except UnreadableError as error:
        fail(f"{name}: {error}")
    except UnsettledError as error:
        asked = (f"{name}: {q.place}: {q.cause}.\n{_options(q)}" for q in error.questions)
        fail("\nwingspan: ".join(asked))


def _options(question: ImportQuestion) -> str:
    if question.topic == "name":
        return f"  Settle it with --name {shlex.quote(f'{question.heading}=NAME')}."
    if question.topic == "column":
        heading = "".join(c if c.isprintable() else " " for c in question.heading)
        option = f"--column {shlex.quote(f'{heading}=MEANING')}"
        return f"  Settle it with {option}, where MEANING is {listed(question.choices, 'or')}."
    options = (
        f"--{question.topic} {shlex.quote(a)}   {text}" for a, text in question.choices.items()
    )
    return "\n    ".join(["  Settle it with one of:", *options])


def _import(
    reading: Reading, name: str, data: Path, keep: "Kept", dry_run: bool, as_json: bool
) -> None:
    from scorer.transfer.report import forks_text, import_json, import_text
    from scorer.transfer.storing import imports

    if len(reading.games) >= _LONG_IMPORT and sys.stderr.isatty():
        click.echo(f"Comparing {len(reading.games):,} games with those stored", err=True)
    with _database(data, trial=dry_run, create=True) as db:
        logs = imports.as_logs(reading.games)
        plan, done = imports.plan(db, logs, keep), None
        if unknown := set(keep) - {"", *plan.asked}:
            fail(f"{name}: --keep names {quote(min(unknown))}, which is not a game to ask about")
        if plan.forks:
            fail(f"{name}: {forks_text(plan)}")
        if not dry_run:
            length = plan.added + plan.updated
            hidden = length < _LONG_IMPORT or not sys.stderr.isatty()
            with click.progressbar(
                length=length, label="Adding games", file=sys.stderr, hidden=hidden
            ) as bar:
                try:
                    done = imports.add(db, logs, Path(name).name, lambda *_: bar.update(1), keep)
                except imports.ForkedError:  # someone entered more in the meantime
                    fail(f"{name}: {forks_text(imports.plan(db, logs, keep))}")
    if as_json:
        click.echo(json.dumps(import_json(reading, plan, done)))
    else:
        click.echo(import_text(reading, plan, done))


def _list(data: Path, as_json: bool) -> None:
    from scorer.transfer.report import past_json, past_text
    from scorer.transfer.storing import imports

    with _database(data) as db:
        past = imports.past(db)
    click.echo(json.dumps(past_json(past)) if as_json else past_text(past))


def _undo(number: int, data: Path, dry_run: bool, as_json: bool) -> None:
    from scorer.transfer.report import turned_text
    from scorer.transfer.storing import imports

    with _database(data, trial=dry_run) as db:
        if not (done := imports.find(db, number)):
            fail(f"there is no import {number}. See --list.")
        turned = imports.undo(db, number)
    text = turned_text(turned, quote(done.file_name), "Would take out" if dry_run else "Took out")
    counts = {"removed": turned.games}
    counts |= (
        {"reverted": turned.updates, "left": turned.left} if turned.updates + turned.left else {}
    )
    click.echo(json.dumps(counts) if as_json else text)


@click.command("export", cls=Command)
@click.option(
    "--format",
    "format_",
    type=click.Choice(["csv", "xlsx", "json", "bgsplay"], case_sensitive=False),
    required=True,
    help="json holds whole logs; the others hold the results of finished games.",
)
@click.option("--output", required=True, metavar="FILE", help="A FILE of - is standard output.")
@click.option("--game", metavar="ID", help="Only this finished game, or `latest`. Not for json.")
@data_option
def export_command(format_: str, output: str, game: str | None, data: Path) -> None:
    """Write the stored games to a file."""
    from scorer.store.database import FILE_NAME
    from scorer.transfer.storing import records
    from scorer.transfer.writing import Export, export, write_games

    if game and format_ == "json":
        fail("--game is for csv, xlsx and bgsplay: json always holds every game")
    if os.path.realpath(output).startswith(os.path.realpath(data / FILE_NAME)):
        fail(f"{click.format_filename(output)}: that is the database itself")
    with _database(data) as db:
        if game:
            finished = list(records.finished(db))
            named = [one for one in finished if game in (one.id, f"g{one.id}", "latest")]
            if not named:
                fail(f"--game {quote(game)}: there is no such finished game")
            written = Export(write_games(named[-1:], format_), 1)
        else:
            written = export(db, format_)
    _write(output, written.data)
    if written.warning:
        click.echo(f"wingspan: {written.warning}", err=True)
    if output != "-":
        click.echo(f"Wrote {counted(written.games, 'game')} to {click.format_filename(output)}.")


def _write(output: str, content: bytes) -> None:
    if output == "-":
        click.echo(content, nl=False)
        return
    try:
        write_whole(Path(output), content)
    except OSError as error:
        cause = f"cannot be written: {error.strerror or error}"
        fail(f"{click.format_filename(output)}: {cause}. Nothing was changed.")


@contextmanager
def _database(folder: Path, trial: bool = False, create: bool = False) -> Iterator["Database"]:
    from scorer.store import database, upgrading
    from scorer.transfer.storing.trial_database import scratch_copy

    file = folder / database.FILE_NAME
    try:
        if not create:
            database.refuse_emptied(folder)
        if trial or not (create or file.exists()):
            with scratch_copy(folder) as db:
                yield db
        else:
            upgrading.prepare(folder)
            with closing(database.connect(folder)) as db:
                yield db
    except database.FAULTS as error:
        fail(f"{file} cannot be used: {database.cause(error)}. Nothing was changed.")
