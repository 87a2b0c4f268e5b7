// Loaded only inside a frame: reports the height, and keeps links from disturbing the page around it.
// The messages are those that WordPress listens for; embed.js listens for the same.
(() => {
  "use strict";
  let secret = /secret=(\w+)/.exec(location.hash)?.[1];

  const tell = (message, value) => parent.postMessage({ message, value, secret }, "*");
  const reportHeight = () => tell("height", Math.ceil(document.documentElement.getBoundingClientRect().height));

  function openFullPage(address) {
    if (secret) tell("link", address);
    else if (!open(address)) location.assign(address);
  }

  // Following the link itself would replace the fragment and scroll the host page.
  function moveTo(target) {
    target.focus({ preventScroll: true });
    scrollBy(0, target.getBoundingClientRect().top - innerHeight / 3);
  }

  // Replacing keeps the host's Back button for the host.
  function navigate(link) {
    const isThisPage = link.pathname === location.pathname && link.search === location.search;
    if (isThisPage) location.reload();
    else location.replace(link.pathname + link.search + location.hash);
  }

  // On the window, so that site.js has had its turn.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const href = link.getAttribute("href");
    const target = href[0] === "#" && document.getElementById(href.slice(1));
    if (link.matches("[data-full-page]")) openFullPage(link.href);
    else if (target) moveTo(target);
    else if (href[0] === "/") navigate(link);
    else if (href[0] !== "#") return;
    event.preventDefault();
  });

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.message !== "ready") return;
    secret = data.secret || secret;
    reportHeight();
  });

  new ResizeObserver(reportHeight).observe(document.documentElement);
  // WordPress hides the frame until it hears from it, and a hidden frame observes nothing.
  reportHeight();
})();
