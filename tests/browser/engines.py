"""One way to drive both engines, so that a scenario is written once.

Playwright drives Chromium and Selenium drives WebKit. Each supplies only real clicks, real keys
and a way to run a script; finding controls and waiting are shared.
"""

import json
import time
from contextlib import suppress
from urllib.parse import urljoin

from playwright.sync_api import Error as PlaywrightError
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys

PATIENCE_SECONDS = 30

_FIND = """
  const words = (text) => (text ?? "").replace(/\\s+/g, " ").trim();
  const nameOf = (node) => words(node.ariaLabel ?? node.labels?.[0]?.innerText ?? node.innerText);
  const root = document.querySelector("dialog[open]") ?? document;
  const controls = [...root.querySelectorAll("a, button, input, summary")]
    .filter((node) => node.getClientRects().length && node.closest(args[1]));
  const control = controls.find((node) => nameOf(node) === args[0])
    ?? controls.find((node) => nameOf(node).includes(args[0]));
"""
# Where to click, once the page is at rest and nothing covers the control.
_ARRIVED = """return !window.left?.isConnected && document.readyState === 'complete'
  && !document.body.hasAttribute('aria-busy')"""
_SPOT = f"""{_FIND}
  if (!control || document.readyState !== "complete" || sender.busy()) return null;
  for (const animation of document.getAnimations()) animation.finish();
  control.scrollIntoView({{block: "center", behavior: "instant"}});
  const box = control.getBoundingClientRect();
  const spot = [box.x + box.width * args[2], box.y + box.height / 2].map(Math.round);
  return control.contains(document.elementFromPoint(...spot)) ? spot : null;
"""


class User:
    patience = PATIENCE_SECONDS

    def until(self, script, *args, wanted=None):
        """The script's result, once it is the one wanted, or else once it is anything."""
        deadline, result = time.monotonic() + self.patience, None
        while time.monotonic() < deadline:
            with suppress(PlaywrightError, WebDriverException):  # between two pages
                result = self.run(script, *args)
                if result if wanted is None else result == wanted:
                    return result
            time.sleep(0.05)
        shown = self.run("return document.body.innerText.replace(/\\s+/g, ' ')")
        raise AssertionError(f"Got {result!r} for {args}, and not {wanted!r}, on:\n{shown}")

    def click(self, name, within="*", across=0.5):
        self.click_at(*self.until(_SPOT, name, within, across))

    def go(self, name, within="*"):
        spot = self.until(_SPOT, name, within, 0.5)
        self.run("window.left = document.querySelector('main')")
        self.click_at(*spot)
        self.until(_ARRIVED, name)

    def enter(self, name, text):
        self.click(name, "input")
        self.keys(str(text))

    def sees(self, text, within="body"):
        found = "[...document.querySelectorAll(args[1])]"
        self.until(f"return {found}.some((node) => node.innerText.includes(args[0]))", text, within)

    def has_value(self, name, value):
        self.until(f"{_FIND} return control?.value", name, "input", wanted=value)

    def has_totals(self, *totals):
        script = "return [...document.querySelectorAll('.total td')].map((td) => +td.innerText)"
        self.until(script, wanted=list(totals))

    def load(self, document):
        self.open("/load")
        self.run(
            """const chosen = new DataTransfer();
            chosen.items.add(new File([args[0]], "game.json"));
            document.querySelector("[type=file]").files = chosen.files;""",
            json.dumps(document),
        )
        self.go("Load the game")

    def download(self):
        return self.run(
            """const game = location.pathname.match(/.*games.[0-9a-f]+/)[0];
            return fetch(`${game}/table.json`).then((answer) => answer.json());"""
        )


class InChromium(User):
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, path):
        self.page.goto(urljoin(self.url, path))

    def reload(self):
        self.page.reload()

    def run(self, script, *args):
        return self.page.evaluate(f"(args) => {{ {script} }}", list(args))

    def click_at(self, x, y):
        self.page.mouse.click(x, y)

    def keys(self, text):
        self.page.keyboard.type(text)


class InWebKit(User):
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, path):
        self.driver.get(urljoin(self.url, path.removeprefix("/")))

    def reload(self):
        self.driver.refresh()

    def run(self, script, *args):
        return self.driver.execute_script(f"const args = arguments; {script}", *args)

    def click_at(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def keys(self, text):
        ActionChains(self.driver).send_keys(text.replace("\n", Keys.RETURN)).perform()
