"""A real server, and a hand on a phone that counts what it does."""

import json
import multiprocessing
import os
import re
import socket
import subprocess
import sys
from contextlib import closing

from scorer.store import database

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Skips the moment in which a page ignores the second half of a double tap, and tells by how
# much the page is too wide.
_SKIP_THE_PAUSE = """() => {
  document.getAnimations().forEach((animation) => animation.finish());
  document.querySelectorAll(".shield.spot").forEach((shield) => shield.remove());
  return document.documentElement.scrollWidth - document.documentElement.clientWidth;
}"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


class Server:
    """`shared` asks for keys, as `--lan` does, while still listening only on loopback."""

    program = "scorer"

    def __init__(self, data, shared=False):
        self.data = data
        self.shared = shared
        self.port = free_port() if shared else 0

    def start(self, *options):
        arguments = ["serve", "--port", str(self.port), "--data", str(self.data), *options]
        arguments += ["--public-url", f"http://127.0.0.1:{self.port}"] * self.shared
        self.output = self._launch(arguments)
        links = map(re.compile(r"((http://127\.0\.0\.1:(\d+))\S*)").search, self.output)
        self.link, self.url, port = next(filter(None, links)).groups()
        self.port = int(port)

    def _launch(self, arguments):
        command = [sys.executable, "-m", self.program, *arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        return self.process.stdout

    def kill(self):
        self.process.kill()
        self.process.communicate()


class ForkedServer(Server):
    """The same, started in a tenth of the time."""

    def _launch(self, arguments):
        forks = multiprocessing.get_context("forkserver")
        forks.set_forkserver_preload(["tests.browser.preloaded"])
        ours, theirs = forks.Pipe(duplex=False)
        self.process = forks.Process(target=_serve, args=(arguments, theirs), daemon=True)
        with ours, theirs:
            self.process.start()
            return os.fdopen(os.dup(ours.fileno()), encoding="utf-8")

    def kill(self):
        self.process.kill()
        self.process.join()
        self.output.close()


def _serve(arguments, output):
    from tests.browser.preloaded import serve  # too slow to import where nothing is served

    serve(arguments, output)


class Hand:
    """Every tap and key goes through here. Scrolling is free, and focus never is."""

    def __init__(self, page):
        self.page = page
        self.count = 0

    def tap(self, locator):
        self.count += 1
        assert self.page.evaluate(_SKIP_THE_PAUSE) <= 0, f"{self.page.url} scrolls sideways"
        locator.tap()

    def keys(self, text):
        self.count += len(text)
        self.page.keyboard.type(text)

    def control(self, name):
        page = self.page
        return page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first

    def go(self, name):
        with self.page.expect_navigation():
            self.tap(self.control(name))
        self.page.wait_for_selector("body:not([aria-busy])", state="attached")

    def cell(self, label):
        return self.page.get_by_role("textbox", name=label, exact=True)

    def enter(self, label, number):
        """A button where there is one, and otherwise a tap and the keys.

        A zero takes nothing, unless a grid of numbers is waiting for this cell.
        """
        cell = self.cell(label)
        group = self.page.get_by_role("group", name=f"{label}, in one tap")
        button = group.get_by_role("button", name=str(number), exact=True)
        if number == 0 and not button.and_(self.page.locator(".number-grid *")).count():
            cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
        elif button.count():
            self.tap(button)
        elif cell.evaluate("cell => cell.matches('.space:not(.marked) *')"):
            self.tap(cell)
            self.enter(label, number)
        else:
            self.tap(cell)
            self.keys(str(number))

    def start(self, *names):
        self.page.goto("/new")
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Name in seat {seat}").fill(name)
        self.go("Start the game")

    def load(self, document):
        self.page.goto("/load")
        file = {"name": "game.json", "mimeType": "application/json"}
        self.page.get_by_label("Table file").set_input_files(
            file | {"buffer": json.dumps(document).encode()}
        )
        self.go("Load the game")

    @property
    def game(self):
        return re.search("/games/[0-9a-f]+", self.page.url)[0]

    def download(self):
        return self.page.request.get(f"{self.game}/table.json").json()

    def database(self):
        return closing(database.connect(self.data))

    def totals(self):
        return [int(text) for text in self.page.locator(".total td").all_inner_texts()]
