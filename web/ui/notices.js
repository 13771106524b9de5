// Short messages that float over the page.

import { html, nothing, render } from "lit-html";
import { icon } from "./icons.js";

/** @typedef {{text: string, action?: {label: string, run(): void}}} Notice */

/** @type {Notice[]} */
let notices = [];
const host = Object.assign(document.createElement("section"), { className: "notices" });
host.setAttribute("aria-label", "Notices");
host.setAttribute("aria-live", "polite");
document.body.append(host);

/** A notice with an action stays until it is answered. @param {string} text @param {Notice["action"]} [action] */
export function notify(text, action, stays = !!action) {
  const notice = { text, action };
  notices = [...notices.filter((other) => other.text !== text), notice].slice(-3);
  if (!stays) setTimeout(dismiss, 4000 + 50 * text.length, notice);
  showNotices();
}

/** @param {Notice} notice */
function dismiss(notice) {
  notices = notices.filter((other) => other !== notice);
  showNotices();
}

/** Only what is inside an open dialog can be seen and pressed, so the notices move there. */
export function showNotices() {
  const parent = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (host.parentNode !== parent) parent.append(host);
  /** @param {Notice} notice */
  const row = (notice) => html`<div class="notice">
    <p>${notice.text}</p>
    ${notice.action ? html`<button @click=${notice.action.run}>${notice.action.label}</button>` : nothing}
    <button class="icon" aria-label="Dismiss" @click=${() => dismiss(notice)}>${icon("close")}</button>
  </div>`;
  render(notices.map(row), host);
}
