// Keeps the answer in step with the form, and says so whenever it is not.
import { closeSpell, formPath, goTo, remember, rememberDraft } from "./address.js";
import { all, announce, byId, on, parse, sleep, WORDS } from "./dom.js";
import { markEdited, showErrors } from "./errors.js";
import { fingerLifted, keepingSteady, letGo, reveal, swap } from "./steady.js";

const PAUSE_MS = 300;
const PATIENCE_MS = 700;
const RETRY_MS = 5000;
let pause;
let patience;
let newestRequest = 0;
let isWaiting = false;
let lastReply;
// The button of a round's result that was tapped while the network was down.
let unsent;
let retry;
// The button whose request last got no answer.
let failed;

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

function requestFor(button) {
  const form = button?.form ?? byId("form");
  const body = new FormData(form);
  // The paste box belongs to the form only for its own button.
  for (const control of all("#paste [form=form][name]")) body.delete(control.name);
  if (button?.name) body.append(button.name, button.value);
  return { body, isPost: Boolean(form.getAttribute("method")) };
}

// Resolves to nothing if it failed, or if a newer request or more typing has overtaken it.
async function load({ body, isPost }) {
  const request = startWaiting();
  const reply = isPost
    ? fetch(formPath(), { method: "POST", body })
    : fetch(`${formPath()}?${new URLSearchParams(body)}`, { signal: AbortSignal.timeout?.(15000) });
  const answered = await reply.catch(() => undefined);
  // What was pasted may be for another calculator.
  if (answered?.redirected && new URL(answered.url).pathname !== formPath()) return goTo(answered.url);
  const page = parse(await answered?.text().catch(() => "") ?? "");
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
  if (unsent) return calculate(unsent);
  // Such a form adds to what its page holds. Its answer must never be shown without the form that goes with it.
  if (byId("form").querySelector("[data-waits]")) return failed && calculate(failed);
  const page = await load(requestFor());
  if (!page) return;
  keepingSteady(() => update(page));
  setTimeout(() => page === lastReply && remind(true), PAUSE_MS);
}

function replaceForm(page) {
  if (page.getElementById("form")) swap(byId("form"), page.getElementById("form").cloneNode(true));
  accept(page);
  letGo();
  closeSpell();
}

// Sends what the same page held in another language, or in a frame.
export async function resend(body) {
  const page = await load({ body, isPost: true });
  if (page) replaceForm(page);
}

// A result that could not be sent goes into the address, where a reload finds it, and is tried again until it arrives.
function holdBack(button) {
  unsent = button;
  clearTimeout(retry);
  if (!button) return;
  for (const part of all(".step, #undo")) part.inert = true;
  rememberDraft([[button.name, button.value]]);
  document.dispatchEvent(new CustomEvent("moved", { detail: location.href }));
  markStale(WORDS.failed, WORDS.heldBack);
  announce(WORDS.heldBack);
  retry = setTimeout(follow, RETRY_MS);
}

export async function calculate(pressed) {
  const button = unsent ?? pressed;
  const focused = document.activeElement;
  rememberDraft();
  // Typing would overtake the request, and a round's result would be lost with it.
  const [form, reply] = [byId("form"), load(requestFor(button))];
  const isStep = Boolean(button.closest(".step, #undo"));
  form.inert = isStep || Boolean(form.getAttribute("method"));
  const page = await reply;
  form.inert = false;
  failed = page ? undefined : button;
  if (isStep) holdBack(page ? undefined : button);
  if (!page) return;
  // On a slow line the visitor may have gone on to another field.
  // A button that changes the form must bring its change along all the same.
  const hasMovedOn = document.activeElement !== focused && document.activeElement.form && button.name !== "press";
  if (hasMovedOn && !isStep && !byId("form").getAttribute("method")) return keepingSteady(() => update(page));
  replaceForm(page);
  reveal(byId("faults") || (button.name === "member" && byId("member")) || (button.name.startsWith("compar") && byId("compared")) || (button.closest("#corrections") && byId("corrections")) || byId("answer"));
}

on("input", ({ target, inputType }) => {
  if (target.form?.id !== "form" || target.closest("#paste, [data-waits]") || byId("form").querySelector("[data-waits]")) return;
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
