// Buttons and what-if links change the form at once, so that no tap waits for the network.
import { closeSpell } from "./address.js";
import { all, byId, on, tell } from "./dom.js";
import { calculate, follow, isCurrent } from "./live.js";
import { counterpart, hold, reveal } from "./steady.js";

// From a tap on "I won" until its answer is shown.
let isStepPending = false;

function setField(name, value) {
  const field = byId("form").elements[name];
  field.value = value;
  tell(field.tagName ? field : field[0], "input");
}

// A score such as 3.5/5 stands for two fields, which only the server can part.
const hasCountedScore = () => all("[data-steps]").some(({ value }) => /[^\d\s.,½]/.test(value));

// Does what the server would do for a field's own button. False if the text cannot be read here.
function press(pressed) {
  const [name, action, cell] = pressed.split(":");
  const field = byId(cell ? `${name}-${action}` : name);
  if (!field || hasCountedScore() || (action === "undo" && !/^([10½]( +|$))*$/.test(field.value))) return false;
  if (action === "up" || action === "down") {
    const [lowest, step, highest] = field.dataset.steps.split(" ").map(Number);
    const now = Number(field.value.replace(/\s*½/, ".5").replace(",", "."));
    if (now % step !== 0) return false;
    field.value = Math.min(Math.max(now + (action === "up" ? step : -step), lowest), highest)
      .toLocaleString(document.documentElement.lang, { useGrouping: false });
  } else if (action === "undo") field.value = field.value.trimEnd().slice(0, -1).trimEnd();
  else if (action === "clear") field.value = "";
  else if (field.matches("[data-run]")) field.value = `${field.value} ${action}`.trim();
  else field.value = cell || action;
  tell(field, "input");
  return true;
}

// The single fields in which a link differs from the answer that it stands in, if it differs in nothing else.
function changesOf(link) {
  const now = new URL(byId("answer").dataset.address, location.href);
  const then = new URL(link.href).searchParams;
  const names = [...new Set([...now.searchParams.keys(), ...then.keys()])]
    .filter((name) => String(now.searchParams.getAll(name)) !== String(then.getAll(name)));
  const isSingle = (name) => then.has(name) && byId(`${name}-field`);
  return link.pathname === now.pathname && names.every(isSingle) && names.map((name) => [name, then.get(name)]);
}

// A link in the result holds the figures from before the last keystrokes until their reply is in.
async function followWhenCurrent(link) {
  const region = link.closest("[data-live]");
  const twin = counterpart(link, region);
  const isRepeat = isStepPending && "once" in link.dataset;
  await follow();
  if (isCurrent() && !isRepeat) twin(byId(region.id))?.click();
}

// True if it has dealt with the link.
function takeLink(link) {
  if (link.getAttribute("href")[0] === "#") {
    const target = link.closest("main") && byId(link.hash.slice(1));
    if (target) reveal(target);
    return target;
  }
  if (!byId("form") || !byId("answer").dataset.address || !link.closest("#answer, #working") || link.closest(".what-if")) return false;
  if (link.dataset.press && press(link.dataset.press)) return true;
  if (!isCurrent()) return followWhenCurrent(link);
  const changes = !hasCountedScore() && changesOf(link);
  if (!changes) return false;
  closeSpell();
  for (const change of changes) setField(...change);
  hold(link);
  isStepPending = true;
  return follow().then(closeSpell);
}

on("swapped", ({ target }) => { isStepPending &&= target.id !== "answer"; });

// Clicks, not submits: a sandboxed frame never fires `submit`, but Enter still clicks the first button.
on("click", (event) => {
  const button = event.target.closest("button:not([type=button], [data-download])");
  const link = event.target.closest("a[href]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey) && takeLink(link)) event.preventDefault();
  if (!button?.form?.matches("#form, #read-again, #add-ratings, #follow") || button.closest("#paste, .languages")) return;
  event.preventDefault();
  if (button.name !== "press" || "sends" in button.dataset || !press(button.value)) calculate(button);
  else hold(button);
});
