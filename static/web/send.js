// Sends forms in the background, so that a dropped connection costs nothing: the page says so,
// keeps the form in the outbox, and tries again. The server takes a repeat for the retry that it is.
const sender = (() => {
  // In the phone edition there is no connection to lose, and slow work holds up every answer.
  const onAPhone = "onAPhone" in document.body.dataset;
  const TIMEOUT_MS = onAPhone ? 60000 : 12000;
  const LONG_WORK_MS = 25000;
  const RETRY_MS = 2000;
  const STALE_MS = 12 * 60 * 60 * 1000;
  const pause = () => new Promise((resume) => setTimeout(resume, RETRY_MS));
  const parse = (html) => new DOMParser().parseFromString(html, "text/html");

  const plain = (answer) => answer.headers.get("Content-Type")?.startsWith("text/plain");

  // What the poll says gives way to what a save says, and never wipes it.
  let polled = false;
  let offline = false;
  // Why a form was not saved. The success of the next one in line does not wipe it.
  let refusal = "";

  function say(message, byPoll = false) {
    if (byPoll && !polled && !message) return;
    polled = byPoll;
    const trouble = document.getElementById("trouble");
    trouble.textContent = message;
    trouble.hidden = !message;
  }

  let taps = 0;

  function bodyOf(form, button) {
    const data = new FormData(form);
    // Each tap on a counter adds to it, so the second must not look like the first one sent again.
    if ("counter" in form.dataset) data.append("tap", (taps += 1));
    if (button?.name) data.append(button.name, button.value);
    return form.enctype === "multipart/form-data" ? data : String(new URLSearchParams(data));
  }

  // Tries until the server answers, or until `options`, asked anew each time, gives nothing.
  async function ask(url, options, trouble) {
    for (let asked, cutShort = 0; (asked = options()); await pause()) {
      const began = Date.now();
      try {
        const signal = AbortSignal.timeout?.(TIMEOUT_MS);
        const response = await fetch(url, { ...asked, headers: { ...asked.headers, "X-Send": "1" }, signal });
        const text = await response.text();
        // The app's own refusals are plain text; these are from a proxy that cannot reach it.
        if ([502, 503, 504].includes(response.status) && !plain(response)) throw new Error();
        offline = false;
        say(refusal);
        return { status: response.status, headers: response.headers, text };
      } catch {
        // A browser stops a worker that is busy for too long, and would do so at every try.
        if (onAPhone && asked.method && Date.now() - began > LONG_WORK_MS && (cutShort += 1) > 1) {
          return { status: 507, headers: new Headers({ "Content-Type": "text/plain" }), text: sentences.say("tooLong") };
        }
        offline = !onAPhone;
        say(trouble);
      }
    }
  }

  const onItsPage = (post) => post.page === location.pathname;

  // Where to go next, or nothing if the form was not saved.
  async function deliver(post) {
    let body;
    const options = () => {
      if (post.kept && !outbox.has(post)) return null;
      body = post.body;
      const headers = typeof body === "string" ? { "Content-Type": "application/x-www-form-urlencoded" } : {};
      return { method: "POST", body, headers };
    };
    const unsent = (onItsPage(post) ? "unsent" : "otherUnsent") + (post.kept ? "Kept" : "");
    const answer = await ask(post.url, options, sentences.say(unsent, post));
    outbox.drop(post);
    // Another tab has sent it, and what followed there must not be overwritten.
    if (!answer) return new URL(location.href);
    if (answer.status === 204) {
      drafts.saved(post.draft, body);
      return new URL(answer.headers.get("Location"), location.href);
    }
    if (answer.status === 422 && onItsPage(post)) return showProblems(answer.text);
    const reason = plain(answer) ? answer.text : sentences.say(answer.status === 422 ? "seeWhy" : "answered", answer);
    if (!onItsPage(post)) refusal = `${sentences.say("otherRefused", post)} ${reason}`;
    else refusal = plain(answer) ? reason : `${sentences.say("refused")} ${reason}`;
    say(refusal);
  }

  function showProblems(html) {
    document.querySelector("main").replaceWith(parse(html).querySelector("main"));
    document.body.dataset.sentBack = "";
    say(refusal);
    htmx.process(document.querySelector("main"));
    document.querySelector("form[data-draft]")?.dispatchEvent(new Event("input", { bubbles: true }));
    document.querySelector('[aria-invalid="true"]')?.focus({ preventScroll: true });
    // A problem with the form as a whole is said at the top, and a second tap may overrule it.
    const problem = document.querySelector(".error, .query") ?? document.querySelector("main .notice.warn:not(#phones *)");
    problem?.scrollIntoView({ block: "center" });
  }

  function refresh(page) {
    document.title = page.title;
    for (const region of page.querySelectorAll("[data-region]")) {
      document.getElementById(region.id)?.replaceWith(region);
      htmx.process(region);
    }
    document.dispatchEvent(new Event("refreshed"));
  }

  // A form marked data-stay leaves the page in place and refreshes its data-region parts.
  async function follow(post, next) {
    const samePage = next.pathname === location.pathname;
    if (post.stay && onItsPage(post) && samePage) {
      history.replaceState(null, "", next);
      return refresh(parse((await ask(next, () => ({}), sentences.say("behind"))).text));
    }
    // Leaving would hide a refusal, or cut short what is still in line.
    if (waiting.size || refusal) return;
    if (onItsPage(post)) return open(next, samePage || secret());
    await leave(() => location.reload());
  }

  // However such a page is left, the next one takes its place in the history, so that Back does not show it.
  const secret = () => document.querySelector("[data-secret]") !== null;

  // Back leaves it in the history all the same, so Forward gets the page above it instead.
  function passOver() {
    document.querySelector("main").hidden = true;
    location.replace(document.querySelector("#bar a").href);
  }
  if (secret() && performance.getEntriesByType("navigation")[0]?.type === "back_forward") passOver();
  // After the reload that drafts.js begins, which this replaces.
  addEventListener("pageshow", (event) => event.persisted && secret() && passOver());

  function leave(how) {
    const load = () => (how(), pause()); // If the next page never comes, this one must work again.
    return rulesDialog ? rulesDialog.whenClosed(load) : load();
  }

  async function open(next, replace) {
    if (nextPage.canShow(next)) {
      const answer = await ask(next, () => ({ redirect: "manual", headers: nextPage.headers }), sentences.say("behind"));
      if (answer.status === 204) return open(new URL(answer.headers.get("Location"), next), replace);
      const page = answer.status === 200 && parse(answer.text);
      if (page && nextPage.fits(page)) return nextPage.show(page, next, replace);
    }
    await leave(() => location[replace ? "replace" : "assign"](next));
  }

  // Forms can follow each other faster than the server answers, so they wait in line.
  let queue = Promise.resolve();
  const waiting = new Set();
  let unfinished = 0;

  function enqueue(post) {
    post.kept = outbox.keep(post);
    waiting.add(post);
    unfinished += 1;
    queue = queue
      .then(async () => {
        const next = await deliver(post).finally(() => waiting.delete(post));
        if (next) await follow(post, next);
        else document.dispatchEvent(new Event("not-saved"));
      })
      .catch((error) => reportError(error))
      .finally(() => (unfinished -= 1));
    return queue;
  }

  let sending = false;

  async function send(form, button) {
    const post = {
      url: form.action,
      body: bodyOf(form, button),
      page: location.pathname,
      title: document.title.replace(/ · [^·]*$/, ""),
      draft: form.dataset.draft,
      stay: "stay" in form.dataset,
    };
    refusal = "";
    if (post.stay) {
      form.dispatchEvent(new Event("queued", { bubbles: true }));
      return enqueue(post);
    }
    // What is corrected while the form waits goes with its next try.
    const amend = ({ target }) => {
      if (!form.contains(target) || !waiting.has(post)) return;
      post.body = bodyOf(form, button);
      if (outbox.has(post)) outbox.keep(post);
    };
    sending = true;
    form.setAttribute("aria-busy", "true");
    addEventListener("input", amend);
    await enqueue(post);
    removeEventListener("input", amend);
    form.removeAttribute("aria-busy");
    sending = false;
  }

  // The game may have moved on a long way since, so an old form is not sent unasked.
  function offerToSend(posts) {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const notice = make("p", { className: "notice warn" });
    const button = (textContent, act) =>
      make("button", { type: "button", className: "button small", textContent, onclick: () => (notice.remove(), posts.forEach(act)) });
    const text = sentences.say("perhapsUnsent", { title: posts[0].title, day: sentences.day(posts[0].at) });
    notice.dataset.unsaved = "";
    notice.append(make("span", { textContent: text }), button(sentences.say("send"), enqueue), button(sentences.say("discard"), outbox.drop));
    document.getElementById("trouble").after(notice);
  }

  // What an earlier page left unsent goes first. A phone that is shut out keeps it for later.
  function pickUp() {
    const left = outbox.all().filter(({ at }) => ![...waiting].some((post) => post.at === at));
    const stale = left.filter((post) => Date.now() - post.at > STALE_MS);
    if (stale.length) offerToSend(stale);
    left.slice(stale.length).forEach(enqueue);
  }
  if (!("error" in document.body.dataset)) pickUp();
  document.addEventListener("arrived", pickUp);

  // A link must not overtake what is still in line, or lead to the browser's error page.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([hx-get])");
    const inThisTab = !(event.ctrlKey || event.metaKey || event.shiftKey || link?.target);
    if (!link || event.defaultPrevented || !inThisTab || !(waiting.size || offline || secret())) return;
    event.preventDefault();
    const follow = () => location[secret() ? "replace" : "assign"](link.href);
    if (!waiting.size && !offline) follow();
    // The connection may have come back since the last poll.
    else if (!waiting.size) fetch(document.querySelector("link[rel=icon]").href, { cache: "no-store" }).then(({ ok }) => ok && follow(), () => {});
    else if (!sending) queue.then(() => refusal || follow());
  });
  addEventListener("beforeunload", (event) => [...waiting].some((post) => !post.kept) && event.preventDefault());

  document.addEventListener("submit", (event) => {
    const form = event.target;
    if (event.defaultPrevented || form.method !== "post") return;
    event.preventDefault();
    if (!sending || "stay" in form.dataset) send(form, event.submitter);
  });

  document.addEventListener("click", (event) => event.target.closest("[data-print]") && print());

  return {
    plain,
    busy: () => unfinished > 0,
    connected(message) {
      offline = false;
      say(message, true);
    },
    disconnected(reason) {
      if (onAPhone) return;
      offline = true;
      say(reason || sentences.say("disconnected"), true);
    },
  };
})();
