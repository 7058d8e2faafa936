// After a save, puts the game's next page in this one's place, which is much quicker than loading it.
// The shared scripts live on, and start afresh at the "arrived" event.
const nextPage = (() => {
  const OWN_ASSETS = ':is(script, link[rel="stylesheet"]):not([data-shared])';
  const gameOf = ({ pathname }) => pathname.match(/\/games\/(\w+)/)?.[1];
  const polls = (page) => page.getElementById("bar")?.hasAttribute("data-poll");

  // A page's own scripts cannot be stopped, so such a page is left by loading the next.
  let lasting = polls(document) && !document.head.querySelector(OWN_ASSETS);
  let shown = location.pathname;

  // Only a load gives an anchor its :target.
  const canShow = (address) => lasting && gameOf(address) === gameOf(location) && !address.hash && !document.querySelector("dialog[open]");
  const fits = (page) => polls(page) && page.documentElement.lang === document.documentElement.lang;

  // A copy, since a script that was parsed elsewhere does not run.
  function load(asset) {
    const copy = document.createElement(asset.localName);
    for (const { name, value } of asset.attributes) copy.setAttribute(name, value);
    return new Promise((done) => {
      Object.assign(copy, { async: false, onload: done, onerror: done });
      document.getElementById("print-styles").before(copy);
    });
  }

  function swap(page) {
    const lookup = document.getElementById("lookup");
    page.getElementById("lookup").remove();
    for (const node of [...document.body.children]) if (node !== lookup) node.remove();
    lookup.before(...page.body.children);
    for (const name of ["style", "data-sent-back"]) document.body.removeAttribute(name);
    document.title = page.title;
    htmx.process(document.body);
  }

  // A screen reader starts at the heading, as it would after a load.
  function startAtTheTop() {
    const wanted = document.querySelector("main [autofocus]");
    const heading = document.querySelector("main h1");
    scrollTo(0, 0);
    if (wanted) wanted.focus();
    else if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  }

  async function show(page, address, replace) {
    const own = [...page.head.querySelectorAll(OWN_ASSETS)];
    const loadAll = (kind) => Promise.all(own.filter((asset) => asset.matches(kind)).map(load));
    lasting = !own.length;
    await loadAll("link");
    if (location.pathname !== shown) return;
    history[replace ? "replaceState" : "pushState"](null, "", address);
    shown = location.pathname;
    swap(page);
    document.dispatchEvent(new Event("arrived"));
    startAtTheTop();
    if (lasting) return;
    document.body.setAttribute("aria-busy", "true");
    await loadAll("script");
    document.body.removeAttribute("aria-busy");
  }

  // Back must show the game as it is now.
  addEventListener("popstate", () => gameOf(location) && location.pathname !== shown && location.reload());

  return { canShow, fits, show };
})();
