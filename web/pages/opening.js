// Whatever the person hands to the page.

import { openFile } from "./share.js";

/** A file can be dropped, or text pasted, on any page. @param {PageContext["games"]} games */
export function watchForFiles(games) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file || /** @type {Element} */ (event.target).matches("input[type=file]")) return;
    event.preventDefault();
    openFile(file, games);
  });
  addEventListener("paste", (event) => {
    const { clipboardData, target } = /** @type {ClipboardEvent} */ (event);
    const typing = /** @type {Element} */ (target).matches?.(
      "input, textarea:not([data-opens-paste])",
    );
    const [file] = clipboardData?.files ?? [];
    const text = clipboardData?.getData("text") ?? "";
    if (typing || !(file || text.trim())) return;
    event.preventDefault();
    openFile(file ?? new Blob([text]), games);
  });
}
