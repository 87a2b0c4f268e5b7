// Adds, removes and restores rows of the games table at once. Without this, the same buttons ask the server to.
import { all, byId, on, tell } from "./dom.js";

const gameRows = () => all(".games > li:not(.removed)");
const cells = (row) => all("input, select", row);

function renumber() {
  gameRows().forEach((row, index) => {
    if (cells(row)[0].id.endsWith(`-${index + 1}`)) return;
    for (const error of all(".error", row)) error.remove();
    for (const control of all("[name]", row)) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
      for (const name of ["aria-label", control.matches("button") ? "value" : "id"]) {
        control.setAttribute(name, control.getAttribute(name).replace(/\d+/, index + 1));
      }
    }
  });
  byId("add-row").hidden = gameRows().length >= document.querySelector(".games").dataset.most;
}

function markResults(within) {
  for (const button of all(".result button", within)) {
    button.ariaPressed = button.value.split(":")[2] === button.parentNode.querySelector("select").value;
  }
}

function addRow() {
  const row = document.querySelector(".games").appendChild(gameRows().at(-1).cloneNode(true));
  for (const cell of cells(row)) cell.value = "";
  renumber();
  markResults(row);
  return row;
}

function exchange(old, fresh, button) {
  old.replaceWith(fresh);
  renumber();
  button.focus({ preventScroll: true });
  tell(cells(gameRows()[0])[0], "input");
}

// The row's place is kept, so that nothing slides under the finger.
function removeRow(row) {
  if (gameRows().length === 1) addRow();
  const gap = byId("removed-row").content.firstChild.cloneNode(true);
  const restore = gap.querySelector("button");
  gap.style.height = `${row.offsetHeight}px`;
  restore.onclick = () => exchange(gap, row, row.querySelector(".remove"));
  exchange(row, gap, restore);
}

on("click", (event) => {
  const button = event.target.closest("#add-row, .games .remove");
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  if (button.id === "add-row") cells(addRow())[0].focus();
  else removeRow(button.closest("li"));
}, true);

// There is always an empty row to go on in.
on("input", ({ target }) => {
  const row = target.closest(".games li");
  if (!row) return;
  markResults(row);
  if (row === gameRows().at(-1) && target.value && !byId("add-row").hidden) addRow();
});

on("swapped", ({ target }) => markResults(target));
