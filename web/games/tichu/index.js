import partner from "../../../docs/rules/partner.md";
import rules from "../../../docs/rules/tichu.md";
import { choicesOf } from "../../ui/forms.js";
import * as controls from "./controls.js";
import { deck } from "./deck.js";
import { handOrder, layout, places } from "./layout.js";
import chapters from "./lessons.json" with { type: "json" };
import * as sheet from "./sheet.js";
import * as words from "./words.js";

/** @type {Game} */
export const tichu = {
  id: "tichu",
  title: "Tichu",
  blurb: "Race your partner out of cards, with bombs and bold calls.",
  round: "round",
  deck,
  emblem: ["Ar", "Phx", "Drg"],
  rules,
  guides: { "How your partner plays": partner },
  chapters,
  defaults: { target: 1000, partner: "expert" },
  fields: [
    {
      label: "Play to",
      choices: choicesOf(
        "target",
        [500, 1000, 2000].map((points) => [points, `${points}`]),
      ),
    },
  ],
  options: ({ target, rounds }) => (rounds ? { rounds } : { target }),
  daily: { rounds: 1, level: "expert", partner: "expert" },
  guided: { rounds: 1, level: "easy", partner: "medium" },
  duration: ({ target }) => `About ${(target / 1000) * 40} minutes`,
  places,
  layout,
  handOrder,
  ...controls,
  ...words,
  ...sheet,
  sheetOpens: true,
  handsAt: ({ history }, steps) => steps - history.length,
  totals: ({ scores }) => scores,
  standing: ({ scores }, seat) => scores[seat % 2] - scores[1 - (seat % 2)],
  standingUnit: "points ahead of the opponents",
};
