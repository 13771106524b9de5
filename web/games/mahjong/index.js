import rules from "../../../docs/rules/mahjong.md";
import { choicesOf } from "../../ui/forms.js";
import * as controls from "./controls.js";
import { deck } from "./deck.js";
import { handOrder, layout, places } from "./layout.js";
import chapters from "./lessons.json" with { type: "json" };
import * as sheet from "./sheet.js";
import * as words from "./words.js";

const PRESETS = [
  {
    label: "Taisen",
    note: "Three groups and a pair; the next seat may take any discard. No kongs, flowers or scoring.",
    values: { groups: 3, claims: "taisen" },
  },
  {
    label: "Four Groups",
    note: "Four groups and a pair, with the usual chows and pungs. No kongs, flowers or scoring.",
    values: { groups: 4, claims: "traditional" },
  },
];

/** @type {Game} */
export const mahjong = {
  id: "mahjong",
  title: "Taisen Mahjong",
  blurb: "A quick race of tiles: the first complete hand wins.",
  round: "hand",
  deck,
  emblem: ["1s", "7z", "5p"],
  rules,
  chapters,
  defaults: { groups: 3, claims: "taisen", hands: 4 },
  fields: [
    { label: "Rules", choices: PRESETS },
    {
      label: "Groups to win",
      choices: choicesOf("groups", [
        [3, "Three"],
        [4, "Four"],
      ]),
    },
    {
      label: "Claims",
      choices: choicesOf("claims", [
        ["taisen", "Take any discard"],
        ["traditional", "Chows"],
      ]),
    },
    {
      label: "Hands",
      choices: choicesOf(
        "hands",
        [4, 8, 16].map((hands) => [hands, `${hands}`]),
      ),
    },
  ],
  options: ({ groups, claims, hands }) => ({ groups, claims, hands }),
  daily: { hands: 4, level: "expert" },
  guided: { hands: 1, level: "easy" },
  duration: ({ groups, hands }) => `About ${hands * (groups === 3 ? 2 : 3)} minutes`,
  places,
  layout,
  handOrder,
  ...controls,
  ...words,
  ...sheet,
  sheetOpens: true,
  handsAt: (_, steps) => steps,
  sides: ({ names }) => names,
  totals: ({ wins }) => wins,
  standing: ({ wins }, seat) => wins[seat],
  standingUnit: "hands won",
};
