// What an address cannot hold survives a reload, Back, a change of language and leaving a frame.
// It is kept in the tab's own history, and goes to another page in a link's fragment, which no server is sent.
import { all, byId, on, WORDS } from "./dom.js";
import { resend } from "./live.js";
import { sendPaste } from "./paste.js";

const PAUSE_MS = 400;
const here = () => location.pathname + location.search;
const boxes = () => all(":is(#paste, #form[method], #read-again) :is(textarea, select, input:not([type]))[id]");
const isUntouched = (box) => (box.options ? box.selectedOptions[0]?.defaultSelected ?? true : box.value === box.defaultValue);
let pause;

// A text that the server has put back beside a question is a draft too.
const typed = () => boxes().filter((box) => box.value && (box.id === "text" || !isUntouched(box))).map((box) => [box.id, box.value]);

function setState(draft, address) {
  try {
    history.replaceState({ ...history.state, draft }, "", address);
  } catch {
    // A browser may refuse this in a sandbox, or for a very long text. The form works all the same.
  }
}

function save() {
  clearTimeout(pause);
  if (boxes().length) setState({ at: here(), typed: typed() });
}

function restore(values) {
  for (const [id, value] of values) {
    const box = boxes().find((each) => each.id === id);
    if (!box || box.value === value) continue;
    box.value = value;
    for (const fold of all("details")) fold.open ||= fold.contains(box);
  }
}

// The form that would bring back what is on show, if that is a question or a result that no link holds.
function formOnShow() {
  const asking = all("form#paste, #form[method]").find((form) => form.elements.asked || form.querySelector("#faults"));
  return asking ?? (byId("as-pasted") && byId("read-again")) ?? (byId("too-large") && byId("form"));
}

function draftForAnotherPage() {
  const form = formOnShow();
  const sent = form && [...new FormData(form)].filter(([, value]) => typeof value === "string");
  return { typed: typed(), sent, isPaste: form?.id === "paste" };
}

async function takeUp({ typed: values = [], sent, isPaste }) {
  const body = new FormData();
  for (const pair of sent ?? []) body.append(...pair);
  if (isPaste && byId("paste")) await sendPaste(WORDS.importPath, body);
  else if (sent && byId("form")?.getAttribute("method")) await resend(body);
  restore(values);
  save();
}

on("input", ({ target }) => {
  clearTimeout(pause);
  if (boxes().includes(target)) pause = setTimeout(save, PAUSE_MS);
});

// Before the click is acted on, and the address moves.
on("click", ({ target }) => {
  if (target.closest("a, button")) save();
  const link = target.closest("a[hreflang], a[data-full-page]");
  const draft = link && draftForAnotherPage();
  if (link) link.hash = draft.sent || draft.typed.length ? `draft=${encodeURIComponent(JSON.stringify(draft))}` : "";
}, true);

if (location.hash.startsWith("#draft=")) {
  const written = location.hash.slice("#draft=".length);
  setState(undefined, here());
  // A link that was cut short on its way opens the plain page.
  Promise.resolve().then(() => takeUp(JSON.parse(decodeURIComponent(written)))).catch(() => {});
} else if (history.state?.draft?.at === here()) {
  // A result's entry begins as a copy of the one before. Its games are in the list already, and must not come back.
  restore(history.state.draft.typed);
}
