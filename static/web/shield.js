// Takes the taps for a moment, on the whole screen or on one spot.
const shield = (() => {
  const DOUBLE_TAP_MS = 350;
  const SHIFT_MS = 500;
  const LAST_TAP = "last-tap";

  function raise(ms, spot) {
    const node = document.createElement("div");
    node.className = spot ? "shield spot" : "shield";
    if (spot) Object.assign(node.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    node.addEventListener("mousedown", (event) => event.preventDefault());
    document.body.append(node);
    setTimeout(() => node.remove(), ms);
  }

  // For as long as another tap there would be the second half of a double tap.
  function after(tap) {
    const left = tap ? tap.time + DOUBLE_TAP_MS - Date.now() : 0;
    if (left > 0 && left <= DOUBLE_TAP_MS) raise(left, tap);
  }

  // The page has moved by itself, so a finger on its way down would meet another control.
  const afterAShift = () => raise(SHIFT_MS);

  // The second tap would land on the next page, whether that is loaded or put in this one's place.
  let lastTap = null;
  function remember({ detail, clientX: x, clientY: y }) {
    lastTap = detail && { x, y, time: Date.now() };
    try {
      sessionStorage.setItem(LAST_TAP, JSON.stringify(lastTap));
    } catch {} // storage can be off or full
  }
  addEventListener("click", remember, true);
  document.addEventListener("arrived", () => after(lastTap));
  try {
    after(JSON.parse(sessionStorage.getItem(LAST_TAP)));
  } catch {}

  return { after, afterAShift };
})();
