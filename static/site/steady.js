// Changing the page without moving what is under a finger.
import { all, byId, isFramed, on, sleep, tell } from "./dom.js";

const DOUBLE_TAP_MS = 500;
const FOCUSABLE = "a, button, summary, input, select, textarea, [tabindex]";
let held;
let fingerDownUntil = 0;
let lastOnce;

// A menu that opens may swallow the release, so a press also runs out.
on("pointerdown", ({ target }) => { held = target; fingerDownUntil = performance.now() + 900; }, true);
for (const type of ["pointerup", "pointercancel"]) on(type, () => { fingerDownUntil = performance.now() + 60; }, true);
on("input", ({ target }) => { held = target; }, true);
for (const type of ["beforeinput", "change"]) on(type, () => { lastOnce = { timeStamp: -Infinity }; });
on("focusin", ({ target }) => { held = target; });

// The element that must stay where it is when the page next changes.
export function hold(element) {
  held = element;
}

export async function fingerLifted() {
  while (performance.now() < fingerDownUntil) await sleep(20);
}

// The second half of a double tap is dropped, whatever has come to lie under it.
on("click", (event) => {
  const isOnce = event.target.closest("[data-once], .primary, .go");
  // In a frame with no form, the first tap may have been on the page before this one.
  const follows = lastOnce
    ? event.timeStamp - lastOnce.timeStamp < DOUBLE_TAP_MS && Math.hypot(event.x - lastOnce.x, event.y - lastOnce.y) < 20
    : isOnce && !byId("form") && /published=/.test(location.search) && event.timeStamp < DOUBLE_TAP_MS;
  if (!event.detail) return;
  if (follows) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (isOnce) lastOnce = event;
}, true);

export function swap(old, fresh) {
  const opened = new Set(all("details[open] > summary", old).map((summary) => summary.textContent));
  for (const summary of all("summary", fresh)) {
    if (opened.has(summary.textContent)) summary.parentNode.open = true;
  }
  const focused = old.contains(document.activeElement) && document.activeElement;
  const twin = focused && counterpart(focused, old);
  old.replaceWith(fresh);
  tell(fresh, "swapped");
  if (focused) (twin(fresh) || fresh).focus({ preventScroll: true });
}

// A way to find the same control in a newer version of its region.
export function counterpart(element, region) {
  if (element.id) return () => byId(element.id);
  const kind = (each) => [each.tagName, each.pathname, Boolean(each.closest(".options"))].join();
  const own = kind(element);
  const alike = (within) => all(FOCUSABLE, within).filter((each) => kind(each) === own);
  const place = alike(region).indexOf(element);
  return (fresh) => alike(fresh)[place];
}

export function letGo() {
  byId("answer").style.cssText = "";
}

export function keepingSteady(change) {
  const region = held?.closest("#answer, #working")?.id;
  const control = held?.closest("#form") && held;
  const anchor = () => (region ? byId(region).querySelector(".options") : control?.isConnected && control);
  const top = (element) => element.getBoundingClientRect().top;
  const before = anchor() && top(anchor());
  const { bottom, height } = byId("answer").getBoundingClientRect();
  const isAbove = control && bottom <= top(byId("form"));
  const isFitted = isFramed && document.documentElement.scrollHeight <= innerHeight + 1;
  change();
  if (typeof before !== "number" || !anchor()) return;
  const answer = byId("answer");
  if (isAbove) answer.style.cssText = `min-height:${height}px`;
  if (!isFitted) scrollBy(0, top(anchor()) - before);
  const left = top(anchor()) - before;
  // frame.js takes this on if the host can be asked to scroll. Otherwise the answer keeps its height.
  if (left > 1 && !document.dispatchEvent(new CustomEvent("shifted", { detail: left, cancelable: true }))) return;
  if (isAbove && left > 1) answer.style.cssText = `height:${Math.max(height, answer.offsetHeight - left)}px;overflow:auto`;
}

// scrollIntoView would move a club's page as well. frame.js asks for that, where it is wanted.
export function reveal(element) {
  for (const fold of all("details")) fold.open ||= fold.contains(element);
  if (!element.matches(FOCUSABLE)) element.tabIndex = -1;
  element.focus({ preventScroll: true });
  const { top, bottom, height } = element.getBoundingClientRect();
  // The list of faults stands below its fields, so as many of them as fit are shown with it.
  const roomAbove = element.id === "faults" ? innerHeight - height - 16 : element.form ? innerHeight / 3 : 0;
  if (top < 0 || bottom > innerHeight - 16) scrollBy(0, top - Math.max(roomAbove, 8));
  tell(element, "reveal");
}
