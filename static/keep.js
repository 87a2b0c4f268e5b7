// "Keep on this device": the latest link of a tournament or a list, and nothing else. See docs/stored-formats.md.
(() => {
  "use strict";
  const KEY = "halfpoint.kept";
  const VERSION = 1;
  const [box, list, newer] = ["keep", "kept", "newer"].map((id) => document.getElementById(id));
  const tick = box?.querySelector("input");

  const read = (link) => new URL(link, location.href);
  // The same in every language.
  const slug = (link) => read(link).pathname.split("/").pop();
  const valuesOf = (link, name) => read(link).searchParams.getAll(name);

  // Without what a page only passes on, or has to say about a paste.
  function bare(link) {
    const { pathname, searchParams } = read(link);
    for (const name of ["card", "from", "whose", "note", "better"]) searchParams.delete(name);
    return `${pathname}?${searchParams}`;
  }

  const isTwin = (one, other) => slug(one) === slug(other) && read(bare(one)).search === read(bare(other)).search;

  function address() {
    const link = document.getElementById("answer")?.dataset.address;
    // A club's heading and its number of games are inside its token, and are repeated so that they can be read here.
    const about = document.querySelector("[data-keep-as]")?.dataset.keepAs;
    // A list that is too large for a link has only the empty form's address.
    if (link && !link.endsWith("blank=1")) return bare(about ? `${link}&${about}` : link);
  }

  // Nothing if storage is refused, or holds a later version's links, which must be left alone.
  function load() {
    try {
      const stored = JSON.parse(localStorage.getItem(KEY)) ?? { version: VERSION, links: [] };
      return stored.version === VERSION && stored.links.filter((link) => read(link).origin === location.origin);
    } catch (fault) {
      return fault instanceof SyntaxError && [];
    }
  }

  function replace(old, fresh) {
    const links = [fresh, ...(load() || []).filter((link) => link !== old && link !== fresh)].filter(Boolean);
    try {
      if (links.length) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, links }));
      else localStorage.removeItem(KEY);
      return true;
    } catch {
      return false;
    }
  }

  const progress = (link) => Number(valuesOf(link, "games")[0] ?? valuesOf(link, "res").filter(Boolean).length);

  // The same event or list, at an earlier or a later round.
  function isSame(one, other) {
    const name = (link) => String([slug(link), ...["heading", "rating", "rounds"].map((each) => valuesOf(link, each))]);
    const [own, others] = [valuesOf(one, "opp"), valuesOf(other, "opp")];
    const isNamed = slug(one) === "tournament" || valuesOf(one, "heading").length > 0;
    return isNamed && name(one) === name(other) && own.slice(0, others.length).every((rating, row) => rating === others[row]);
  }

  function entry(link) {
    const template = list.querySelector("template");
    const item = template.content.firstChild.cloneNode(true);
    const figures = { played: progress(link), rounds: valuesOf(link, "rounds")[0] };
    const [anchor, button] = item.querySelectorAll("a, button");
    anchor.href = link;
    item.querySelector("b").textContent = valuesOf(link, "heading")[0] || template.getAttribute(`data-${slug(link)}`);
    if (figures.rounds) item.querySelector("small").textContent = template.dataset.progress.replace(/{(\w+)}/g, (_, name) => figures[name]);
    // A forgotten link stays in its place until the page is left, so that a slip can be undone.
    button.onclick = () => {
      const isForgotten = item.classList.toggle("forgotten");
      replace(link, isForgotten ? undefined : link);
      button.textContent = isForgotten ? template.dataset.undo : template.dataset.forget;
    };
    return item;
  }

  function show() {
    const links = load().filter((link) => !list.dataset.path || slug(link) === slug(list.dataset.path));
    list.hidden = !links.length;
    list.querySelector("ul").replaceChildren(...links.map(entry));
  }

  if (parent !== window || !load()) return;
  if (list) {
    show();
    addEventListener("pageshow", show);
  }
  if (!box) return;

  // A page carries the kept link on only while that is the one which it shows or last stored.
  // So neither an old bookmark, nor Back, nor a second tab can overwrite later rounds.
  let shown = address();
  let followed = [shown, bare(location.href)];
  const kept = () => load().find((link) => followed.some((each) => each && isTwin(link, each)));
  const sameEvent = () => address() && load().find((link) => isSame(link, address()));

  function update() {
    const other = !kept() && sameEvent();
    tick.checked = Boolean(kept());
    newer.hidden = !other || progress(other) < progress(address());
    if (other) newer.querySelector("a").href = other;
    box.hidden = (!address() && !kept()) || Boolean(other && progress(other) > progress(address()));
  }

  function keep(link, old) {
    const isStored = replace(old, link);
    box.querySelector(".note").hidden = isStored;
    if (isStored) followed = [link];
    update();
  }

  function follow() {
    if (kept() && address() && shown !== address()) keep(address(), kept());
    shown = address();
    update();
  }

  // A link from before the number of games was kept may be the newer one, and is left beside the new one.
  const isOvertaken = (link) => link && (slug(link) === "tournament" || valuesOf(link, "games").length > 0);

  tick.addEventListener("change", () => {
    if (tick.checked) keep(address(), isOvertaken(sameEvent()) ? sameEvent() : undefined);
    else keep(undefined, kept());
  });
  document.addEventListener("swapped", follow);
  document.addEventListener("moved", ({ detail }) => {
    if (kept() && slug(detail) === slug(kept())) keep(bare(detail), kept());
  });
  for (const type of ["storage", "pageshow"]) addEventListener(type, update);
  if (kept() && shown) keep(shown, kept());
  update();
})();
