"""Which fields of a form answer an import's questions."""

from collections.abc import Container, Mapping

from scorer.transfer.formats.decoding import ENCODINGS
from scorer.transfer.questions import OPTIONS, Answers
from scorer.transfer.sheets.dates import years
from scorer.transfer.sheets.meanings import BY_NAME


def settled_in(form: Mapping[str, str]) -> Answers:
    """A field with an answer that was not offered is left to be asked again."""
    offered: dict[str, Container[str]] = {**OPTIONS, "encoding": ENCODINGS, "column": BY_NAME}
    offered |= {"year": years(), "headings": [str(row) for row in range(61)]}
    return Answers(
        (field, value)
        for field, value in form.items()
        if value in offered.get(topic := field.partition(":")[0], ())
        or (topic in ("sheet", "name", "skip") and value.strip())
    )
