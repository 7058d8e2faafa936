"""A file's bytes into text."""

import json
import re
from contextlib import suppress

from engine.words import quote
from scorer.transfer.questions import ImportQuestion, Reading, UnreadableError, UnsettledError

ENCODINGS = {
    "cp1252": "Western European",
    "mac-roman": "Western European, from a Mac",
    "cp850": "Western European, from DOS",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
_WORD = re.compile(rb"[A-Za-z]{0,30}[\x80-\xff][\x40-\x7b\x7d\x7e\x80-\xff]*")
# Other code pages, read as this one, give runs of accents, or symbols and capitals inside words.
_NOT_WESTERN = re.compile(
    r"[À-ÿ]{3}|[a-zß-ÿ][À-Þ]|[^\x00-\x7fÀ-ÿ’‘“”–—…€°«»\xa0]"
    r"|\w[‘“–—€°«]|[”…€°»]\w|[a-z]’(?![st]\b)\w"
)
_FENCE = re.compile(r"\A\s*```\w*[ \t]*\r?\n(.*)```\s*\Z", re.DOTALL)


def decode(data: bytes, reading: Reading) -> str:
    """Returns the text. Without an encoding, a file is Unicode or else taken to be Western."""
    encoding = reading.answers.get("encoding")
    try:
        text = data.decode(encoding or json.detect_encoding(data))
    except LookupError:
        raise UnreadableError(f"there is no encoding called {quote(str(encoding))}") from None
    except UnicodeError:
        if encoding or b"\0" in data[:4096]:
            kind = f"text in {encoding}" if encoding else "a CSV, TSV, xlsx or JSON file"
            raise UnreadableError(f"this is not {kind}") from None
        text = _as_western(data, reading)
    text = text.lstrip("\ufeff").replace("\0", "").rstrip("\x1a")
    return fenced[1] if (fenced := _FENCE.match(text)) else text


def _as_western(data: bytes, reading: Reading) -> str:
    accented = list(dict.fromkeys(_WORD.findall(data)))
    words = b", ".join(accented[:3])
    place = f"line {len(data[: data.find(b''.join(accented[:1])) + 1].splitlines())}"
    choices = {}
    for name, script in ENCODINGS.items():
        with suppress(UnicodeError):
            data.decode(name)
            choices[name] = f"{quote(words.decode(name, 'replace'))} ({script})"
    cause = "the file is not in UTF-8, and does not say which alphabet it uses"
    question = ImportQuestion("encoding", place, cause, choices)
    if "cp1252" not in choices or _NOT_WESTERN.search(b" ".join(accented).decode("cp1252")):
        raise UnsettledError(question)
    reading.note(place, f"read as Western European text, giving {quote(words.decode('cp1252'))}")
    reading.guesses.append(question)
    return data.decode("cp1252")
