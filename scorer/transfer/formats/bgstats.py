"""The files of the BG Stats app: its export, and the .bgsplay that shares one play."""

import json
from collections import Counter
from collections.abc import Iterator

from engine.modes import AUTOMA
from engine.table import MAX_PLAYERS, name_key
from engine.table_file.node import Node
from engine.words import counted, quote
from scorer.transfer.questions import OPPONENTS, Reading, UnreadableError, unsettled
from scorer.transfer.sheets.cells import GridCell, boxes_in, figure_in, flag_in, plain, short_fold
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.headings import meaning_of
from scorer.transfer.sheets.meanings import POINTS, Heading

WINGSPAN = 266192  # its number at BoardGameGeek, the same in every language
OURS = "wingspanScorer"  # in a play's metaData, with what a play has no field for

_SCORE_FIELDS = {"score": Heading.TOTAL, "rank": Heading.PLACE, "winner": Heading.WINNER}


class _Part:
    """One object of the file. A missing field is empty, and one of another shape is refused."""

    def __init__(self, node: Node) -> None:
        self.place = node.place
        self.fields = node.value if isinstance(node.value, dict) else node.expected("an object")

    def node(self, field: str) -> Node:
        return Node(self.fields.get(field), f"{self.place}.{field}".lstrip("."))

    def __getitem__(self, field: str) -> str:
        if isinstance(value := self.fields.get(field), list | dict):
            self.node(field).expected("text or a number")
        return "" if value is None else str(value).strip()

    def each(self, field: str) -> Iterator["_Part"]:
        return map(_Part, () if self.fields.get(field) is None else self.node(field).each())

    def inner(self, field: str) -> "_Part":
        """An object, which may be kept as JSON text. It is empty if it is anything else."""
        value, place = self.fields.get(field), self.node(field).place
        try:
            return _Part(Node(json.loads(value) if isinstance(value, str) else value, place))
        except (ValueError, RecursionError):
            return _Part(Node({}, place))


def read_bgstats(document: object, reading: Reading) -> list[DraftGame]:
    root, players, seen = _Part(Node(document)), {}, Counter[str]()
    for player in root.each("players"):
        seen[key := name_key(player["name"])] += 1
        players[plain(player["id"])] = player
        if seen[key] > 1:
            player.fields["name"] = name = f"{player['name']} ({seen[key]})"
            reading.note(player.place, f"another player of the same name is called {quote(name)}")
    games = {plain(game["id"]): game for game in root.each("games")}
    locations = {plain(location["id"]): location["name"] for location in root.each("locations")}
    drafts, others = [], 0
    for play in root.each("plays"):
        game = games.get(plain(play["gameRefId"])) or play.node("gameRefId").expected("a game's id")
        if not _is_wingspan(game):
            others += 1
        elif flag_in(play["ignored"]):
            reading.warn(play.place, "this play is marked to be ignored, and is left out")
        elif not (count := sum(1 for _ in play.each("playerScores"))):
            reading.warn(play.place, "this play has no players, and is left out")
        elif count > MAX_PLAYERS:
            reading.unreadable.append(f"{play.place}: a game has 1 to {MAX_PLAYERS} players")
        else:
            added = (games.get(plain(e["gameRefId"]), game) for e in play.each("expansionPlays"))
            about = _about(play, {game, *added}, locations.get(plain(play["locationRefId"]), ""))
            drafts.append(DraftGame(list(_seats(play, players, reading)), about, play.place))
    if not drafts:
        none = f"this BG Stats file has no play of Wingspan (bggId {WINGSPAN})"
        raise UnreadableError([*reading.unreadable, none][0])
    reading.note("", "Read as a BG Stats file")
    if others:
        reading.note("", f"Passed over {counted(others, 'play')} of other games")
    return drafts


def _is_wingspan(game: _Part) -> bool:
    """Asia is also played on its own, and a game that was added by hand has no number."""
    names, number = {short_fold(game["name"]), short_fold(game["bggName"])}, plain(game["bggId"])
    by_hand = number in ("", "0") and "wingspan" in names
    return number == str(WINGSPAN) or by_hand or "wingspanasia" in names


def _about(play: _Part, played: set[_Part], location: str) -> list[GridCell]:
    ours = play.inner("metaData").inner(OURS)
    titles = (box[field] for box in played for field in ("name", "bggName"))
    boxes = {box for text in (*titles, play["board"]) for box in boxes_in(text)}
    fields = {
        Heading.DATE: ("playDate", "" if flag_in(ours["undated"]) else play["playDate"]),
        Heading.NOTE: ("comments", play["comments"]),
        Heading.MINUTES: ("durationMin", play["durationMin"]),
        Heading.BOXES: ("board", ours["boxes"] or " ".join(boxes)),
        Heading.GAME: ("metaData", ours["game"]),
        Heading.LOCATION: ("locationRefId", location),
    }
    return [GridCell(text, play.place, field, meaning) for meaning, (field, text) in fields.items()]


def _seats(play: _Part, players: dict[str, _Part], reading: Reading) -> Iterator[DraftSeat]:
    seen, scores = Counter[str](), list(play.each("playerScores"))
    for score in scores:
        found = players.get(plain(score["playerRefId"]))
        player = found or score.node("playerRefId").expected("a player's id")
        name, more = score["anonymousName"] or player["name"], score.inner("metaData")
        is_automa = flag_in(more["isNpc"]) or flag_in(player.inner("metaData")["isNpc"])
        is_automa = is_automa or name == AUTOMA.name
        if len(scores) == 2 and flag_in(player["isAnonymous"]) and not is_automa:
            if "anonymous" not in reading.answers:
                cause = "the only opponent is anonymous, and may be the Automa"
                raise unsettled("anonymous", play.place, cause, OPPONENTS)
            is_automa = reading.answers["anonymous"] == "automa"
        # One anonymous player stands for every guest at the table.
        seen[key := name_key(name := AUTOMA.name if is_automa else name)] += 1
        name = f"{name} {seen[key]}" if seen[key] > 1 else name
        cells = [GridCell(score[f], score.place, f, held) for f, held in _SCORE_FIELDS.items()]
        sheet = list(_score_sheet(play, more["scoreUuid"] or player["uuid"]))
        if sum(figure_in(cell.text) or 0 for cell in sheet) == figure_in(score["score"]):
            cells += sheet
        elif sheet:
            reading.warn(score.place, "its score sheet does not give its score, and is left out")
        yield DraftSeat(GridCell(name, player.place, "name"), cells)


def _score_sheet(play: _Part, key: str) -> Iterator[GridCell]:
    """One player's rows of it. Rows of one category add up."""
    for group in play.inner("scoresheet").each("groups"):
        for row in group.each("rows"):
            meaning = meaning_of(row["label"]) or meaning_of(row["templateId"])
            if meaning in POINTS and (text := row.inner("scores")[key]):
                yield GridCell(text, row.place, row["label"], meaning, row["label"], said=True)
