// Sends the paste box by fetch, since WordPress's frames may not post a form.
import { goTo } from "./address.js";
import { announce, byId, on, parse, WORDS } from "./dom.js";
import { reveal } from "./steady.js";

function complain(text) {
  byId("paste").querySelector(".failed")?.remove();
  byId("paste").append(Object.assign(document.createElement("p"), { className: "error failed", textContent: text }));
  announce(text);
}

async function post(action, body) {
  const reply = await fetch(action, { method: "POST", body });
  if (reply.redirected) {
    // Starting again is another tournament, which must not take the place of a kept one.
    if (body.get("existing") !== "replace") document.dispatchEvent(new CustomEvent("moved", { detail: reply.url }));
    return goTo(reply.url);
  }
  const page = parse(await reply.text());
  const fresh = page.getElementById("paste");
  if (!fresh) return complain(page.querySelector(".lede").textContent);
  byId("paste").replaceWith(fresh);
  reveal(fresh.querySelector("#which-games, [aria-invalid], #player, #how-read > summary") || byId("text"));
}

export const sendPaste = (action, body) => post(action, body).catch(() => complain(WORDS.noAnswer));

on("click", (event) => {
  const button = event.target.closest("#paste button");
  if (!button) return;
  event.preventDefault();
  const body = new FormData(button.form);
  if (button.name) body.append(button.name, button.value);
  // The calculator's form may have been typed in since this box asked its question.
  if (body.has("onto") && byId("form")) body.set("onto", `${body.get("onto").split("?")[0]}?${new URLSearchParams(new FormData(byId("form")))}`);
  sendPaste(button.getAttribute("formaction") ?? button.form.getAttribute("action"), body);
});
