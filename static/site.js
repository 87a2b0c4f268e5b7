// Keeps the result in step with the typing. The server does every calculation, and the site works without this.
(() => {
  "use strict";
  const PAUSE_MS = 300;
  const byId = (id) => document.getElementById(id);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const isFramed = parent !== window;
  const edited = new Set();
  let lastEdited;
  let timer;
  let isWaiting = false;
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

  function formRequest(button) {
    const form = byId("form");
    const body = new FormData(form);
    if (button?.name) body.append(button.name, button.value);
    if (form.getAttribute("method")) return { address: form.getAttribute("action"), method: "POST", body };
    return { address: `${form.getAttribute("action")}?${new URLSearchParams(body)}` };
  }

  function remember(address) {
    if (address === location.pathname + location.search) return;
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
    const opened = new Set(all("details[open] > summary", old).map((summary) => summary.textContent));
    for (const summary of all("summary", fresh)) {
      if (opened.has(summary.textContent)) summary.parentNode.open = true;
    }
    const focused = old.contains(document.activeElement) && document.activeElement.id;
    old.replaceWith(fresh);
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  function showResult(page) {
    for (const old of all("[data-live]")) {
      // Swapping what has not changed would swallow a tap that is under way.
      const fresh = page.getElementById(old.id);
      if (!fresh || old.rendered === fresh.outerHTML && !old.dataset.stale) continue;
      fresh.rendered = fresh.outerHTML;
      swap(old, fresh);
    }
    document.title = page.title;
    showButtons();
  }

  function markControl(error, isWrong) {
    const control = byId(error.dataset.for);
    if (!control) return;
    const others = (control.getAttribute("aria-describedby") || "").replace(error.id, "").trim();
    control.setAttribute("aria-describedby", isWrong ? `${others} ${error.id}` : others);
    if (isWrong) control.setAttribute("aria-invalid", "true");
    else control.removeAttribute("aria-invalid");
  }

  // An error goes as soon as it is mended, and comes only once the visitor has edited that field and left it.
  function showErrors(page) {
    for (const old of all("[data-for]")) {
      if (page.getElementById(old.id)?.textContent === old.textContent) continue;
      markControl(old, false);
      old.remove();
    }
    for (const error of all("[data-for]:not([data-early])", page)) {
      const control = byId(error.dataset.for);
      if (byId(error.id) || !edited.has(control) || control === document.activeElement) continue;
      (control.closest("li")?.querySelector(".control") || control.closest(".control")).before(error);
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
  async function load({ address, method, body }) {
    clearTimeout(timer);
    const request = ++newestRequest;
    const text = await fetch(address, { method, body }).then((reply) => reply.text(), () => "");
    if (request !== newestRequest) return;
    isWaiting = false;
    const page = new DOMParser().parseFromString(text, "text/html");
    if (page.getElementById("answer")) return page;
    const problem = page.querySelector(".lede")?.textContent || "The site did not answer. Try again.";
    markStale(`Not updated. ${problem}`);
    echo(problem);
    announce(problem);
  }

  // The answer may be far from the field or the button, so one line of it is repeated at the foot of the form.
  function echo(text) {
    if (byId("echo")) Object.assign(byId("echo"), { textContent: text, hidden: !text });
  }

  function markStale(reason) {
    if (!byId("answer").matches(".empty")) byId("answer").dataset.stale = reason;
    if (byId("echo")?.textContent) echo(reason);
  }

  // Two values can clash without an error at the one just edited. Once it is left, the answer says why it waits.
  function reasonForWaiting(page) {
    const clash = all(".error", page).find((error) => byId(error.dataset.for)?.value && !byId(error.id));
    return clash && lastEdited !== document.activeElement ? clash.textContent : "Not updated: finish the form.";
  }

  function accept(page) {
    const { address, headline = "" } = page.getElementById("answer").dataset;
    showResult(page);
    echo(byId("faults")?.querySelector("a").textContent || headline);
    announce(page.title);
    return address;
  }

  function update(page) {
    keepingSteady(() => {
      showErrors(page);
      if (!page.getElementById("answer").dataset.address) return markStale(reasonForWaiting(page));
      byId("example")?.remove();
      remember(accept(page));
    });
  }

  async function follow() {
    const page = await load(formRequest());
    if (page) update(page);
  }

  function followSoon() {
    newestRequest++;
    isWaiting = true;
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

  async function calculate(request, pressed) {
    const focused = document.activeElement;
    const page = await load(request);
    if (!page) return;
    // On a slow line the visitor may have gone on to another field.
    if (document.activeElement !== focused && document.activeElement.form && !request.body) return update(page);
    const clubsPresets = byId("form").querySelector("[data-presets]");
    if (clubsPresets) page.getElementById("clear").replaceWith(clubsPresets);
    swap(byId("form"), page.getElementById("form"));
    remember(accept(page) || (request.body ? location.pathname + location.search : request.address));
    isSpellOpen = false;
    const sameButton = all("[name=press]").find((button) => button.value === pressed);
    if (sameButton && !byId("faults")) sameButton.focus({ preventScroll: true });
    else reveal(byId("faults") || byId("answer"));
  }

  // A link in the result holds the figures from before the last keystrokes until their reply is in.
  async function followWhenCurrent(link) {
    const region = link.closest("[data-live]").id;
    const place = all("a", byId(region)).indexOf(link);
    await follow();
    if (!isWaiting && !byId("answer").dataset.stale) all("a", byId(region))[place]?.click();
  }

  function clickLink(link, event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || !link.closest("[data-live]")) return;
    // In a frame, loading the page afresh would move the answer above the form and out of sight.
    const staysInFrame = isFramed && byId("form") && link.closest("#answer") && link.pathname === location.pathname;
    if (isWaiting) followWhenCurrent(link);
    else if (staysInFrame) calculate({ address: link.getAttribute("href") });
    else return;
    event.preventDefault();
  }

  // Does here what the server would do for a field's own button. False if the text needs the server's reading.
  function press(button) {
    const [name, action] = button.value.split(":");
    const field = byId(name);
    if (action === "up" || action === "down") {
      const [lowest, step, highest] = field.dataset.steps.split(" ").map(Number);
      const moved = Number(field.value.replace("½", ".5").replace(",", ".")) + (action === "up" ? step : -step);
      if (moved % step !== 0) return false;
      field.value = Math.min(Math.max(moved, lowest), highest);
    } else if (field.matches("[data-run]")) {
      if (/[^WDL]/i.test(field.value)) return false;
      field.value = action === "undo" ? field.value.slice(0, -1) : field.value + action;
    } else {
      field.value = action;
    }
    field.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }

  // Clicks, not submits: a sandboxed frame never fires `submit`, but Enter still clicks the first button.
  document.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    const link = event.target.closest("a");
    if (link) clickLink(link, event);
    else if (button?.dataset.copy) copy(button);
    else if (button?.dataset.share) navigator.share({ title: document.title, url: byId(button.dataset.share).value }).catch(() => {});
    else if (button?.form?.id === "form" && !button.matches("[data-download]")) {
      event.preventDefault();
      if (button.name !== "press" || !press(button)) calculate(formRequest(button), button.value);
    }
    if (!event.target.closest(".menu")) for (const menu of all(".menu")) menu.open = false;
  });

  document.addEventListener("input", ({ target }) => {
    if (target.form?.id !== "form" || target.id === "reveal" || byId("form").querySelector("[data-waits]")) return;
    if (target.dataset.picks) byId(target.dataset.picks).value = target.value.slice(1);
    edited.add(target);
    lastEdited = target;
    followSoon();
  });

  document.addEventListener("focusout", ({ target }) => {
    if (edited.has(target) && byId("answer").matches("[data-stale], .empty")) followSoon();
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
