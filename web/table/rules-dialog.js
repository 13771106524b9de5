// The pages of docs/rules, with every run of cards in them drawn as a picture.

import { html } from "lit-html";
import { pictureOf } from "../stage/picture.js";
import { openDialog } from "../ui/dialog.js";

/** @param {Game} game @param {string} title @param {string} page the project's own HTML */
export function openGuide(game, title, page) {
  const article = Object.assign(document.createElement("div"), {
    className: "prose",
    innerHTML: page,
  });
  article.querySelector("h1")?.remove();
  for (const code of article.querySelectorAll("code")) {
    const faces = (code.textContent ?? "").split(" ");
    if (faces.every(game.deck.words)) code.replaceWith(pictureOf(game.deck, faces, 36));
  }
  openDialog(title, () => html`${article}`);
}

/** @param {Game} game */
export const openRules = (game) => openGuide(game, `The rules of ${game.title}`, game.rules);
