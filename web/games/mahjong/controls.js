// What the person can do at a mahjong table.

import { changeSettings } from "../../store/settings.js";
import { pickOne } from "../../table/pieces.js";
import { changing, doing, sortButton } from "../../table/scene.js";
import { SORTS } from "./layout.js";
import { idsOf, tileOf, tileWords } from "./tiles.js";
import { PRELUDE } from "./wall.js";

/** @param {Scene} scene @param {string | undefined} id */
const discarding = (scene, id) => !!id && doing(scene, `discard ${tileOf(id)}`);

/** @param {Json} view */
export const drawsNext = (view) =>
  view.offer && (view.offer.seat + 1) % 4 === view.seat && view.wall > 0;

/** Take, or one button for each chow, in the same room. @param {Scene} scene @returns {Button[]} */
function claimsFromTheLeft(scene) {
  const { view } = scene;
  if (view.options.claims === "taisen") {
    return [
      {
        label: "Take",
        key: "t",
        run: doing(scene, "take"),
        why: "You may take only a discard from the seat before you, and never a fifth in a row",
      },
    ];
  }
  /** @type {string[]} */
  const chows = view.legal.filter((/** @type {string} */ action) => action.startsWith("chow"));
  if (!chows.length)
    return [
      {
        label: "Chow",
        share: 2.4,
        why: "A chow needs three in a row, with a discard from the seat before you",
      },
    ];
  return chows.map((action, index) => {
    const run = [...action.split(" ").slice(1), view.offer.tile].sort();
    const [note, spoken] = [
      run.map((tile) => tile[0]).join("·"),
      `(${run.map(tileWords).join(", ")})`,
    ];
    return {
      label: "Chow",
      note,
      spoken,
      key: `${index + 1}`,
      share: 2.4 / chows.length,
      run: doing(scene, action),
    };
  });
}

/** @param {Scene} scene @returns {Button[]} */
export function buttons(scene) {
  const { view, doing: now } = scene;
  if (now.prelude !== null) {
    const run = () => {
      now.prelude = null;
      changeSettings({ skipOpening: true });
    };
    return [{ label: "Skip the opening", kind: "primary", run }];
  }
  const win = doing(scene, "win");
  const last =
    view.offer && view.waiting.includes(view.seat)
      ? { label: drawsNext(view) ? "Draw" : "Pass", key: "p", run: doing(scene, "pass") }
      : {
          label: "Discard",
          run: discarding(scene, now.selected[0]),
          why: "On your turn, select a tile to discard",
        };
  return [
    {
      label: "Win",
      key: "w",
      kind: win ? "primary" : undefined,
      run: win,
      why: "Your hand is not complete",
    },
    {
      label: "Pung",
      key: "g",
      run: doing(scene, "pung"),
      why: "A pung needs two tiles like the one just discarded",
    },
    ...claimsFromTheLeft(scene),
    { ...last, kind: win ? undefined : "primary", share: 1.4 },
  ];
}

/** @param {Scene} scene @returns {Button[]} */
export function chips(scene) {
  const pressed = scene.settings.mahjongAid;
  const run = () => changeSettings({ mahjongAid: !pressed });
  return [sortButton(scene, SORTS), { label: "Aid", key: "a", kind: "minor", pressed, run }];
}

/** @param {Scene} scene @param {string} id */
export const press = (scene, id) =>
  pickOne(scene, id, !scene.view.legal.includes("win") && discarding(scene, id));

/** A winning hand is not thrown away by a slip of the finger. @param {Scene} scene @param {string} id */
export function drop(scene, id) {
  const discard = !scene.view.legal.includes("win") && discarding(scene, id);
  (discard || changing(scene, { selected: [id] }))();
}

/** @param {Scene} scene @param {string} action */
export function suggest({ view, doing: now }, action) {
  now.selected = idsOf(view.hand)
    .filter((id) => action === `discard ${tileOf(id)}`)
    .slice(-1);
}

/** @param {Scene} scene */
export const question = ({ settings, guided, doing: now }) =>
  settings.mahjongAid || guided || SORTS[now.sort] === "groups" ? {} : null;

/** @param {Scene} scene */
export const automatic = ({ view }) => (view.legal.join() === "pass" ? "pass" : null);

/** The answers to a discard come at once; only the last is waited for. @param {Scene} scene @param {Move} _move @param {number} beat */
export const pause = ({ view }, _move, beat) =>
  view.waiting.length > 1 ? 0 : beat * (view.offer ? 0.9 : 0.7);

/** @param {Scene} scene */
export const prelude = ({ settings, view }) =>
  settings.skipOpening || !view.dice.length ? [] : PRELUDE;
