// What the person can do at a Tiar table.

import { pickOne } from "../../table/pieces.js";
import { changing, doing, isMyMove, sortButton } from "../../table/scene.js";
import { SORTS } from "./layout.js";

/** @param {Scene} scene @param {string | undefined} card */
function playing(scene, card) {
  if (scene.view.blind) return doing(scene, "play");
  if (card !== "Fool") return doing(scene, `play ${card}`);
  return doing(scene, "play Fool=0") && changing(scene, { selected: [card], asking: true });
}

/** @param {Scene} scene @returns {Button[]} */
export function buttons(scene) {
  const { view, advice, doing: now } = scene;
  if (now.prelude !== null)
    return [{ label: "Skip", kind: "primary", run: changing(scene, { prelude: null }) }];
  if (view.phase !== "bid") {
    const run = playing(scene, view.hand.length === 1 ? view.hand[0] : now.selected[0]);
    return [{ label: "Play", kind: "primary", run, why: "On your turn, select a card to play" }];
  }
  return Array.from({ length: view.size + 1 }, (_, bid) => {
    const barred = isMyMove(scene) && advice?.barred === bid;
    const why = barred ? advice.reason : "It is not your turn to bid";
    return {
      label: `Bid ${bid}`,
      note: barred ? "barred" : undefined,
      key: `${bid}`,
      run: doing(scene, `bid ${bid}`),
      why,
    };
  });
}

/** @param {Scene} scene */
export const chips = (scene) => (scene.view.hand.length > 1 ? [sortButton(scene, SORTS)] : []);

/** @param {Scene} scene */
export function choice(scene) {
  if (!scene.doing.asking || !doing(scene, "play Fool=0")) return null;
  const buttons = [
    { label: "0", note: "loses", run: doing(scene, "play Fool=0") },
    { label: "22", note: "wins", run: doing(scene, "play Fool=22") },
    { label: "Cancel", run: changing(scene, { asking: false }) },
  ];
  return { title: "Play the Fool as", buttons };
}

/** @param {Scene} scene @param {string} id */
export function press(scene, id) {
  scene.doing.asking = false;
  pickOne(scene, id, playing(scene, id));
}

/** @param {Scene} scene @param {string} id */
export const drop = (scene, id) => (playing(scene, id) || changing(scene, { selected: [id] }))();

/** @param {Scene} scene @param {string} action */
export function suggest({ doing: now }, action) {
  now.selected = action.startsWith("play") ? [action.split(/[ =]/)[1] ?? "?"] : [];
}

/** @param {Scene} scene */
export const question = ({ view }) => (view.options.hook && view.phase === "bid" ? {} : null);

export const automatic = () => null;

/** A finished trick is left in sight a little longer. @param {Scene} scene @param {Move} _move @param {number} beat */
export const pause = ({ events }, _move, beat) => beat * (events.at(-1).type === "trick" ? 1.7 : 1);

/** @param {Scene} scene */
export const prelude = ({ view }) => (view.draw.length ? [1700, 1500] : []);
