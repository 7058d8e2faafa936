"""The Flask app."""

import mimetypes
from datetime import timedelta
from importlib import import_module
from io import BytesIO
from pathlib import Path

from flask import Flask, Response, request, send_file
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFProtect
from werkzeug.routing import BaseConverter

from engine.table_file.node import MAX_BYTES
from scorer.languages import choosing
from scorer.languages.catalogues import FolderOfCatalogues
from scorer.phones import access
from scorer.phones.poll_cache import PollCache
from scorer.store import games, upgrading
from scorer.web import connection, responses, retries, templating
from scorer.web.bundles import BUNDLES, asset_bytes
from scorer.web.cookie import Sessions
from scorer.web.network import Network
from scorer.web.request_queue import RequestQueue

# The modules that have a `blueprint` of pages.
_VIEWS = (
    "assistant.views",
    "automa.views",
    "can_play.views",
    "duet.views",
    "flock.views",
    "history.views.after_game",
    "history.views.games",
    "history.views.players",
    "history.views.seasons",
    "history.views.stats",
    "home.views",
    "learn.views",
    "lookup.views.cards",
    "lookup.views.rules",
    "mats.views.birds",
    "mats.views.bonus",
    "mats.views.hummingbirds",
    "mats.views.mat",
    "mats.views.nectar",
    "mats.views.own_birds",
    "offline.views",
    "pad.views.figures",
    "pad.views.final",
    "pad.views.result",
    "pad.views.table",
    "pad.views.undo",
    "phones.views.keys",
    "phones.views.seats",
    "photo.views.bonus",
    "photo.views.mat",
    "phones.views.switch",
    "referee.views.automa",
    "referee.views.manage",
    "referee.views.refereed",
    "referee.views.turns",
    "setup.views",
    "transfer.views.import_export",
    "transfer.views.table_files",
    "web.errors",
    "web.language_picker",
    "web.retries",
)
_AROUND_A_FILE = 10_000  # bytes of the form that carries it

# Python takes these from the system, and Windows's registry can call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class _App(Flask):
    jinja_environment = templating.Templates
    session_interface = Sessions()

    def dispatch_request(self) -> ResponseReturnValue:
        return retries.answered_once(super().dispatch_request)

    def send_static_file(self, filename: str) -> Response:
        if filename not in BUNDLES:
            return super().send_static_file(filename)
        joined = BytesIO(asset_bytes(Path(str(self.static_folder)), filename))
        return send_file(joined, download_name=filename)


class _GameId(BaseConverter):
    regex = games.ID_PATTERN


def _make_room_for_a_file() -> None:
    if request.mimetype == "multipart/form-data" and request.max_content_length == MAX_BYTES:
        request.max_content_length = MAX_BYTES + _AROUND_A_FILE


def create_app(data: Path | str, network: Network | None = None) -> Flask:
    """Returns the app for a computer, with its database in the folder `data`."""
    from scorer.web.compression import compress_responses  # a phone lacks its libraries

    app = build_app(Path(data), network)
    app.secret_key = upgrading.prepare(Path(data))
    compress_responses(app)
    app.config["POLLS"] = PollCache(RequestQueue(app.wsgi_app))
    app.wsgi_app = app.config["POLLS"]  # type: ignore[method-assign]
    return app


def build_app(data: Path, network: Network | None = None) -> Flask:
    """Returns what both editions share. It has not yet opened its database."""
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # A wheel has these folders inside the package; a checkout has them beside it.
    package = Path(__file__).parent
    root = package if (package / "templates").is_dir() else package.parent
    app = _App(__name__, template_folder=root / "templates", static_folder=root / "static")
    app.config.update(
        CATALOGUES=FolderOfCatalogues(package / "translations"),
        DATA=data,
        NETWORK=network or Network(),
        PORT=8000,  # until the server knows its own
        MAX_CONTENT_LENGTH=MAX_BYTES,
        PERMANENT_SESSION_LIFETIME=timedelta(days=365),
        SEND_FILE_MAX_AGE_DEFAULT=timedelta(days=365),
        SESSION_COOKIE_NAME="wingspan",
        SESSION_COOKIE_SAMESITE="Lax",
        # A late reply to a preview must not put back a cookie that a save has just changed.
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # a game outlasts the default hour
        WTF_CSRF_SSL_STRICT=False,  # it asks for the Referer, which pages never send
    )
    app.before_request(choosing.speak_this_phones)
    app.teardown_request(choosing.speak_english)
    app.before_request(access.admit)
    app.before_request(_make_room_for_a_file)
    CSRFProtect(app)
    app.url_map.converters["game"] = _GameId
    templating.configure(app)
    for name in _VIEWS:
        app.register_blueprint(import_module(f"scorer.{name}").blueprint)
    app.teardown_appcontext(connection.release_db)
    app.after_request(responses.finish)
    return app
