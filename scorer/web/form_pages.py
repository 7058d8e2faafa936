"""What a view needs for a page with a form: whether it was sent, and showing it."""

from flask import render_template, request
from werkzeug import Response
from werkzeug.datastructures import MultiDict

Page = Response | str | tuple[str, int]


def posted() -> bool:
    return request.method == "POST"


def sent() -> "MultiDict[str, str] | None":
    return request.form if posted() else None


def previewing() -> bool:
    """Whether this post only asks what its numbers would score."""
    return posted() and "preview" in request.args


def refreshing() -> bool:
    """Whether a page that is open is fetched again, to follow the other phones."""
    return "X-Live" in request.headers


def show(template: str, **context: object) -> Page:
    """Render a form's page. After a post, it is shown to say what is wrong."""
    return render_template(template, **context), 422 if posted() else 200
