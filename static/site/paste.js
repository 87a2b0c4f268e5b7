// Sends the paste box by fetch, since WordPress's frames may not post a form.
import { announce, byId, isFramed, on, parse, WORDS } from "./dom.js";
import { reveal } from "./steady.js";

function complain(form, text) {
  form.querySelector(".failed")?.remove();
  form.append(Object.assign(document.createElement("p"), { className: "error failed", textContent: text }));
  announce(text);
}

async function sendPaste(button) {
  const { form } = button;
  const body = new FormData(form);
  if (button.name) body.append(button.name, button.value);
  // What has been typed since the last answer is kept too.
  if (body.has("onto") && byId("form")) body.set("onto", `${body.get("onto").split("?")[0]}?${new URLSearchParams(new FormData(byId("form")))}`);
  const reply = await fetch(form.getAttribute("action"), { method: "POST", body });
  // A frame keeps its host's history to itself, and WordPress's secret in its fragment.
  if (reply.redirected) document.dispatchEvent(new CustomEvent("pasted", { detail: reply.url }));
  if (reply.redirected) return isFramed ? location.replace(reply.url + location.hash) : location.assign(reply.url);
  const page = parse(await reply.text());
  const fresh = page.getElementById("paste");
  if (!fresh) return complain(form, page.querySelector(".lede").textContent);
  form.replaceWith(fresh);
  reveal(fresh.querySelector("[aria-invalid], #player, [name=existing], #how-read > summary") || fresh.querySelector("textarea"));
}

on("click", (event) => {
  const button = event.target.closest("#paste button");
  if (!button) return;
  event.preventDefault();
  sendPaste(button).catch(() => complain(button.form, WORDS.noAnswer));
});
