// The rules lookup: answers as you type, in a dialog that leaves the page beneath untouched.
// The lookup's own pages have no dialog, and only their search and filters come here.
const rulesDialog = (() => {
  const TYPING_MS = 70;
  const TIMEOUT_MS = 12000;
  const BACK_MS = 2000; // far longer than going back takes
  const $ = (id) => document.getElementById(id);
  const dialog = $("lookup");
  const root = dialog ?? document.querySelector("main");
  const [ask, view] = [$("ask"), $("lookup-view")];
  if (!ask) return; // a phone that has not been let in
  const field = ask.elements.q;
  const home = new URL(ask.action).pathname;

  const addressOf = (form) => new URL(`${form.action}?${new URLSearchParams(new FormData(form))}`);
  const inLookup = (url) => url.origin === location.origin && `${url.pathname}/`.startsWith(`${home}/`);

  let styled, request, typing;
  let trail = []; // the dialog's views, the one that shows last

  function loadStyles() {
    return new Promise((done) => {
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: dialog.dataset.styles });
      link.onload = done;
      link.onerror = () => done((styled = null));
      document.head.append(link);
    });
  }

  function trouble(message, retry) {
    const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert" });
    const again = Object.assign(document.createElement("button"), { className: "button small", onclick: retry });
    again.append(ask.dataset.again);
    notice.append(message, again);
    return notice;
  }

  // Puts an address in the view, or only its `part`. A later call wins, however slow this one is.
  async function load(url, part) {
    clearTimeout(typing);
    request?.abort();
    const mine = (request = new AbortController());
    const timeout = setTimeout(() => mine.abort(), TIMEOUT_MS);
    const fresh = document.createElement("template");
    let problem = "onAPhone" in document.body.dataset ? ask.dataset.silent : ask.dataset.disconnected;
    view.setAttribute("aria-busy", "true");
    try {
      if (dialog) styled ??= loadStyles();
      const response = await fetch(url, { headers: { "X-Lookup": "1" }, signal: mine.signal });
      if (response.ok) fresh.innerHTML = await response.text();
      else problem = ask.dataset.refused.replace("{status}", response.status);
      await styled;
    } catch {
      // Said below, unless a later request has taken over.
    }
    clearTimeout(timeout);
    if (request !== mine) return false;
    view.removeAttribute("aria-busy");
    const title = fresh.content.querySelector("title");
    title?.remove();
    if (!title) view.replaceChildren(trouble(problem, () => load(url)));
    else if (part) $(part).replaceWith(fresh.content.getElementById(part));
    else view.replaceChildren(fresh.content);
    const said = view.querySelector("[data-said]");
    Object.assign($("lookup-said"), { textContent: said?.dataset.said ?? "", lang: said?.lang || document.documentElement.lang });
    if (title && !dialog) {
      document.title = document.title.replace(/^.*(?= · )/, title.textContent);
      history.replaceState(null, "", url);
    }
    return true;
  }

  const scrollToHash = (url) => url.hash && view.querySelector(`[id="${url.hash.slice(1)}"]`)?.scrollIntoView();

  async function visit(url, { replace = false, scroll = 0 } = {}) {
    if (replace) trail.pop();
    else if (trail.length) trail.at(-1).scroll = view.scrollTop;
    trail.push({ url });
    if (dialog) $("lookup-back").hidden = trail.length < 2;
    if (!(await load(url))) return;
    view.scrollTop = scroll;
    if (!scroll) scrollToHash(url);
    if (document.activeElement !== field) view.focus({ preventScroll: true });
  }

  const search = () => visit(addressOf(ask), { replace: trail.at(-1)?.url.pathname === home });

  root.addEventListener("input", ({ target }) => {
    if (target !== field) return;
    clearTimeout(typing);
    typing = setTimeout(search, TYPING_MS);
  });
  root.addEventListener("change", ({ target }) => {
    if (!target.matches(".filters select")) return;
    trail.splice(-1, 1, { url: addressOf(target.form) });
    load(addressOf(target.form), "bird-list");
  });
  // Enter puts a phone's keyboard away.
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target !== ask) return visit(addressOf(event.target), { replace: true });
    view.focus({ preventScroll: true });
    search();
  });
  if (!dialog) return;

  // The dialog has one entry in the history, so that Back closes it and no more.
  let leaving = null;
  let address;

  // The dialog outlasts a change to the game's boxes or board, which the bar's button follows.
  function takeScope() {
    const { searchParams } = new URL(document.querySelector(".rules-button").href);
    for (const old of ask.querySelectorAll('[type="hidden"]')) old.remove();
    for (const [name, value] of searchParams) field.before(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }

  function open(link) {
    takeScope();
    trail = [];
    field.value = "";
    view.replaceChildren();
    dialog.showModal();
    (link.dataset.lookup === "ask" ? field : view).focus();
    visit(new URL(link.href));
    address = location.href;
    if (leaving) leaving.reopened = true;
    else history.pushState({ lookup: true }, "");
  }

  // Not on "close", which comes a moment late.
  function close() {
    dialog.close();
    if (leaving) return (leaving.reopened = false);
    leaving = { since: Date.now() };
    history.back();
  }

  // Loading another page would take the dialog from its reader, and would replace the dialog's
  // entry in the history in place of the page's. So it waits, and the dialog then stays closed.
  let loading = false;
  async function whenClosed(loadPage) {
    while (dialog.open || (leaving && Date.now() - leaving.since < BACK_MS)) await new Promise((resume) => setTimeout(resume, 50));
    loading = true;
    await loadPage().finally(() => (loading = false));
  }

  addEventListener("popstate", () => {
    // A save that ended while the dialog was open may have moved the page's address.
    if (leaving || dialog.open) history.replaceState(null, "", address);
    if (leaving?.reopened) history.pushState({ lookup: true }, "");
    else dialog.close();
    leaving = null;
  });
  for (const type of ["refreshed", "arrived"]) document.addEventListener(type, () => (address = location.href));
  // After a reload, the dialog's entry is still there, and Back would seem to do nothing.
  if (history.state?.lookup) history.back();

  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  // In a search field, Esc would only empty it.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || event.isComposing) return;
    event.preventDefault();
    close();
  });
  $("lookup-close").addEventListener("click", close);
  $("lookup-back").addEventListener("click", () => {
    const [{ url, scroll }] = trail.splice(-2);
    if (url.pathname === home) field.value = url.searchParams.get("q") ?? "";
    trail.push({ url });
    visit(url, { replace: true, scroll });
  });
  // Only the backdrop is the dialog itself.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());

  document.addEventListener(
    "click",
    (event) => {
      const link = event.target.closest("a[data-lookup], #lookup a");
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.stopPropagation();
      const url = new URL(link.href);
      const inPlace = link.getAttribute("href").startsWith("#");
      if (!inPlace && !inLookup(url)) return (link.target = "_blank");
      event.preventDefault();
      if (inPlace) scrollToHash(url);
      else if (dialog.open) visit(url, { replace: link.matches(".pager a") });
      else if (!loading) open(link);
    },
    { capture: true },
  );
  // The page's own scripts listen for these, to keep drafts and to ask for live points.
  for (const kind of ["input", "change", "submit"]) dialog.addEventListener(kind, (event) => event.stopPropagation());

  return { whenClosed };
})();
