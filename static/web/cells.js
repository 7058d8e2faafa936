// One-tap numbers, the + key and Enter, for cells. They only type: the server reads the sums.
(() => {
  const cellOf = (element) => element.closest(".entry").querySelector(".cell");

  const adding = (text) => /^-?\d+([+-]\d+)+\+?$/.test(text);
  const added = (text) => text.match(/-?\d+/g).reduce((all, n) => all + Number(n), 0);

  function type(cell, text) {
    cell.value = text;
    cell.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function showState(entry) {
    const text = cellOf(entry).value.trim();
    for (const button of entry.querySelectorAll(".quick button")) {
      button.setAttribute("aria-pressed", button.value === text);
    }
    let sum = entry.querySelector(".sum");
    if (!sum) {
      sum = Object.assign(document.createElement("span"), { className: "sum" });
      entry.append(sum);
    }
    sum.textContent = adding(text) ? `${text} = ${added(text)}` : "";
    // With + and ± buttons beside it, a cell can have the keypad with the biggest keys.
    cellOf(entry).inputMode = "numeric";
  }

  function showAll() {
    document.querySelectorAll(".entry").forEach(showState);
    for (const { dataset } of document.querySelectorAll(".signs :enabled")) {
      document.getElementById(dataset.sign).inputMode = "tel";
    }
  }
  showAll();
  for (const type of ["input", "arrived"]) document.addEventListener(type, showAll);

  // A message is about the number that was sent, so it goes when that number does.
  document.addEventListener("input", ({ target }) => {
    if (!target.matches(".cell[aria-invalid]")) return;
    document.getElementById(target.getAttribute("aria-describedby")).remove();
    target.removeAttribute("aria-invalid");
    target.removeAttribute("aria-describedby");
    const main = target.form.querySelector("[data-text]");
    if (!target.form.querySelector(".query")) main.textContent = main.dataset.text;
  });

  // The main button floats, so an empty cell below the screen could be sent as 0 unseen.
  const seen = new Set();
  function noteSeen() {
    const bottom = document.querySelector(".dock")?.getBoundingClientRect().top ?? Infinity;
    for (const cell of document.querySelectorAll(".entry .cell")) {
      if (cell.getBoundingClientRect().top + 20 < bottom) seen.add(cell.name);
    }
  }
  addEventListener("scroll", noteSeen, { passive: true });
  document.addEventListener("arrived", () => seen.clear());
  addEventListener(
    "submit",
    (event) => {
      noteSeen();
      if (event.target.querySelector("[data-instead] .cell")?.value) return;
      const cells = [...event.target.querySelectorAll(".entry:not(.theirs, [data-optional] *) .cell")];
      const missed = cells.find((cell) => !cell.value && !(cell.placeholder > 0) && !seen.has(cell.name));
      if (!missed || event.submitter?.name) return;
      event.preventDefault();
      missed.scrollIntoView({ block: "start", behavior: "smooth" });
      document.querySelector(".dock").dataset.note = sentences.say("moreCells");
    },
    { capture: true },
  );

  document.addEventListener("click", ({ target }) => {
    const choice = target.closest("[data-choose]");
    if (choice) type(document.getElementById(choice.dataset.choose), choice.value);
    target.closest(".entry.theirs")?.classList.add("touched");
  });

  // Keeps the keyboard up while + is tapped.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("[data-plus], [data-sign]")) event.preventDefault();
  });

  document.addEventListener("click", (event) => {
    const button = event.target.closest(".quick button, [data-plus]");
    if (!button) return;
    const cell = cellOf(button);
    const text = cell.value.trim();
    if (button.value) {
      type(cell, text.endsWith("+") ? text + button.value : button.value);
      // On an iPhone a button leaves the focus in the cell, and the next key would add a digit.
      if (document.activeElement === cell && !text.endsWith("+")) cell.select();
      return;
    }
    const start = text || (cell.placeholder > 0 ? cell.placeholder : "");
    if (start && !/[+-]$/.test(start)) type(cell, `${start}+`);
    const smallNumbers = button.closest("[data-grid]") ? document.querySelector('[data-from="0"]') : button.closest(".entry").querySelector(".quick");
    if (!smallNumbers) cell.focus();
    cell.setSelectionRange(cell.value.length, cell.value.length);
    cell.scrollLeft = cell.scrollWidth;
  });

  // A phone's number pad has no minus. This turns the sign of the number being typed.
  document.addEventListener("click", ({ target }) => {
    const cell = document.getElementById(target.dataset.sign ?? "");
    if (!cell) return;
    const [, before, sign, digits] = cell.value.trim().match(/^(.*?)([+-]?)(\d*)$/);
    cell.focus();
    type(cell, before + (sign !== "-" ? "-" : before && "+") + digits);
    cell.setSelectionRange(cell.value.length, cell.value.length);
  });

  // The whole sheet's cells are too narrow to show a sum.
  document.addEventListener("focusout", ({ target }) => {
    if (target.matches(".sheet-cells .cell") && adding(target.value)) type(target, added(target.value));
  });

  // The result links to the cell to correct.
  addEventListener("load", () => {
    const cell = document.querySelector(".cell:target");
    cell?.focus({ preventScroll: true });
    cell?.select();
  });

  // Enter goes to the next field, and only the last one sends the form.
  document.addEventListener("keydown", (event) => {
    const selector = '[enterkeyhint="next"]';
    if (event.key !== "Enter" || event.isComposing || !event.target.matches(selector)) return;
    const fields = [...event.target.form.querySelectorAll(selector)].filter(
      (field) => !field.closest("details:not([open])"),
    );
    const next = fields[fields.indexOf(event.target) + 1];
    if (next) {
      event.preventDefault();
      next.focus();
    }
  });
})();
