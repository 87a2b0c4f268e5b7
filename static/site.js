// Keeps the result in step with the typing. The server does every calculation, and the site works without this.
(() => {
  "use strict";
  const PAUSE_MS = 300;
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const isFramed = parent !== window;
  const edited = new Set();
  let timer;
  let newestRequest = 0;
  let shownQuery = location.search;
  // One history entry covers a whole spell of typing, so Back returns to the result before it.
  let isSpellOpen = false;

  const announce = (text) => { byId("status").textContent = text; };

  function showButtons() {
    for (const button of all("[data-copy], [data-picks]")) button.hidden = false;
    for (const button of all("[data-share]")) button.hidden = isFramed || !navigator.share;
  }

  async function copy(button) {
    const field = byId(button.dataset.copy);
    field.select();
    const isCopied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false)
      || document.execCommand("copy");
    button.textContent = isCopied ? "Copied" : "Selected";
    announce(isCopied ? "Copied." : "Selected. Copy it with your keyboard or a long press.");
    setTimeout(() => { button.textContent = "Copy"; }, 2000);
  }

  function formAddress(button) {
    const query = new URLSearchParams(new FormData(byId("form")));
    if (button?.name) query.append(button.name, button.value);
    return `${byId("form").getAttribute("action")}?${query}`;
  }

  function remember(address) {
    try {
      // A frame shares its host's Back button, and keeps WordPress's secret in its fragment.
      if (isFramed) history.replaceState(null, "", address + location.hash);
      else history[isSpellOpen ? "replaceState" : "pushState"](null, "", address);
    } catch {
      // Some browsers refuse this in a sandbox. The result is shown all the same.
    }
    isSpellOpen = true;
    shownQuery = location.search;
  }

  function swap(old, fresh) {
    const opened = all("details[open] > summary", old).map((summary) => summary.textContent);
    for (const summary of all("summary", fresh)) {
      if (opened.includes(summary.textContent)) summary.parentNode.open = true;
    }
    old.replaceWith(fresh);
  }

  function showResult(page) {
    for (const old of all("[data-live]")) {
      // Swapping what has not changed would swallow a tap that is under way.
      const fresh = page.getElementById(old.id);
      if (old.rendered === fresh.outerHTML && !old.matches(".stale")) continue;
      fresh.rendered = fresh.outerHTML;
      swap(old, fresh);
    }
    document.title = page.title;
    showButtons();
  }

  function markControl(error, isWrong) {
    const control = byId(error.dataset.for);
    const others = (control.getAttribute("aria-describedby") || "").replace(error.id, "").trim();
    control.setAttribute("aria-describedby", isWrong ? `${others} ${error.id}` : others);
    if (isWrong) control.setAttribute("aria-invalid", "true");
    else control.removeAttribute("aria-invalid");
  }

  // An error goes as soon as it is mended, and comes only once the visitor has edited that field and left it.
  function showErrors(page) {
    for (const old of all(".error")) {
      if (page.getElementById(old.id)?.textContent === old.textContent) continue;
      markControl(old, false);
      old.remove();
    }
    for (const error of all(".error", page)) {
      const control = byId(error.dataset.for);
      if (byId(error.id) || !edited.has(control) || control === document.activeElement) continue;
      control.closest(".control").before(error);
      markControl(error, true);
      announce(error.textContent);
    }
    if (!all(".error").length) byId("faults")?.remove();
  }

  function keepingSteady(change) {
    const held = document.activeElement;
    const before = held.getBoundingClientRect().top;
    change();
    if (byId("form").contains(held)) scrollBy(0, held.getBoundingClientRect().top - before);
  }

  // Resolves to nothing when a newer request, or more typing, has overtaken this one.
  async function load(address) {
    clearTimeout(timer);
    const request = ++newestRequest;
    const text = await (await fetch(address)).text();
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!page.getElementById("answer")) throw new Error("not a calculator page");
    return request === newestRequest ? page : undefined;
  }

  const markStale = () => byId("answer").classList.toggle("stale", !byId("answer").matches(".empty"));
  const resultAddress = (page) => page.getElementById("answer").dataset.address;

  async function follow() {
    const page = await load(formAddress()).catch(() => void markStale());
    if (!page) return;
    const address = resultAddress(page);
    keepingSteady(() => {
      showErrors(page);
      if (!address) return markStale();
      byId("example")?.remove();
      showResult(page);
    });
    if (!address) return;
    remember(address);
    announce(page.title);
  }

  function followSoon() {
    newestRequest++;
    clearTimeout(timer);
    timer = setTimeout(follow, PAUSE_MS);
  }

  // scrollIntoView would move a club's page as well as the frame.
  function reveal(element) {
    element.focus({ preventScroll: true });
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 0) scrollBy(0, top - 8);
    else if (bottom > innerHeight) scrollBy(0, Math.min(top, bottom - innerHeight + 16) - 8);
  }

  async function calculate(button) {
    const address = formAddress(button);
    const page = await load(address).catch(() => location.assign(address + (isFramed ? location.hash : "")));
    if (!page) return;
    remember(resultAddress(page) || address);
    isSpellOpen = false;
    swap(byId("form"), page.getElementById("form"));
    showResult(page);
    reveal(byId("faults") || byId("answer"));
    announce(page.title);
  }

  // Does here what the server would do for a stepper or a preset. False if the text needs the server's reading.
  function press(button) {
    const [name, action] = button.value.split(":");
    const field = byId(name);
    if (action === "up" || action === "down") {
      const [lowest, step, highest] = field.dataset.steps.split(" ").map(Number);
      const moved = Number(field.value.replace("½", ".5").replace(",", ".")) + (action === "up" ? step : -step);
      if (moved % step !== 0) return false;
      field.value = Math.min(Math.max(moved, lowest), highest);
    } else {
      field.value = action;
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }

  // Clicks, not submits: a sandboxed frame never fires `submit`, but Enter still clicks the first button.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (button?.dataset.copy) copy(button);
    else if (button?.dataset.share) navigator.share({ title: document.title, url: byId(button.dataset.share).value }).catch(() => {});
    else if (button?.form?.id === "form") {
      event.preventDefault();
      if (button.name !== "press" || !press(button)) calculate(button);
    }
    if (!event.target.closest(".menu")) for (const menu of all(".menu")) menu.open = false;
  });

  document.addEventListener("input", ({ target }) => {
    if (target.form?.id !== "form") return;
    if (target.dataset.picks) byId(target.dataset.picks).value = target.value.slice(1);
    edited.add(target);
    followSoon();
  });

  document.addEventListener("focusout", ({ target }) => {
    if (edited.has(target) && byId("answer").matches(".stale, .empty")) followSoon();
  });

  document.addEventListener("focusin", ({ target }) => {
    if (target.readOnly) target.select();
  });

  addEventListener("popstate", () => {
    if (location.search !== shownQuery) location.reload();
  });

  showButtons();
  if (isFramed) {
    document.head.append(Object.assign(document.createElement("script"), { src: document.currentScript.dataset.whenFramed }));
  }
})();
