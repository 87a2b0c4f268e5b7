// Sends the paste box by fetch, since WordPress's frames may not post a form.
(() => {
  "use strict";
  const isFramed = parent !== window;

  function complain(form, text) {
    form.querySelector(".failed")?.remove();
    form.append(Object.assign(document.createElement("p"), { className: "error failed", textContent: text }));
    document.getElementById("status").textContent = text;
  }

  async function send(form) {
    const reply = await fetch(form.getAttribute("action"), { method: "POST", body: new FormData(form) });
    // A frame keeps its host's history to itself, and WordPress's secret in its fragment.
    if (reply.redirected) return isFramed ? location.replace(reply.url + location.hash) : location.assign(reply.url);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("paste");
    if (!fresh) return complain(form, page.querySelector(".lede").textContent);
    form.replaceWith(fresh);
    fresh.querySelector("[aria-invalid], select, textarea").focus({ preventScroll: isFramed });
  }

  document.addEventListener("click", (event) => {
    const form = event.target.closest("button")?.form;
    if (form?.id !== "paste") return;
    event.preventDefault();
    send(form).catch(() => complain(form, "The site did not answer. Try again."));
  });
})();
