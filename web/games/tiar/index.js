import rules from "../../../docs/rules/tiar.md";
import { choicesOf } from "../../ui/forms.js";
import { capital } from "../../ui/words.js";
import * as controls from "./controls.js";
import { deck, PILE_SUITS } from "./deck.js";
import { handOrder, layout, places } from "./layout.js";
import chapters from "./lessons.json" with { type: "json" };
import * as sheet from "./sheet.js";
import * as words from "./words.js";

/** @type {Game} */
export const tiar = {
  id: "tiar",
  title: "Tiar",
  blurb: "Bid your tricks exactly, with the 22 trumps of the tarot.",
  round: "hand",
  deck,
  emblem: ["5", "Fool", "21"],
  rules,
  chapters,
  defaults: { players: 4, pile: 5, hook: false, penalty: "one", suit: "hearts" },
  fields: [
    {
      label: "Length",
      choices: choicesOf("pile", [
        [5, "Short", "Piles of 5"],
        [9, "Longer", "Piles of 9"],
        [14, "Full", "Piles of 14"],
      ]),
    },
    {
      label: "Players",
      choices: choicesOf(
        "players",
        [2, 3, 4].map((players) => [players, `${players}`]),
      ),
    },
    {
      label: "The dealer’s bid",
      choices: choicesOf("hook", [
        [false, "Free"],
        [true, "Hooked", "The bids may not add up"],
      ]),
    },
    {
      label: "A miss costs",
      choices: choicesOf("penalty", [
        ["one", "One card"],
        ["difference", "A card for each trick off"],
      ]),
    },
    {
      label: "Your score pile",
      choices: choicesOf(
        "suit",
        Object.keys(PILE_SUITS).map((suit) => [suit, capital(suit)]),
      ),
    },
  ],
  options: ({ players, pile, hook, penalty }) => ({ players, pile, hook, penalty }),
  daily: { pile: 5, level: "expert" },
  guided: { pile: 3, level: "easy" },
  duration: ({ pile }) => `About ${2 * (pile - 1)} minutes`,
  places,
  layout,
  handOrder,
  ...controls,
  ...words,
  ...sheet,
  sheetOpens: false,
  handsAt: () => 0,
  sides: ({ names }) => names,
  totals: ({ piles }) => piles,
  standing: ({ piles }, seat) => piles[seat] - Math.max(...piles.toSpliced(seat, 1)),
  standingUnit: "cards ahead of the best other pile",
};
