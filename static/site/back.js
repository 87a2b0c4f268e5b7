// Back finds the pasted text again. It is held in the tab's own history, as a browser holds any form's text.
import { byId, on } from "./dom.js";

const here = () => location.pathname + location.search;

on("click", ({ target }) => {
  const text = byId("text");
  if (!text || target.closest("button")?.form !== text.form) return;
  try {
    history.replaceState({ ...history.state, pasted: { at: here(), text: text.value } }, "");
  } catch {
    // A browser may refuse this in a sandbox, or for a very long text. The text is sent all the same.
  }
}, true);

// A result's entry begins as a copy of this one. There the games are in the list already, and must not come back.
const pasted = history.state?.pasted;
if (pasted?.text && pasted.at === here() && byId("text")?.value === "") {
  byId("text").value = pasted.text;
  byId("text").closest("details")?.setAttribute("open", "");
}
