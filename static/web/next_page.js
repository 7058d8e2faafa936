// After a save, puts the game's next page in this one's place, which is much quicker than loading it.
// The shared scripts live on, and start afresh at the "arrived" event.
const nextPage = (() => {
  const OWN_ASSETS = ':is(script, link[rel="stylesheet"]):not([data-shared])';
  const LEAVING = ["change", "blur", "focusout"];
  const gameOf = ({ pathname }) => pathname.match(/\/games\/(\w+)/)?.[1];
  const polls = (page) => page.getElementById("bar")?.hasAttribute("data-poll");

  // A page's own scripts cannot be stopped, so such a page is left by loading the next.
  let lasting = polls(document) && !document.head.querySelector(OWN_ASSETS);
  // Back may have changed the address between this page's load and this script.
  const [loaded] = performance.getEntriesByType("navigation");
  let shown = new URL(loaded && loaded.type !== "navigate" ? loaded.name : location).pathname;

  // Only a load gives an anchor its :target.
  const canShow = (address) => lasting && gameOf(address) === gameOf(location) && !address.hash;
  // A page in another language, or of another version, must be loaded. The server keeps its messages for that.
  const headers = { "X-Shell": document.body.dataset.shell };
  const fits = (page) => polls(page) && page.body.dataset.shell === document.body.dataset.shell;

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
    // Chrome tells of a field that is taken away as if the player had left it.
    const silence = (event) => event.stopImmediatePropagation();
    for (const type of LEAVING) addEventListener(type, silence, true);
    for (const node of [...document.body.children]) if (node !== lookup) node.remove();
    for (const type of LEAVING) removeEventListener(type, silence, true);
    lookup.before(...page.body.children);
    for (const name of ["style", "data-sent-back"]) document.body.removeAttribute(name);
    document.title = page.title;
    htmx.process(document.body);
  }

  // A screen reader starts at the heading, or at a message above it, as it would after a load.
  function startAtTheTop() {
    const wanted = document.querySelector("main [autofocus]");
    const first = [...document.querySelectorAll("main :is(h1, .notice)")].find((node) => node.offsetParent);
    scrollTo(0, 0);
    if (wanted) wanted.focus();
    else if (first) Object.assign(first, { tabIndex: -1 }).focus({ preventScroll: true });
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
  const followAddress = () => gameOf(location) && location.pathname !== shown && location.reload();
  addEventListener("popstate", followAddress);
  followAddress();

  return { canShow, headers, fits, show };
})();
