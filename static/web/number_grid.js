// One grid of numbers for several cells. A tap fills the marked cell, and the mark moves on to the next empty one.
(() => {
  const entries = () => [...document.querySelectorAll("[data-grid] .entry:not(.automa *)")];
  const cellOf = (entry) => entry.querySelector(".cell");
  // A cell that a mat counts, or that another phone enters, is marked only by a tap.
  const waits = (entry) => !entry.matches(".theirs, .passed") && !cellOf(entry).value && !(cellOf(entry).placeholder > 0);

  // A name, since the page may be replaced under it.
  let marked;
  const markedEntry = () => entries().find((entry) => cellOf(entry).name === marked);

  function show() {
    const [grid, current] = [document.querySelector(".number-grid"), markedEntry()];
    if (!grid) return;
    for (const entry of entries()) entry.classList.toggle("marked", entry === current);
    const [cell, caption] = [current && cellOf(current), grid.querySelector("p")];
    const label = cell?.getAttribute("aria-label");
    caption.textContent = label ?? caption.dataset.idle;
    grid.setAttribute("aria-label", label ? sentences.say("inOneTap", { cell: label }) : caption.dataset.idle);
    grid.className = `number-grid scripted own ${current?.dataset.cube ?? ""}`;
    for (const button of grid.querySelectorAll("button")) {
      button.disabled = !cell;
      button.setAttribute("aria-pressed", button.value === cell?.value.trim());
    }
  }

  function mark(entry) {
    marked = cellOf(entry).name;
    show();
  }

  function fill(number) {
    const [all, current] = [entries(), markedEntry()];
    const cell = cellOf(current);
    const text = cell.value.trim();
    cell.value = text.endsWith("+") ? text + number : number;
    cell.blur();
    mark(all.slice(all.indexOf(current) + 1).find(waits) ?? current);
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  }

  const entryAt = (target) => entries().find((entry) => entry.contains(target));

  // On a mat the cell fills much of its card, so only a second tap asks for the keypad.
  document.addEventListener("mousedown", (event) => {
    const entry = entryAt(event.target);
    if (entry?.matches(".space:not(.marked)") && matchMedia("(pointer: coarse)").matches) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const [number, entry] = [event.target.closest(".number-grid button"), entryAt(event.target)];
    if (number) return fill(number.value);
    if (!entry) return;
    if (event.target.closest("label") || entry.matches(".space:not(:focus-within)")) {
      event.preventDefault();
      document.activeElement.blur();
    }
    mark(entry);
  });
  document.addEventListener("focusin", ({ target }) => target.matches(".cell") && entryAt(target) && mark(entryAt(target)));
  document.addEventListener("input", show);

  function start() {
    marked = entries().filter(waits).map(cellOf)[0]?.name;
    show();
  }
  start();
  document.addEventListener("arrived", start);
})();
