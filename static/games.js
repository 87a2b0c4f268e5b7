// Adds and removes rows of the games table at once. Without this, the same buttons ask the server to.
(() => {
  "use strict";
  const NUMBERED = ["id", "aria-label", "value"];
  const table = () => document.querySelector(".games");
  const cells = (row) => [...row.querySelectorAll("input, select")];

  function renumber() {
    [...table().children].forEach((row, index) => {
      for (const error of row.querySelectorAll(".error")) error.remove();
      for (const control of row.querySelectorAll("[name]")) {
        control.removeAttribute("aria-invalid");
        control.removeAttribute("aria-describedby");
        for (const name of control.matches("button") ? NUMBERED.slice(1) : NUMBERED.slice(0, 2)) {
          control.setAttribute(name, control.getAttribute(name).replace(/\d+/, index + 1));
        }
      }
    });
    document.getElementById("add-row").hidden = table().children.length >= table().dataset.most;
  }

  function addRow() {
    const row = table().appendChild(table().lastElementChild.cloneNode(true));
    for (const cell of cells(row)) cell.value = "";
    renumber();
    return row;
  }

  function removeRow(row) {
    const next = row.nextElementSibling || row.previousElementSibling || addRow();
    row.remove();
    renumber();
    next.querySelector("button").focus({ preventScroll: true });
    cells(next)[0].dispatchEvent(new Event("input", { bubbles: true }));
  }

  document.addEventListener("click", (event) => {
    const button = event.target.closest("button[value^='rows:']");
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    if (button.id === "add-row") cells(addRow())[0].focus();
    else removeRow(button.closest("li"));
  }, true);

  // There is always an empty row to go on in.
  document.addEventListener("input", ({ target }) => {
    const isInLastRow = target.closest("li") === table()?.lastElementChild;
    if (isInLastRow && target.value && !document.getElementById("add-row").hidden) addRow();
  });
})();
