// Optional, for the page that holds Halfpoint frames: makes each as tall as its content.
(() => {
  "use strict";
  const site = document.currentScript.src.replace(/(static\/)?embed\.js.*$/, "");
  const ownFrames = () => [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(site));

  addEventListener("message", ({ source, data }) => {
    if (data?.message !== "height" || !Number.isFinite(data.value)) return;
    // The sender is told by its window, not its origin: a sandboxed frame has none.
    const frame = ownFrames().find((each) => each.contentWindow === source);
    if (!frame) return;
    const edges = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = `${data.value + edges}px`;
  });

  // A frame that loaded before this script has already reported, unheard.
  for (const frame of ownFrames()) frame.contentWindow?.postMessage({ message: "ready" }, "*");
})();
