// The address follows the form, so that a reload loses nothing.
import { all, byId, isFramed } from "./dom.js";

const loadedFrom = performance.getEntriesByType("navigation")[0]?.name ?? "";
let shownQuery = loadedFrom.startsWith("http") ? new URL(loadedFrom).search : location.search;
// One history entry covers a whole spell of typing, so Back returns to the result before it.
let isSpellOpen = false;

export const formPath = () => byId("form").getAttribute("action").split("#")[0];

// Without the empty fields and last rows, which a reload would complain of before they have been reached.
function draftQuery(leftOut = "[type=file]") {
  const rows = all(".games li");
  const last = rows.findLastIndex((row) => all("input, select", row).some((cell) => cell.value));
  const query = new URLSearchParams();
  for (const control of all("[name]:not(button)", byId("form"))) {
    const row = rows.indexOf(control.closest("li"));
    const isUnticked = /radio|checkbox/.test(control.type) && !control.checked;
    if ((row < 0 ? control.value : row <= last) && !isUnticked && !control.matches(leftOut)) query.append(control.name, control.value);
  }
  return `?${query.size === 0 ? "blank=1" : query}`;
}

// A frame keeps its host's history to itself, and WordPress's secret in its fragment.
export const goTo = (address) => isFramed ? location.replace(address + location.hash) : location.assign(address);

export function closeSpell() {
  isSpellOpen = false;
}

export function remember(address) {
  if (address === location.pathname + location.search) return;
  try {
    // A frame shares its host's Back button, and keeps WordPress's secret in its fragment.
    if (isFramed) history.replaceState(null, "", address + location.hash);
    else history[isSpellOpen ? "replaceState" : "pushState"](history.state, "", address);
  } catch {
    // Some browsers refuse this in a sandbox. The result is shown all the same.
  }
  isSpellOpen = true;
  shownQuery = location.search;
  for (const link of all("a[hreflang]")) link.search = shownQuery;
}

export function rememberDraft(morePairs = []) {
  if (byId("form").getAttribute("method")) return;
  remember([formPath() + draftQuery(), ...morePairs.map((pair) => new URLSearchParams([pair]))].join("&"));
  if (byId("full-page")) byId("full-page").search = draftQuery("[data-passed-on]");
}

// After Back, WebKit resets a form that has autocomplete off, but keeps the answer beside it.
addEventListener("pagehide", () => {
  for (const option of all("option")) option.toggleAttribute("selected", option.selected);
  for (const field of all("input:not([type=file]), textarea")) {
    if (/radio|checkbox/.test(field.type)) field.defaultChecked = field.checked;
    else field.defaultValue = field.value;
  }
});

function reloadIfMoved() {
  if (location.search !== shownQuery) location.reload();
}

addEventListener("popstate", reloadIfMoved);
// Back or Forward may have been pressed while this script was still on its way.
reloadIfMoved();
