"""Import, from the upload to its undo, and export."""

import re
from datetime import date
from typing import Any

from flask import (
    Blueprint,
    Response,
    abort,
    current_app,
    flash,
    g,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.blueprints import BlueprintSetupState
from werkzeug.exceptions import RequestEntityTooLarge

from scorer.languages.choosing import speak_english
from scorer.store import claims
from scorer.transfer import differences, limits
from scorer.transfer.answers import settled_in
from scorer.transfer.limits import MAX_UPLOAD as MAX_UPLOAD
from scorer.transfer.questions import LAYOUTS, Answers, Reading, UnreadableError, UnsettledError
from scorer.transfer.report import turned_text
from scorer.transfer.sheets.grid import letters
from scorer.transfer.sheets.meanings import CHOICES
from scorer.transfer.storing import imports, records
from scorer.transfer.uploads import Uploads
from scorer.transfer.writing import MEDIA_TYPES, export, write_games
from scorer.web.connection import db
from scorer.web.current_game import find_game
from scorer.web.form_pages import Page, posted, show

blueprint = Blueprint("transfer", __name__)
blueprint.before_request(speak_english)  # or the shared parts alone would be translated

MAX_REQUEST = MAX_UPLOAD + 100_000  # with the form around the file
GAMES_A_PAGE = 20
PATIENCE_SECONDS = 1.5  # a shorter import needs no progress page

_KEY = "<string(length=32):key>"


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    state.app.extensions["uploads"] = Uploads(state.app.config["DATA"])


def _uploads() -> Uploads:
    uploads: Uploads = current_app.extensions["uploads"]
    return uploads


@blueprint.url_value_preprocessor
def _before_the_form_is_parsed(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if endpoint == "transfer.upload":
        request.max_content_length = MAX_REQUEST
    if values and "key" in values and not re.fullmatch("[0-9a-f]+", values["key"]):
        abort(404)


@blueprint.errorhandler(RequestEntityTooLarge)
def _too_large(_: Exception) -> Page:
    return _upload_page(f"Nothing was read, because {limits.TOO_LARGE}."), 413


def _go(endpoint: str, **values: Any) -> Page:
    return redirect(url_for(endpoint, **values), 303)


def _upload_page(error: str = "") -> str:
    past = imports.past(db())
    latest = next((done for done in past if done.id == request.args.get("done", type=int)), None)
    return render_template(
        "transfer/upload.html", error=error, past=past, latest=latest, limits=limits
    )


@blueprint.route("/import", methods=["GET", "POST"])
def upload() -> Page:
    if not posted():
        return _upload_page()
    file = request.files.get("file")
    if not file or not file.filename:
        return _upload_page("Choose a file first."), 422
    try:
        return _go(".preview", key=_uploads().keep(file.stream, file.filename))
    except OSError as error:
        return _upload_page(f"The file cannot be kept here: {error.strerror}."), 422


def _gone() -> Page:
    flash("That file is no longer kept here. Choose it again.", "warn")
    return _go(".upload")


@blueprint.get(f"/import/{_KEY}")
def preview(key: str) -> Page:
    """The answers so far are in the address, so Back and a reload keep them."""
    if (job := _uploads().jobs.get(key)) and not job.problem:
        return _go(".progress", key=key)
    if (name := _uploads().name(key)) is None:
        return _gone()
    settled = settled_in(request.args)
    context: dict[str, object] = {"key": key, "name": name, "settled": settled}
    context |= {"read": Reading(), "letters": letters}
    context |= {"meanings": CHOICES, "layouts": LAYOUTS}
    try:
        context["read"] = reading = _uploads().read(key, settled)
        plan = imports.plan(db(), reading.games)
    except UnsettledError as error:
        context["read"] = error.so_far
        questions = {question.field: question for question in error.questions}
        return show("transfer/questions.html", questions=questions, **context)
    except (UnreadableError, imports.BadGameError) as error:
        context["read"] = getattr(error, "so_far", None) or context["read"]
        return render_template("transfer/refused.html", problem=str(error), **context), 422
    pages = max(1, -(-len(plan.logs) // GAMES_A_PAGE))
    page = min(max(request.args.get("page", 1, type=int), 1), pages)
    shown = range(len(plan.logs))[(page - 1) * GAMES_A_PAGE : page * GAMES_A_PAGE]
    context |= {"reading": reading, "plan": plan, "page": page, "pages": pages, "shown": shown}
    context["differences"] = differences
    return show("transfer/preview.html", **context)


@blueprint.post(f"/import/{_KEY}")
def add(key: str) -> Page:
    if not _uploads().jobs.get(key) and _uploads().name(key) is None:
        return _gone()
    settled = settled_in(request.form)
    copies = Answers(request.form.items()).each("keep").items()
    keep = {game: imports.Keeping(copy) for game, copy in copies if copy in tuple(imports.Keeping)}
    _uploads().add(key, settled, keep).ended.wait(PATIENCE_SECONDS)
    return _go(".progress", key=key, **settled)


@blueprint.get(f"/import/{_KEY}/progress")
def progress(key: str) -> Page:
    job, settled = _uploads().jobs.get(key), settled_in(request.args)
    if job and not job.ended.is_set():
        page = render_template("transfer/progress.html", job=job, name=_uploads().name(key))
        return Response(page, headers={"Refresh": "1"})
    if job and job.done:
        if not job.done.id:
            flash("Nothing was added: every game in that file is already here.")
        return _go(".upload", done=job.done.id)
    flash(f"Nothing was added: {job.problem}." if job else "The app was restarted.", "warn")
    return _go(".preview", key=key, **settled)


@blueprint.post("/imports/<int(max=1000000000):number>/<any(undo, redo):action>")
def take_back(number: int, action: str) -> Page:
    if not (done := imports.find(db(), number)):
        abort(404, "There is no such import.")
    if action == "undo" and not done.undone:
        flash(turned_text(imports.undo(db(), number), done.file_name, "Took out"))
    elif action == "redo" and done.undone:
        flash(turned_text(imports.redo(db(), number), done.file_name, "Put back"))
    return _go(".upload")


def _withheld() -> list[str]:
    """A log would show the cards of the seats on other phones."""
    return claims.in_play_elsewhere(db(), g.visitor.phone)


@blueprint.get("/export")
def exports() -> Page:
    any_games = db().execute("SELECT 1 FROM games WHERE NOT withdrawn LIMIT 1").fetchone()
    return show("transfer/exports.html", any_games=bool(any_games), withheld=_withheld())


@blueprint.get(f"/export/wingspan.<any({', '.join(MEDIA_TYPES)}):format>")
def download(format: str) -> Page:
    written = export(db(), format, _withheld())
    if written.warning:
        flash(written.warning, "warn")
    return _file(written.data, f"wingspan-{date.today()}", format)


@blueprint.get("/games/<game:game_id>/play.bgsplay")
def play(game_id: str) -> Page:
    stored = find_game(game_id)
    if not stored.finished:
        abort(404, "This game has no result yet. Finish it first.")
    game = records.as_recorded(stored.whole)
    name = f"wingspan-{game.date or 'undated'}-{game.id[:4]}"
    return _file(write_games([game], "bgsplay"), name, "bgsplay")


def _file(content: bytes, name: str, format: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.{format}"'}
    return Response(content, mimetype=MEDIA_TYPES[format], headers=headers)
