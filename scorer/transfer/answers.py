"""Which fields of a form answer an import's questions."""

from collections.abc import Container, Mapping

from scorer.transfer.formats.decoding import ENCODINGS
from scorer.transfer.questions import OPTIONS, Answers
from scorer.transfer.sheets.dates import years
from scorer.transfer.sheets.meanings import BY_NAME

_ALLOWED: dict[str, Container[str]] = {
    **OPTIONS,
    "encoding": ENCODINGS,
    "headings": [str(row) for row in range(61)],
    "column": BY_NAME,
}


def settled_in(form: Mapping[str, str]) -> Answers:
    """A field with an answer that was not offered is left to be asked again."""
    allowed = _ALLOWED | {"year": years()}
    return Answers(
        (field, value)
        for field, value in form.items()
        if value in allowed.get(topic := field.partition(":")[0], ())
        or (topic in ("sheet", "name", "skip") and value.strip())
    )
