// The pages of docs/rules, with every run of cards in them drawn as a picture.

import { html } from "lit-html";
import { pictureOf } from "../stage/picture.js";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/words.js";

const FACE_WIDTH = 36;

/** @param {{deck: Deck}} game @param {string} title @param {string} page the project's own HTML */
export function openGuide(game, title, page) {
  const article = Object.assign(document.createElement("div"), {
    className: "prose",
    innerHTML: page,
  });
  article.querySelector("h1")?.remove();
  for (const code of article.querySelectorAll("code")) {
    const faces = (code.textContent ?? "").split(" ");
    if (faces.every(game.deck.words)) code.replaceWith(pictureOf(game.deck, faces, FACE_WIDTH));
  }
  openDialog(title, () => html`${article}`);
}

/** @param {Pick<GameEntry, "id" | "deck" | "rules">} game */
export const openRules = (game) =>
  openGuide(game, t("table-rules-of", { game: t(`${game.id}-title`) }), game.rules);
