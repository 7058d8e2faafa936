"""Writes the phone edition. `scripts/build-site DIR` runs this."""

import gzip
import json
import mimetypes
import shutil
from hashlib import sha256
from pathlib import Path

import click

from scorer.app import build_app
from scorer.offline.failures import failure_words
from scorer.web.bundles import BUNDLES, asset_bytes
from scripts.site.language_files import SiteLanguages
from scripts.site.python_files import PYODIDE, ROOT, fetch_pyodide, licences, python_zip
from scripts.site.recogniser_files import recogniser_files

PIECE = 2_000_000  # bytes before packing: the most that a broken download fetches again
WORKER = ROOT / "static" / "offline" / "worker"
# A host without a page for missing addresses can still open these on a first visit.
WAYS_IN = ("404.html", "new/index.html", "games/index.html", "rules/index.html")
OWN_FOLDERS = ("static", "python", "languages", "recogniser", "worker")

_START = """import {{ serve }} from "./{folder}/serve.js";
import {{ loadPyodide }} from "./{folder}/pyodide.js";
import createPyodideModule from "./{folder}/pyodide.asm.js";

serve({site}, {{ loadPyodide, createPyodideModule }});
"""


def digest(*contents: bytes) -> str:
    return sha256(b"".join(contents)).hexdigest()[:20]


def assets() -> dict[str, bytes]:
    paths = (path for path in sorted((ROOT / "static").rglob("*.*")) if WORKER not in path.parents)
    names = [*(path.relative_to(ROOT / "static").as_posix() for path in paths), *BUNDLES]
    return {f"static/{name}": asset_bytes(ROOT / "static", name) for name in names}


def site_files(
    assets: dict[str, bytes],
    python: bytes,
    effort: int = 9,
    translations: Path = ROOT / "scorer" / "translations",
) -> dict[str, bytes]:
    """Returns each file by its path. `effort` is how hard the large ones are packed."""
    languages = SiteLanguages(translations)
    kept = assets | languages.files | {"licences.txt": licences().encode()}
    pieces: dict[str, list[str]] = {}
    wasm = (PYODIDE / "pyodide.asm.wasm").read_bytes()
    for name, whole in {"pyodide.asm.wasm": wasm, "python_stdlib.zip": python}.items():
        for start in range(0, len(whole), PIECE):
            packed = gzip.compress(whole[start : start + PIECE], effort, mtime=0)
            pieces.setdefault(name, []).append(piece := f"python/{digest(packed)}.bin")
            kept[piece] = packed

    # The browser fetches these itself. Some hosts do not know that .mjs is a script.
    scripts = (*sorted(WORKER.iterdir()), PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs")
    worker = {path.with_suffix(".js").name: path.read_bytes() for path in scripts}
    folder = f"worker/{digest(*worker.values())}"
    version = digest(*kept.values(), *worker.values())[:10]
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    site = {"version": version, "pieces": pieces, "lock": lock, "languages": languages.names}
    site["failures"] = {"en": failure_words(), **languages.in_each(failure_words)}
    site["files"] = {name: _described(name, content) for name, content in kept.items()}

    templates = build_app(ROOT).jinja_env
    first_visit, elsewhere = (
        languages.page(templates.get_template(f"offline/{name}.html"), version=version)
        for name in ("first_visit", "elsewhere")
    )
    return {
        **kept,
        **{f"{folder}/{name}": content for name, content in worker.items()},
        **dict.fromkeys(WAYS_IN, elsewhere),
        "index.html": first_visit,
        "sw.js": _START.format(folder=folder, site=json.dumps(site)).encode(),
    }


def _described(name: str, content: bytes) -> dict[str, object]:
    media_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    if media_type.startswith("text/"):
        media_type += "; charset=utf-8"
    packed = name.endswith(".bin")
    return {"hash": digest(content), "size": len(content), "type": media_type, "packed": packed}


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def main(folder: Path) -> None:
    """Write the phone edition into DIR, which is new, is empty or holds an earlier build."""
    has_files = any(not path.name.startswith(".") for path in folder.glob("*"))
    if has_files and not ((folder / "sw.js").exists() and (folder / "licences.txt").exists()):
        raise click.UsageError(f"{folder} holds other files. Name a new or empty folder.")
    fetch_pyodide()
    files = site_files(assets() | recogniser_files(), python_zip())
    for name in OWN_FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    click.echo(f"Wrote {sum(map(len, files.values())) / 1e6:.1f} MB to {folder}.")


if __name__ == "__main__":
    main(prog_name="scripts/build-site")
