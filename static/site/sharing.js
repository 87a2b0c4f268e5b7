// Copy, Send and Print, which hand on only what matches the form.
import { all, announce, byId, isFramed, on, WORDS } from "./dom.js";
import { follow, isCurrent } from "./live.js";

function showOn(id, label, spoken) {
  const button = document.querySelector(`[data-copy="${id}"]`);
  announce(spoken);
  if (!button) return;
  button.textContent = label;
  setTimeout(() => { button.textContent = WORDS.copy; }, 2000);
}

async function currentField(id) {
  if (!isCurrent()) await follow();
  if (isCurrent() && byId(id)) return byId(id);
  showOn(id, WORDS.notCopied, WORDS.whyNotCopied);
}

async function copy(id) {
  const field = await currentField(id);
  if (!field) return;
  field.select();
  const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false) || document.execCommand("copy");
  if (isCopied) showOn(id, WORDS.copied, WORDS.copied);
  else showOn(id, WORDS.selected, WORDS.howToCopy);
}

on("click", async ({ target }) => {
  const { copy: copied, share } = target.dataset;
  if (copied) copy(copied);
  if ("print" in target.dataset) print();
  const field = share && await currentField(share);
  if (field) navigator.share({ title: document.title, url: field.value }).catch(() => {});
});

on("copy", (event) => document.activeElement.readOnly && !isCurrent() && event.preventDefault());
on("focusin", ({ target }) => target.readOnly && target.select());

on("swapped", () => {
  for (const button of all("[data-copy], [data-picks]")) button.hidden = false;
  for (const button of all("[data-print]")) button.hidden = isFramed;
  for (const button of all("[data-share]")) button.hidden = isFramed || !navigator.share;
});
