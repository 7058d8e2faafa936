"""The files of the BG Stats app: its export, and the .bgsplay that shares one play."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.modes import AUTOMA
from engine.table import MAX_PLAYERS, name_key
from engine.table_file.node import Node
from engine.words import counted, quote
from scorer.transfer.questions import Reading, UnreadableError, unsettled
from scorer.transfer.sheets.cells import GridCell, boxes_in, figure_in, flag_in, plain, short_fold
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.headings import POINTS, Heading, meaning_of

WINGSPAN = 266192  # its number at BoardGameGeek, the same in every language
OURS = "wingspanScorer"  # in a play's metaData

_SCORE_FIELDS = {"score": Heading.TOTAL, "rank": Heading.PLACE, "winner": Heading.WINNER}


def is_bgstats(document: object) -> bool:
    return isinstance(document, dict) and "plays" in document


def read_bgstats(document: object, reading: Reading) -> list[DraftGame]:
    """Raises `TableFileError` where the JSON has another shape."""
    root = Node(document)
    players, seen = {}, Counter[str]()
    for node in _list(root, "players"):
        seen[key := name_key(name := _text(node, "name"))] += 1
        players[_key(node, "id")] = node, f"{name} ({seen[key]})" if seen[key] > 1 else name
        if seen[key] > 1:
            reading.note(
                node.place, f"another {quote(name)}, who is called that with ({seen[key]})"
            )
    games = {_key(node, "id"): node for node in _list(root, "games")}
    locations = {_key(node, "id"): _text(node, "name") for node in _list(root, "locations")}
    drafts, others = [], 0
    for play in _list(root, "plays"):
        game = games.get(_key(play, "gameRefId")) or _get(play, "gameRefId").expected("a game's id")
        if not _is_wingspan(game):
            others += 1
        elif flag_in(_text(play, "ignored")):
            reading.warn(play.place, "this play is marked to be ignored, and is left out")
        elif seats := list(_seats(play, players, reading)):
            location = locations.get(_key(play, "locationRefId"), "")
            drafts.append(_draft(play, game, seats, games, location))
        elif not _get(play, "playerScores").value:
            reading.warn(play.place, "this play has no players, and is left out")
    if not drafts:
        none = f"this BG Stats file has no play of Wingspan (bggId {WINGSPAN})"
        raise UnreadableError([*reading.unreadable, none][0])
    reading.note("", "Read as a BG Stats file")
    if others:
        reading.note("", f"Passed over {counted(others, 'play')} of other games")
    return drafts


def _is_wingspan(game: Node) -> bool:
    """Asia is also played on its own, and a game that was added by hand has no number."""
    names = {short_fold(_text(game, field)) for field in ("name", "bggName")}
    by_hand = _key(game, "bggId") in ("", "0") and "wingspan" in names
    return _key(game, "bggId") == str(WINGSPAN) or by_hand or "wingspanasia" in names


def _seats(
    play: Node, players: dict[str, tuple[Node, str]], reading: Reading
) -> Iterator[DraftSeat]:
    seen, scores = Counter[str](), list(_list(play, "playerScores"))
    if len(scores) > MAX_PLAYERS:
        reading.unreadable.append(f"{play.place}: a game has 1 to {MAX_PLAYERS} players")
        return
    for score in scores:
        found = players.get(_key(score, "playerRefId"))
        player, name = found or _get(score, "playerRefId").expected("a player's id")
        name = _text(score, "anonymousName") or name
        if any(flag_in(_text(_inner(node, "metaData"), "isNpc")) for node in (player, score)):
            name = AUTOMA.name
        elif len(scores) == 2 and flag_in(_text(player, "isAnonymous")) and name != AUTOMA.name:
            if not (anonymous := reading.answers.anonymous):
                cause = "the only opponent is anonymous, and may be the Automa"
                choices = {"automa": "The Automa", "guest": "A guest"}
                raise unsettled("anonymous", play.place, cause, choices)
            name = AUTOMA.name if anonymous == "automa" else name
        seen[name_key(name)] += 1
        # One anonymous player stands for every guest at the table.
        if (count := seen[name_key(name)]) > 1:
            name = f"{name} {count}"
        cells = [_cell(score, field, meaning) for field, meaning in _SCORE_FIELDS.items()]
        key = _text(_inner(score, "metaData"), "scoreUuid") or _text(player, "uuid")
        sheet = list(_score_sheet(play, key))
        if sum(figure_in(cell.text) or 0 for cell in sheet) == figure_in(cells[0].text):
            cells += sheet
        elif sheet:
            reading.warn(score.place, "its score sheet does not give its score, and is left out")
        yield DraftSeat(GridCell(name, player.place, "name"), cells)


def _score_sheet(play: Node, key: str) -> Iterator[GridCell]:
    """One player's rows of it. Rows of one category add up."""
    for group in _list(_inner(play, "scoresheet"), "groups"):
        for row in _list(group, "rows"):
            label, scores = _text(row, "label"), _get(row, "scores")
            meaning = meaning_of(label) or meaning_of(_text(row, "templateId"))
            if meaning in POINTS and scores.value and (text := _text(scores, key)):
                yield GridCell(text, row.place, label, meaning, label, said=True)


def _draft(
    play: Node, game: Node, seats: list[DraftSeat], games: dict[str, Node], location: str
) -> DraftGame:
    played = [game, *(games.get(_key(n, "gameRefId")) for n in _list(play, "expansionPlays"))]
    names = " ".join(_text(box, field) for box in played if box for field in ("name", "bggName"))
    boxes = boxes_in(f"{names} {_text(play, 'board')}")
    ours = _get(_inner(play, "metaData"), OURS).value
    ours = ours if isinstance(ours, dict) else {}  # what a play has no field for
    draft = DraftGame(play.place, seats)
    draft.tell(
        *([] if ours.get("undated") else [_cell(play, "playDate", Heading.DATE)]),
        _cell(play, "comments", Heading.NOTE),
        _cell(play, "durationMin", Heading.MINUTES),
        GridCell(str(ours.get("boxes") or " ".join(boxes)), play.place, "board", Heading.BOXES),
        GridCell(str(ours.get("game") or ""), play.place, "metaData", Heading.GAME),
        GridCell(location, play.place, "locationRefId", Heading.LOCATION),
    )
    return draft


def _inner(node: Node, field: str) -> Node:
    """An object that is kept as JSON text. It is empty if it is anything else."""
    found = _get(node, field)
    try:
        return Node(dict(json.loads(str(found.value))), found.place)
    except (ValueError, TypeError, RecursionError):
        return Node({}, found.place)


def _get(node: Node, field: str) -> Node:
    if not isinstance(node.value, dict):
        node.expected("an object")
    return Node(node.value.get(field), f"{node.place}.{field}".lstrip("."))


def _list(node: Node, field: str) -> Iterable[Node]:
    return () if (found := _get(node, field)).value is None else found.each()


def _text(node: Node, field: str) -> str:
    found = _get(node, field)
    if isinstance(found.value, list | dict):
        found.expected("text or a number")
    return "" if found.value is None else str(found.value).strip()


def _cell(node: Node, field: str, meaning: Heading) -> GridCell:
    return GridCell(_text(node, field), node.place, field, meaning)


def _key(node: Node, field: str) -> str:
    return plain(_text(node, field))
