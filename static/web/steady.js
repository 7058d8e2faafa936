// The turn screen changes under the finger, so a tap that was meant for one button can land on
// another. For a moment after a tap, or after another phone's change, a shield takes the taps.
(() => {
  document.addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
    if (!detail || !target.closest('button:not([type="button"]), a.button')) return; // the keyboard follows its focus
    shield.after({ x, y, time: Date.now() });
  }, true);

  // This phone's own answers replace the screen. Only another phone's change it in place.
  const controls = () => [...document.querySelectorAll("#screen :is(h1, .step, .open-share, .dock)")]
    .map((node) => node.dataset.step ?? node.textContent).join();
  let shown = controls();
  document.addEventListener("refreshed", () => (shown = controls()));
  new MutationObserver(() => {
    if (controls() !== shown) shield.afterAShift();
    shown = controls();
  }).observe(document.querySelector("main"), { subtree: true, childList: true, attributeFilter: ["value"] });
})();
