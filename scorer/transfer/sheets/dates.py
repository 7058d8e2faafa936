"""Dates as people write them. The order of day and month is settled for a file as a whole."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from functools import lru_cache

from engine.cards.names import name_words
from engine.words import quote
from scorer.transfer.questions import OPTIONS, Reading, unsettled
from scorer.transfer.sheets.cells import GridCell
from scorer.transfer.sheets.headings import is_game_title

ORDERS = OPTIONS["dates"]

_SERIAL_ZERO = date(1899, 12, 30)
_EARLIEST = 2018  # Wingspan came out in January 2019, so "17" is a day and not a year
_TIME = re.compile(r"(?:t|\bat\b)?\s*(?<!\d)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?.*")
# English, German, French, Spanish, Italian and Dutch. Any start of three letters will do.
_MONTHS = (
    "january januar janvier enero gennaio januari",
    "february februar fevrier febrero febbraio februari",
    "march marz mars marzo maart mrz mrt",
    "april avril abril aprile",
    "may mai mayo maggio mei",
    "june juni juin junio giugno",
    "july juli juillet julio luglio",
    "august aout agosto augustus",
    "september septembre septiembre settembre",
    "october oktober octobre octubre ottobre",
    "november novembre noviembre",
    "december dezember decembre diciembre dicembre",
)
_FILLER = re.compile(
    r"st|nd|rd|th|er|of|the|de|[年月日년월일]|(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?"
)


def is_date(text: str) -> bool:
    """Whether a cell is clearly a date. A bare number is not."""
    return not text.replace(".", "", 1).isdigit() and bool(readings(text))


def date_within(title: str) -> str | None:
    """The date in a title such as "Game 3 (14 March 2025)", or at the start of any other."""
    words = re.findall(r"[^\s()\[\],]+", title)[:12]
    starts = range(len(words)) if is_game_title(title) else [0]
    spans = (words[at : at + n] for n in (4, 3, 1) for at in starts)
    return next(filter(is_date, (" ".join(span).strip(":") for span in spans)), None)


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[str, date]:
    """The dates that a text could mean, by order of day and month."""
    text = _TIME.sub("", unicodedata.normalize("NFKC", text[:80]).lower()).strip()
    if serial := re.fullmatch(r"([3-6]\d{4})([.,]\d+)?", text):
        return dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(int(serial[1])))
    text = re.sub(r"\A((?:19|20)\d\d)(\d\d)(\d\d)(\.0)?\Z", r"\1-\2-\3", text)
    parts = re.findall(r"[0-9]+|[^0-9 ]+", " ".join(name_words(text)))
    parts = [part for part in parts if not _FILLER.fullmatch(part)]
    numbers = [part for part in parts if part.isascii() and part.isdigit()]
    if len(parts) != 3 or len(numbers) < 2:
        return {}
    if len(numbers) == 2:
        day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
        tried = [(year, _month(next(part for part in parts if part not in numbers)), day)] * 3
    else:
        a, b, c = numbers
        tried = [(a, b, c)] * 3 if len(a) == 4 else [(c, b, a), (c, a, b), (a, b, c)]
    return {order: day for order, ymd in zip(ORDERS, tried, strict=True) if (day := _date(*ymd))}


def _month(word: str) -> str:
    months = [str(n) for n, names in enumerate(_MONTHS, 1) if f" {word}" in f" {names}"]
    return months[0] if len(word) >= 3 and len(months) == 1 else ""


def _date(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError):
        if len(year) in (2, 4) and len(day) <= 2 and len(month) <= 2:
            return date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
    return None


def years() -> dict[str, str]:
    recent = {str(year): f"In {year}" for year in range(date.today().year, _EARLIEST, -1)}
    return recent | {"none": "Leave such games without a date"}


def _options(cell: GridCell, reading: Reading) -> Mapping[str, date | None]:
    """As `readings`, with the year that the user gives. Excel saves 14 March as "14-Mar"."""
    if readings(cell.text) or not readings(f"{cell.text} 2000"):
        return readings(cell.text)
    if not (year := reading.answers.get("year")):
        raise unsettled("year", cell.place, f"{quote(cell.text)} has no year", years())
    return dict.fromkeys(ORDERS) if year == "none" else readings(f"{cell.text} {year}")


def read_date(cell: GridCell, order: str, reading: Reading) -> date | None:
    days = _options(cell, reading)
    if order not in days and len(set(days.values())) != 1:
        cell.fail(f"{quote(cell.text)} is not a date like the others. Write it as 2025-03-14.")
    day = days.get(order, next(iter(days.values())))
    if day and not date(_EARLIEST, 1, 1) <= day <= date.today() + timedelta(1):
        when = "before Wingspan came out" if day.year < _EARLIEST else "in the future"
        reading.warn(cell.place, f"{quote(cell.text)} is {when}; it is kept", once=True)
    return day


def date_order(cells: Iterable[GridCell], reading: Reading) -> str:
    """The order of day and month for the whole file, if it makes a difference."""
    options = {cell: days for cell in cells if (days := _options(cell, reading))}
    unclear = {cell: days for cell, days in options.items() if len(set(days.values())) > 1}
    if "dates" in reading.answers or not unclear:
        return reading.answers.get("dates", "")
    # The clearest example is one whose day and month can be swapped.
    example = max(unclear, key=lambda cell: len(set(unclear[cell].values())))
    orders = [order for order in ORDERS if all(order in days for days in options.values())]
    found = {order: tuple(days[order] or date.min for days in unclear.values()) for order in orders}
    recent = range(_EARLIEST, date.today().year + 2)
    likely = [order for order in orders if all(day.year in recent for day in found[order])]
    # Nobody puts a short year first with slashes or dots where the usual orders make sense.
    orders = [o for o in likely if o != "year-first" or "-" in example.text] or likely or orders
    if len({found[order] for order in orders}) == 1:
        reading.note("", f"Dates are read {orders[0].replace('-', ' ')}: no other order fits")
        return orders[0]
    choices = {
        order: f"{order.replace('-', ' ').capitalize()}: {day.day} {day:%B %Y}"
        for order, day in unclear[example].items()
        if day and order in (orders or ORDERS)
    }
    others = "no other date settles it" if orders else "the other dates are in mixed orders"
    cause = f"{quote(example.text)} can be read in more than one order, and {others}"
    raise unsettled("dates", example.place, cause, choices)
