// What htmx fetches as you type (points, a verdict, offers) is never left to stand for older input.
(() => {
  const RETRY_MS = 2000;
  const retries = new WeakMap();

  function withdraw({ sourceElement: source, sourceEvent, target }, refused) {
    const searching = source.matches("input");
    if (!source.isConnected || (!searching && !source.matches("[aria-live]"))) return;
    const text = sentences.say((searching ? "search" : "preview") + (refused ? "Refused" : "Silent"));
    // Said once, since a screen reader reads out each change.
    if (target.textContent !== text) {
      target.replaceChildren(Object.assign(document.createElement("p"), { className: "notice warn", textContent: text }));
    }
    if (!searching) for (const points of document.querySelectorAll(".entry .points[id]")) points.replaceChildren();
    if (refused) return;
    const asker = searching ? source : (sourceEvent.target.closest("form") ?? document.body);
    retries.set(source, setTimeout(() => asker.dispatchEvent(new Event(sourceEvent.type, { bubbles: true })), RETRY_MS));
  }

  document.addEventListener("htmx:before:request", ({ target }) => clearTimeout(retries.get(target)));
  document.addEventListener("htmx:error", ({ detail }) => detail.ctx && withdraw(detail.ctx, false));
  // A proxy that cannot reach the app answers 502 to 504.
  document.addEventListener("htmx:response:error", ({ detail: { ctx } }) => withdraw(ctx, ![502, 503, 504].includes(ctx.response.status)));
})();
