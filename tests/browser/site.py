"""Builds of the phone edition, and a static host that can misbehave."""

import io
import mimetypes
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit
from zipfile import ZipFile

from filelock import FileLock

from scripts.site.build import assets, digest, site_files
from scripts.site.python_files import ROOT, fetch_pyodide, libraries, python_zip

KEPT = ROOT / ".cache"
PATH = "/club/wingspan/"
MIGRATION = """
@migrations()
def second_edition(db):
    db.execute("CREATE TABLE second_edition (id INTEGER)")
"""


@cache
def python():
    """The slow part of a build. It is made once, and kept until its sources change."""
    folders = ("engine/**/*.*", "scorer/**/*.*", "templates/**/*.*", "scripts/site/*.*")
    sources = sorted(path for folder in folders for path in ROOT.glob(folder))
    parts = [bytes(path) + path.read_bytes() for path in sources if path.suffix != ".pyc"]
    parts += [f"{name} {found.version}".encode() for name, found in libraries().items()]
    kept = KEPT / f"python-{digest(*parts)}.zip"
    KEPT.mkdir(exist_ok=True)
    with FileLock(KEPT / "python.lock"):
        fetch_pyodide()
        if not kept.exists():
            for old in KEPT.glob("python-*.zip"):
                old.unlink()
            (partial := KEPT / "partial").write_bytes(python_zip())
            partial.rename(kept)
        return kept.read_bytes()


@cache
def files():
    return site_files(assets(), python(), effort=1)


@cache
def next_version():
    """The same app with one more migration."""
    schema = "scorer/store/schema"
    changed = io.BytesIO(python().replace(f"{schema}.pyc".encode(), f"{schema}.old".encode()))
    with ZipFile(changed, "a") as archive:
        archive.writestr(f"{schema}.py", (ROOT / f"{schema}.py").read_text("utf-8") + MIGRATION)
    return site_files(assets(), changed.getvalue(), effort=1)


class Host(ThreadingHTTPServer):
    """Serves `files` under a sub-path, as GitHub Pages does, but with no compression."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), _Request)
        self.files = files
        self.url = f"http://127.0.0.1:{self.server_port}{PATH}"
        self.cut_off = set()  # files of which only half is sent
        self.asked = []
        self.bytes_sent = 0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser may hang up."""


class _Request(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.name = urlsplit(self.path).path.removeprefix(PATH) or "index.html"
        self.server.asked.append(self.name)
        found = self.name in self.server.files
        name = self.name if found else "404.html"
        content = self.server.files.get(name, b"")
        tag = f'"{digest(content)}"'
        unchanged = found and self.headers["If-None-Match"] == tag
        self.send_response(304 if unchanged else 200 if found else 404)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("ETag", tag)
        self.end_headers()
        return b"" if unchanged else content

    def do_GET(self):
        content = self.do_HEAD()
        if self.name in self.server.cut_off:
            content = content[: len(content) // 2]
        self.server.bytes_sent += len(content)
        self.wfile.write(content)

    def log_message(self, *_):
        pass
