"""The styles and scripts that most pages share, joined: each request costs a phone several ms."""

from pathlib import Path

BUNDLES = {
    "every_page.css": (
        "web/base.css",
        "web/forms.css",
        "web/game.css",
        "mats/mat.css",
        "duet/map.css",
        "referee/referee.css",
        "automa/automa.css",
        "phones/phones.css",
        "lookup/lookup.css",
        "offline/offline.css",
    ),
    "every_page.js": (
        "vendor/htmx-4.0.1.min.js",
        "web/sentences.js",
        "web/outbox.js",
        "web/drafts.js",
        "web/send.js",
        "web/previews.js",
        "web/overtype.js",
        "web/cells.js",
        "web/number_grid.js",
        "web/next_cell.js",
        "web/search.js",
        "web/keyboard.js",
        "web/downloads.js",
        "web/shield.js",
        "lookup/lookup.js",
        "web/next_page.js",  # after the lookup, whose Back must be undone first
    ),
    "live_page.js": ("vendor/idiomorph-0.8.0.min.js", "phones/live.js"),
}


def asset_bytes(static: Path, name: str) -> bytes:
    return b"\n".join((static / part).read_bytes() for part in BUNDLES.get(name, (name,)))
