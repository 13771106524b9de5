// The frame of every page but the home screen and the tables.

import { html, render } from "lit-html";
import { icon } from "./icons.js";
import { t } from "./words.js";

/** @param {HTMLElement} host @param {string} title @param {Html} body */
export function showPage(host, title, body) {
  document.title = t("ui-page-title", { title });
  render(
    html`<main class="page">
      <header class="page-head">
        <a class="button icon" href="#/" aria-label=${t("ui-home")}>${icon("home")}</a>
        <h1 tabindex="-1">${title}</h1>
      </header>
      ${body}
    </main>`,
    host,
  );
}
