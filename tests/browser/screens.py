"""What every screen must hold to."""

from axe_playwright_python.base import AXE_SCRIPT, AxeResults

NARROW = {"width": 360, "height": 740}
WIDER = (
    {"width": 390, "height": 844},
    {"width": 820, "height": 1180},
    {"width": 1366, "height": 768},
)

_SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, summary, select, input")]
  .filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.matches("p a"))
  .map((e) => [e.outerHTML.slice(0, 90), (e.closest("label") ?? e).getBoundingClientRect()])
  .filter(([, box]) => box.width < 43.5 || box.height < 43.5)
  .map(([html]) => html)"""
# Only these are fetched, since the rules that passed are most of a report.
_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations"""
_LOW_CONTRAST = """async () => (await axe.run({
  runOnly: ["color-contrast", "link-in-text-block"], resultTypes: ["violations"],
})).violations.flatMap((rule) => rule.nodes.map((node) => node.html))"""


def check_screen(page):
    """It has big targets, passes axe in light and dark, and fits a phone, a tablet and a laptop."""
    assert page.evaluate(_SMALL_TARGETS) == [], page.url
    page.evaluate(AXE_SCRIPT)
    report = AxeResults({"violations": page.evaluate(_VIOLATIONS)})
    assert report.violations_count == 0, f"{page.url}\n{report.generate_report()}"
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(_LOW_CONTRAST) == [], page.url
    page.emulate_media(color_scheme="light")
    for size in (*WIDER, NARROW):
        page.set_viewport_size(size)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], page.url
