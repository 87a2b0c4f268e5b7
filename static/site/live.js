// Keeps the answer in step with the form, and says so whenever it is not.
import { closeSpell, formPath, remember, rememberDraft } from "./address.js";
import { all, announce, byId, on, parse, sleep, WORDS } from "./dom.js";
import { markEdited, showErrors } from "./errors.js";
import { fingerLifted, keepingSteady, letGo, reveal, swap } from "./steady.js";

const PAUSE_MS = 300;
const PATIENCE_MS = 700;
let pause;
let patience;
let newestRequest = 0;
let isWaiting = false;
let lastReply;

export const isCurrent = () => !isWaiting && !byId("answer").dataset.stale;

// The answer may be far from the field or the button, so one line of it is repeated at the foot of the form.
function echo(text, isUrgent = false) {
  if (byId("echo")) Object.assign(byId("echo"), { textContent: text, hidden: !text }).classList.toggle("urgent", isUrgent);
}

function markStale(label, reason) {
  byId("answer").dataset.stale = label;
  echo(reason || label, Boolean(reason));
}

function startWaiting() {
  clearTimeout(pause);
  if (!isWaiting) patience = setTimeout(() => markStale(WORDS.waiting), PATIENCE_MS);
  isWaiting = true;
  return ++newestRequest;
}

// Resolves to nothing if it failed, or if a newer request or more typing has overtaken it.
async function load(button) {
  const request = startWaiting();
  const form = button?.form ?? byId("form");
  const body = new FormData(form);
  if (button?.name) body.append(button.name, button.value);
  const reply = form.getAttribute("method")
    ? fetch(formPath(), { method: "POST", body })
    : fetch(`${formPath()}?${new URLSearchParams(body)}`, { signal: AbortSignal.timeout?.(15000) });
  const page = parse(await reply.then((answered) => answered.text()).catch(() => ""));
  await fingerLifted();
  if (request !== newestRequest) return;
  clearTimeout(patience);
  isWaiting = false;
  lastReply = page.getElementById("answer") && page;
  if (lastReply) return page;
  const problem = page.querySelector(".lede")?.textContent || WORDS.noAnswer;
  markStale(WORDS.failed, problem);
  announce(problem);
}

function refresh(regions, page) {
  for (const old of all(regions)) {
    const fresh = page.getElementById(old.id)?.cloneNode(true);
    if (!fresh || old.rendered === fresh.outerHTML && !old.dataset.stale) continue;
    fresh.rendered = fresh.outerHTML;
    swap(old, fresh);
  }
}

function accept(page) {
  const { address, headline = "", title } = page.getElementById("answer").dataset;
  refresh("[data-live]", page);
  document.title = address || byId("faults") || !title ? page.title : title;
  echo(headline);
  if (!address) return;
  remember(address);
  if (byId("full-page")) byId("full-page").href = page.getElementById("full-page").href;
  announce(page.title);
}

function update(page) {
  const fresh = page.getElementById("answer");
  showErrors(page, !document.activeElement.matches("input, textarea"));
  if (fresh.dataset.address || !byId("answer").dataset.address) return accept(page);
  refresh(".forms [data-live]", page);
  markStale(WORDS.unfinished, fresh.querySelector(".small")?.textContent);
}

async function remind(hasTypingStopped) {
  await fingerLifted();
  if (lastReply && !isWaiting) keepingSteady(() => showErrors(lastReply, hasTypingStopped));
}

export async function follow() {
  const page = await load();
  if (!page) return;
  keepingSteady(() => update(page));
  setTimeout(() => page === lastReply && remind(true), PAUSE_MS);
}

export async function calculate(button) {
  const focused = document.activeElement;
  rememberDraft();
  // Typing would overtake the request, and a round's result would be lost with it.
  const [form, reply] = [byId("form"), load(button)];
  form.inert = Boolean(button.closest(".step, #undo"));
  const page = await reply;
  form.inert = false;
  if (!page) return;
  // On a slow line the visitor may have gone on to another field.
  // A button that changes the form must bring its change along all the same.
  const hasMovedOn = document.activeElement !== focused && document.activeElement.form && button.name !== "press";
  if (hasMovedOn && !byId("form").getAttribute("method")) return keepingSteady(() => update(page));
  if (page.getElementById("form")) swap(byId("form"), page.getElementById("form").cloneNode(true));
  accept(page);
  letGo();
  closeSpell();
  reveal(byId("faults") || (button.closest("#corrections") && byId("corrections")) || byId("answer"));
}

on("input", ({ target, inputType }) => {
  if (target.form?.id !== "form" || byId("form").querySelector("[data-waits]")) return;
  // Three digits are nearly always a rating half typed.
  if (target.closest(".step") && inputType === "insertText" && /^[1-9]\d{0,2}$/.test(target.value)) return;
  markEdited(target);
  startWaiting();
  rememberDraft();
  pause = setTimeout(follow, PAUSE_MS);
});

on("focusout", ({ target }) => {
  if (target.form?.id === "form") sleep(0).then(() => remind(true));
});

addEventListener("online", () => byId("answer")?.dataset.stale && follow());
