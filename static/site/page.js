// The menu, the folds, the presets, and the builder's swatch.
import { all, byId, on } from "./dom.js";

const isWide = matchMedia("(min-width: 52rem)").matches;

on("click", ({ target }) => {
  for (const menu of all(".menu")) menu.open &&= menu.contains(target);
});

on("keydown", ({ key }) => {
  for (const menu of key === "Escape" ? all(".menu[open]") : []) {
    menu.open = false;
    menu.querySelector("summary").focus();
  }
});

// Before the form is read for its address.
on("input", ({ target }) => {
  for (const preset of all("[name=press][aria-pressed]", target.form ?? target)) {
    const [name, value] = preset.value.split(":");
    if (name === target.name) preset.ariaPressed = value === target.value.trim();
  }
  if (target.dataset.picks) byId(target.dataset.picks).value = target.value.slice(1);
  const swatch = document.querySelector(`[data-picks="${target.id}"]`);
  const digits = /^#?(\w{3}|\w{6})$/.exec(target.value.trim())?.[1].replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
  if (swatch && /^[\da-f]{6}$/i.test(digits)) swatch.value = `#${digits}`;
}, true);

on("swapped", ({ target }) => {
  // The style sheet already shows them. This tells screen readers.
  if (isWide) for (const fold of all(".open-when-wide", target)) fold.open = true;
});
