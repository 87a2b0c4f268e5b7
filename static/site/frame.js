// Loaded only inside a frame: reports the height, and keeps links from disturbing the page around it.
// The messages are those that WordPress listens for; embed.js listens for those, and for `reveal` and `shift`.
let secret = /secret=(\w+)/.exec(location.hash)?.[1];
let hasHostScript = false;

const tell = (message, value) => parent.postMessage({ message, value, secret }, "*");
const reportHeight = () => tell("height", Math.ceil(document.documentElement.getBoundingClientRect().height));

function openFullPage(address) {
  if (secret) tell("link", address);
  else if (!open(address)) location.assign(address);
}

// A fitted frame cannot scroll, so its host must. WordPress has no message for that, and lets the frame do it.
function bringIntoView(target) {
  reportHeight();
  const { top, bottom } = target.getBoundingClientRect();
  tell("reveal", { top: top + scrollY, bottom: bottom + scrollY });
  if (secret) setTimeout(() => target.scrollIntoView({ block: "nearest" }), 100);
}

// Replacing keeps the host's Back button for the host.
function navigate(link) {
  const wayBack = link.closest("[data-way-back]")?.dataset.wayBack.replace("?", "&") || "";
  const isThisPage = link.pathname === location.pathname && link.search === location.search;
  if (isThisPage) location.reload();
  else location.replace(link.pathname + link.search + wayBack + location.hash);
}

// On the window, so that site.js has had its turn.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches("[data-full-page]")) openFullPage(link.href);
  else if (link.getAttribute("href")[0] === "/") navigate(link);
  else return;
  event.preventDefault();
});

addEventListener("reveal", ({ target }) => bringIntoView(target));

document.addEventListener("shifted", (event) => {
  if (!hasHostScript) return;
  event.preventDefault();
  reportHeight();
  tell("shift", event.detail);
});

addEventListener("message", ({ source, data }) => {
  hasHostScript ||= source === parent && data?.message === "fitted";
  if (source !== parent || data?.message !== "ready") return;
  secret = data.secret || secret;
  reportHeight();
});

new ResizeObserver(reportHeight).observe(document.documentElement);
// WordPress hides the frame until it hears from it, and a hidden frame observes nothing.
reportHeight();
// Only a link within the frame leads to such an address; the club's own never has these parameters.
const isFollowedLink = /[?&](preset|published)=/.test(location.search) && performance.getEntriesByType("navigation")[0]?.type !== "back_forward";
if (isFollowedLink) bringIntoView(document.querySelector(".has-result #answer") || document.querySelector("h1"));
