// The turn screen is replaced after each answer. This keeps the reader's place in it.
(() => {
  const turn = () => document.getElementById("screen")?.dataset.turn;
  const steps = () => document.querySelectorAll(".step").length;
  let before = { steps: 0 };
  // A search box looks focused by the keyboard even when its offer is tapped.
  let tapped = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (tapped = type === "pointerdown"), true);

  document.addEventListener("queued", () => {
    const { id } = document.activeElement;
    const byKeyboard = !tapped && document.activeElement.matches(":focus-visible");
    before = { turn: turn(), steps: steps(), asked: !!document.getElementById("open"), id, byKeyboard };
  });

  document.addEventListener("refreshed", () => {
    const open = document.getElementById("open");
    const ended = before.asked && !open;
    if (ended || turn() !== before.turn) scrollTo(0, 0);
    // The guessed steps are saved with the turn, so they must not arrive out of sight.
    const news = open ?? ((ended || steps() > before.steps) && document.querySelector(".part:last-child"));
    if (news && (turn() === before.turn || steps() > 1)) news.scrollIntoView({ block: "nearest" });
    open?.querySelector("[autofocus]")?.focus();
    if (!before.byKeyboard || document.activeElement !== document.body) return;
    const same = before.id.startsWith("keep-") && document.getElementById(before.id);
    (same || open?.querySelector("button") || document.querySelector(".dock .main"))?.focus();
  });
})();
