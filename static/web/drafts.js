// Keeps a half-typed form in this browser until it is saved.
// A cell that has changed on the server since comes back as a clash; other fields give way.
const drafts = (() => {
  const PREFIX = `${document.body.dataset.root ?? ""}draft:`;
  const LEFT = `${PREFIX}left`;
  const KEEP_MS = 30 * 24 * 60 * 60 * 1000;
  const NOT_TYPED = ["csrf_token", "sender", "seen", "queried", "warned_at", "token", "page"];

  const currentForm = () => document.querySelector("form[data-draft]");
  const ticks = (field) => field.type === "checkbox" || field.type === "radio";
  const idOf = (field) => (ticks(field) ? `${field.name}=${field.value}` : field.name);
  const valueOf = (field) => (ticks(field) ? field.checked : field.value);
  const fieldsOf = (form) =>
    [...form.querySelectorAll("input[name], select[name], textarea[name]")].filter(
      (field) => !NOT_TYPED.includes(field.name) && !field.name.startsWith("was-"),
    );
  const wasOf = (field) => field.matches(".cell") && field.form.elements[`was-${field.name}`];

  // Storage can be full or turned off, and the form must work all the same.
  function withStorage(use, kind = "localStorage") {
    try {
      return use(window[kind]);
    } catch {
      return null;
    }
  }

  let shown = new Map();

  function keep(form) {
    const changed = fieldsOf(form)
      .filter((field) => valueOf(field) !== shown.get(idOf(field)))
      .map((field) => [idOf(field), { was: shown.get(idOf(field)), now: valueOf(field) }]);
    if (!changed.length) return forget(form.dataset.draft);
    const page = { title: document.title.replace(/ · [^·]*$/, ""), path: location.pathname + location.search };
    const draft = { at: Date.now(), ...page, fields: Object.fromEntries(changed) };
    write(form.dataset.draft, draft);
  }

  const read = (name) => withStorage((store) => JSON.parse(store.getItem(PREFIX + name)));
  const write = (name, draft) => withStorage((store) => store.setItem(PREFIX + name, JSON.stringify(draft)));
  const forget = (name) => withStorage((store) => store.removeItem(PREFIX + name));

  // A form has been saved as `body`. Whatever was typed after it was sent is still a draft.
  function saved(name, body) {
    if (!name) return;
    const sent = new URLSearchParams(body);
    const pairs = [...sent].map((pair) => pair.join("="));
    const asSent = (id, value) => (typeof value === "boolean" ? pairs.includes(id) : sent.get(id));
    // The page may stay a moment longer, and must not make a new draft of what is saved.
    if (currentForm()?.dataset.draft === name) {
      for (const [id, value] of shown) shown.set(id, asSent(id, value) ?? value);
    }
    const draft = read(name);
    const later = Object.entries(draft?.fields ?? {})
      .map(([id, { was, now }]) => [id, { was: asSent(id, now) ?? was, now }])
      .filter(([, { was, now }]) => was !== now);
    if (later.length) write(name, { ...draft, fields: Object.fromEntries(later) });
    else forget(name);
  }

  function restore(form) {
    shown = new Map(fieldsOf(form).map((field) => [idOf(field), valueOf(field)]));
    const draft = read(form.dataset.draft);
    const restored = fieldsOf(form).filter((field) => {
      const kept = draft?.fields[idOf(field)];
      return kept && kept.now !== valueOf(field) && (wasOf(field) || kept.was === valueOf(field));
    });
    for (const field of restored) {
      const { was, now } = draft.fields[idOf(field)];
      field[ticks(field) ? "checked" : "value"] = now;
      shown.set(idOf(field), was);
      if (wasOf(field)) wasOf(field).value = was;
      field.closest("details")?.setAttribute("open", "");
    }
    keep(form);
    if (restored.length) announce(form);
  }

  const unsaved = (field) => field.matches(".cell") && field.value && field.value !== shown.get(idOf(field));

  // After a refresh from the server, which has changed every field but the typed ones.
  function catchUp(typed) {
    const form = currentForm();
    const cells = typed.filter((field) => !field.isConnected && unsaved(field));
    if (cells.length) gone.set(sayGone(cells), cells);
    for (const field of form ? fieldsOf(form) : []) if (!typed.includes(field)) shown.set(idOf(field), valueOf(field));
    if (form) bringBack(form);
    form?.dispatchEvent(new Event("input", { bubbles: true }));
    return pointOutOthers();
  }

  const gone = new Map(); // the cells that each notice is about

  // Their round, seat or bird has gone from the page, so nothing else would say so.
  function sayGone(cells) {
    const typed = cells.map((cell) => `${cell.ariaLabel} = ${cell.value}`).join("; ");
    const said = Object.assign(document.createElement("div"), { className: "notice warn", textContent: sentences.say("draftGone", { typed }) });
    said.setAttribute("role", "status");
    document.getElementById("trouble").after(said);
    return said;
  }

  // The whole page has gone from the game, so the next one in this tab says what was typed on it.
  function leave(typed) {
    const cells = typed.filter(unsaved).map(({ name, value, ariaLabel }) => ({ name, value, ariaLabel }));
    withStorage((store) => store.setItem(LEFT, JSON.stringify(cells)), "sessionStorage");
  }

  function sayLeft() {
    const left = withStorage((store) => JSON.parse(store.getItem(LEFT)), "sessionStorage") ?? [];
    withStorage((store) => store.removeItem(LEFT), "sessionStorage");
    const cells = left.filter(({ name, value }) => currentForm()?.elements[name]?.value !== value);
    if (cells.length) sayGone(cells);
  }

  // The change that took them away has been undone.
  function bringBack(form) {
    for (const [said, cells] of gone) {
      if (!cells.every(({ name, defaultValue }) => form.elements[name]?.value === defaultValue)) continue;
      for (const { name, value } of cells) form.elements[name].value = value;
      said.remove();
      gone.delete(said);
    }
  }

  function notice(name, ...content) {
    const made = Object.assign(document.createElement("p"), { className: "notice warn" });
    made.setAttribute("role", "status");
    made.dataset.unsaved = name;
    const text = document.createElement("span");
    const discard = Object.assign(document.createElement("button"), {
      type: "button",
      className: "button small",
      textContent: sentences.say("discard"),
    });
    discard.addEventListener("click", () => {
      forget(name);
      location.reload();
    });
    text.append(...content);
    made.append(text, discard);
    return made;
  }

  function announce(form) {
    form.prepend(notice(form.dataset.draft, sentences.say("draftBack")));
    // After htmx has started, so that the points are worked out again.
    const rework = () => setTimeout(() => form.dispatchEvent(new Event("input", { bubbles: true })));
    if (document.readyState === "complete") rework();
    else addEventListener("load", rework);
  }

  // Whether a draft's page still lacks something of it. Its bird, seat or card may be gone,
  // or its numbers entered since.
  async function stillMissing(name, draft) {
    const headers = { "X-Send": "1", "X-Live": "1", "X-Peek": "1" };
    const answer = await fetch(draft.path, { headers, signal: AbortSignal.timeout?.(4000) });
    if (answer.status >= 500) return true;
    const page = new DOMParser().parseFromString(await answer.text(), "text/html");
    const form = [...page.forms].find((form) => form.dataset.draft === name);
    return (form ? fieldsOf(form) : []).some((field) => {
      const [kept, value] = [draft.fields[idOf(field)], valueOf(field)];
      // An empty cell can be saved as 0 without anybody having typed that.
      return kept && kept.now !== value && (kept.was === value || (kept.was === "" && value === "0"));
    });
  }

  // Numbers left behind on another page of this game are missing from its scores.
  // A draft that is not pointed out is still kept, since Undo can bring its page back.
  async function pointOut(name, draft) {
    const over = "deleted" in document.getElementById("bar").dataset || "error" in document.body.dataset;
    const onItsWay = outbox.all().some((post) => post.draft === name);
    const missing = !over && !onItsWay && (await stillMissing(name, draft).catch(() => true));
    const said = [...document.querySelectorAll("[data-unsaved]")].find((notice) => notice.dataset.unsaved === name);
    if (name === currentForm()?.dataset.draft) return; // its own page has arrived meanwhile
    if (!missing) said?.remove();
    else if (!said) {
      const link = Object.assign(document.createElement("a"), { href: draft.path, textContent: draft.title });
      document.getElementById("trouble").after(notice(name, sentences.say("draftElsewhere"), " ", link));
      shield.afterAShift();
    }
  }

  function pointOutOthers() {
    const game = location.pathname.match(/.*\/games\/(\w+)/)?.[1];
    const keys = withStorage((store) => Object.keys(store).filter((key) => key.startsWith(PREFIX))) ?? [];
    const checks = keys.map((key) => {
      const name = key.slice(PREFIX.length);
      const draft = read(name);
      if (!draft || Date.now() - draft.at > KEEP_MS) forget(name);
      else if (name.startsWith(`${game}/`) && name !== currentForm()?.dataset.draft) return pointOut(name, draft);
    });
    return Promise.all(checks);
  }

  function start() {
    gone.clear();
    pointOutOthers();
    if (currentForm()) restore(currentForm());
    sayLeft();
  }
  start();
  document.addEventListener("arrived", start);
  // On the window, so that it runs after scripts that change other fields in reply.
  addEventListener("input", (event) => {
    const form = event.target.closest("form[data-draft]");
    if (form) keep(form);
  });
  // A page brought back from the browser's memory may show a game that has moved on.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  return { catchUp, leave, saved };
})();
