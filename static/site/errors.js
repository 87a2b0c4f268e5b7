// An error goes as soon as it is mended. It comes once its field has been left, or for a clash once typing stops.
import { all, announce, byId } from "./dom.js";

const edited = new WeakSet();

export const markEdited = (control) => edited.add(control);

function markControl(error, isWrong) {
  const control = byId(error.dataset.for);
  if (!control) return;
  const others = (control.getAttribute("aria-describedby") || "").replace(error.id, "").trim();
  control.setAttribute("aria-describedby", isWrong ? `${others} ${error.id}` : others);
  if (isWrong) control.setAttribute("aria-invalid", "true");
  else control.removeAttribute("aria-invalid");
}

function removeError(error) {
  markControl(error, false);
  error.remove();
}

function isDue(error, control, hasTypingStopped) {
  if ("clash" in error.dataset) return hasTypingStopped;
  if (control === document.activeElement) return false;
  const row = control.closest(".games li");
  const isRowLeft = row && !row.contains(document.activeElement) && all("[name]", row).some((cell) => edited.has(cell));
  return edited.has(control) || isRowLeft;
}

export function showErrors(page, hasTypingStopped) {
  for (const old of all("#form [data-for]")) {
    if (page.getElementById(old.id)?.textContent !== old.textContent) removeError(old);
  }
  const standing = all("#faults li", page).map((item) => item.textContent);
  for (const item of all("#faults li")) if (!standing.includes(item.textContent)) item.remove();
  if (byId("more-faults")?.textContent !== page.getElementById("more-faults")?.textContent) byId("more-faults")?.remove();
  if (!all("#faults li").length) byId("faults")?.remove();
  for (const error of all("#form [data-for]:not([data-early])", page)) {
    const control = byId(error.dataset.for);
    if (!control || byId(error.id) || !isDue(error, control, hasTypingStopped)) continue;
    (control.closest("li")?.querySelector(".control") || control.closest(".control")).before(error.cloneNode(true));
    for (const fold of all("#form details")) fold.open ||= fold.contains(control);
    markControl(error, true);
    announce(error.textContent);
  }
}
