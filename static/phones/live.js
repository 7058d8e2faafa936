// Keeps a game's page in step with the other phones, without touching what is being typed.
(() => {
  const POLL_MS = 1000;
  const MOST_GAP_PX = 100;
  const bar = () => document.getElementById("bar");
  const ticks = (field) => field.type === "checkbox" || field.type === "radio";
  const wasOf = (field) => field.form?.elements[`was-${field.name}`];

  function typedIn(field) {
    if (field.matches("select")) {
      const first = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
      return first?.value !== field.value;
    }
    if (field.type === "radio") return [...field.form.elements].some((f) => f.name === field.name && f.checked !== f.defaultChecked);
    return ticks(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
  }

  const all = (root, selector) => [...root.querySelectorAll(selector)];

  // With ids, each control stays itself when something comes or goes above it.
  function identify(main) {
    const times = new Map();
    for (const node of all(main, ":is(a, button, input, select, textarea, details, [hx-post]):not(#offers *)")) {
      if (node.id && !node.id.startsWith("live-")) continue;
      const own = node.matches("details") ? node.firstElementChild?.textContent : node.getAttribute("href") ?? node.name;
      const value = node.matches("button") ? node.value || node.textContent : ticks(node) ? node.value : "";
      const key = [node.tagName, own, value, node.closest(".quick")?.getAttribute("aria-label"), node.form?.getAttribute("action")].join();
      times.set(key, (times.get(key) ?? 0) + 1);
      node.id = `live-${key.replace(/[^a-z0-9]/gi, (letter) => `_${letter.charCodeAt()}`)}-${times.get(key)}`;
    }
  }

  // The server says a message only once, and does not know of drafts. Returns what puts them back.
  function liftNotices(main, page) {
    const movedOn = page.title !== document.title;
    // What it said about a save may be untrue after another phone's Undo or Redo. A warning stays,
    // since it may be the only word of numbers that were not saved.
    const [was, is] = [main, page].map((root) => root.querySelector('form[action$="/redo"] [name="step"]')?.value);
    const lifted = all(main, 'div.notice[role="status"]:not(#phones *), [data-unsaved]')
      .filter(({ dataset }) => "unsaved" in dataset || !(movedOn || ("passing" in dataset && was !== is)))
      .map((notice) => ({ notice, parent: notice.parentNode, after: notice.previousElementSibling }));
    for (const { notice } of lifted) notice.remove();
    return () => {
      for (const { notice, parent, after } of lifted) {
        if (after?.isConnected) after.after(notice);
        else parent.prepend(notice);
      }
    };
  }

  let touched = null;
  let pressing = false;
  addEventListener("pointerdown", ({ target }) => ([touched, pressing] = [target.closest("[id], .entry"), true]));
  for (const type of ["pointerup", "pointercancel", "contextmenu", "change", "blur"]) addEventListener(type, () => (pressing = false));

  // Holds still what a finger is on or will go to next. Returns what scrolls it back into place.
  function anchor(main) {
    const top = (node) => node.getBoundingClientRect().top;
    const inView = (node) =>
      main.contains(node) && node.offsetParent && !node.closest(".dock, #phones") && top(node) > 0 && top(node) < innerHeight;
    // The heading has the focus when a page arrives, and no finger is going there.
    const focused = document.activeElement.matches("h1, .notice") ? null : document.activeElement;
    const inHand = [focused, touched, ...all(main, ".entry:not(.theirs)")].filter(inView);
    const places = [...inHand, ...(scrollY > 0 ? all(main, "[id]").filter(inView) : [])].map((node) => [node, top(node)]);
    return () => {
      const [node, was] = places.find(([node]) => node.offsetParent) ?? [];
      if (!node) return;
      const moved = top(node) - was;
      // A short page first needs room to scroll.
      if (moved >= 1) document.body.style.minHeight = `${Math.ceil(scrollY + innerHeight + moved)}px`;
      if (Math.abs(moved) >= 1) scrollBy(0, moved);
      // At the top of the page there is nothing to scroll back, so a small gap stands in.
      const gap = was - top(node);
      if (gap >= 1 && gap <= MOST_GAP_PX) main.style.paddingTop = `${gap}px`;
    };
  }

  function morph(page) {
    const [main, fresh] = [document, page].map((root) => root.querySelector("main"));
    const focused = document.activeElement;
    const fields = all(main, "input, select, textarea");
    // A cell in use keeps what it first showed, so that the server can tell a clash.
    const inUse = fields.filter((field) => typedIn(field) || (field === focused && !ticks(field)));
    if (inUse.includes(focused) && !typedIn(focused)) focused.addEventListener("blur", askAgain, { once: true });
    const kept = new Set([...inUse, ...inUse.map(wasOf), ...all(main, '#trouble, #offers, [name="sender"]')]);
    const callbacks = {
      beforeNodeMorphed: (node) => !kept.has(node),
      beforeAttributeUpdated: (name, node) =>
        name !== "open" && name !== "data-note" && !(name === "tabindex" && node === focused) && !(name === "class" && node.matches(".touched")),
    };
    [main, fresh].forEach(identify);
    const scrollBack = anchor(main);
    const putBack = liftNotices(main, page);
    Idiomorph.morph(bar(), page.getElementById("bar"), { callbacks });
    Idiomorph.morph(main, fresh, { callbacks, restoreFocus: false });
    putBack();
    document.title = page.title;
    htmx.process(main);
    drafts.catchUp(inUse);
    document.dispatchEvent(new Event("morphed"));
    if (document.activeElement !== focused) focused.focus({ preventScroll: true });
    scrollBack();
  }

  const askAgain = () => (bar().dataset.version = "");

  const get = (url) => fetch(url, { headers: { "X-Send": "1", "X-Live": "1" }, signal: AbortSignal.timeout?.(4000) });

  // A page holds still under a finger, the rules lookup or a photo, and once it has shown a problem with its form.
  const held = () => pressing || sender.busy() || "sentBack" in document.body.dataset || document.querySelector("dialog[open], [data-holds]");

  const gameOf = (path) => path.match(/\/games\/(\w+)/)?.[1];
  const typing = () => document.activeElement.matches("input, textarea") && !ticks(document.activeElement);

  // Why the server turned this phone away. It stays on show after the connection has closed.
  let shutOut = "";
  document.addEventListener("arrived", () => ([shutOut, pressing] = ["", false]));

  async function catchUp() {
    const [seen, asker] = [bar().dataset.version, bar()];
    let answer = await get(bar().dataset.poll);
    const behind = answer.ok && answer.headers.get("X-Version") !== seen && !held();
    if (behind) answer = await get(location.href);
    const text = await answer.text();
    if (sender.busy() || !asker.isConnected) return;
    if (!answer.ok && !sender.plain(answer)) throw new Error("a proxy cannot reach the app");
    shutOut = answer.status === 503 && !behind ? text : "";
    sender.connected(answer.ok ? "" : text);
    // This page's own save may have got there first.
    if (!answer.ok || !behind || held() || bar().dataset.version !== seen) return;
    if (answer.status !== 204) return morph(new DOMParser().parseFromString(text, "text/html"));
    const next = answer.headers.get("Location");
    if (gameOf(next) !== gameOf(location.pathname) && typing()) return sender.connected(sentences.say("gameReplaced"));
    drafts.leave(all(document, "main .cell").filter(typedIn));
    location.replace(next);
  }

  let failures = 0;
  async function poll() {
    const began = Date.now();
    try {
      if (!document.hidden) await catchUp();
      failures = 0;
    } catch {
      // Leaving the page also fails a request.
      if ((failures += 1) > 1 && !sender.busy()) sender.disconnected(shutOut);
    }
    setTimeout(poll, Math.max(200, began + POLL_MS - Date.now()));
  }
  setTimeout(poll, POLL_MS);

  // Only where the browser has it: over HTTPS, or on this computer.
  let lock = null;
  async function stayAwake() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
  }
  // WebKit refuses until this very page has been touched.
  for (const type of ["visibilitychange", "pointerup", "touchend", "keydown"]) addEventListener(type, stayAwake, { capture: true });
  stayAwake();
})();
