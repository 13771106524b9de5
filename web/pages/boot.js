// Stands inside index.html and runs before anything is downloaded. It sets `data-start`, by which
// that page says why Teahouse has not started. It imports nothing, and is built for old browsers.

const state = document.documentElement.dataset;

/** Features that Teahouse needs, chosen as the last to arrive in each browser. */
function isRecentEnough() {
  try {
    // Safari before 16.4 throws at a lookbehind.
    const lookbehind = "(?<=a)b";
    return (
      new RegExp(lookbehind).test("ab") &&
      "toSorted" in Array.prototype &&
      "CompressionStream" in window &&
      CSS.supports("color", "color-mix(in srgb, red, blue)")
    );
  } catch {
    return false;
  }
}

/** @param {Event} event */
function onError({ target }) {
  if (target instanceof HTMLLinkElement && target.rel === "stylesheet") state.start = "no-styles";
  if (state.start !== "loading") return;
  if (target instanceof HTMLScriptElement) state.start = "no-script";
  if (target === window) state.start = "broken-script";
}

/** @param {Event} event */
function onClick({ target }) {
  if (target instanceof Element && target.id === "start-again") location.reload();
}

if (isRecentEnough()) {
  state.start = "loading";
  // A failed download's event does not bubble.
  addEventListener("error", onError, true);
  addEventListener("click", onClick);
} else {
  state.start = "too-old";
}
