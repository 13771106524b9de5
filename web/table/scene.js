// Making a scene, and what every game does with the person's hand.

import { settings } from "../store/settings.js";

/** @returns {Doing} */
export const idle = () => ({
  selected: [],
  order: [],
  sort: 0,
  gifts: [null, null, null],
  holding: false,
  passingTrick: null,
  asking: false,
  prelude: null,
});

/** A scene to look at; a match adds the means to act. @param {Json} picture @param {string[]} names @returns {Scene} */
export const stillScene = ({ view, events, sheets, hands }, names) => ({
  view,
  events,
  sheets,
  hands: hands ?? null,
  names,
  live: false,
  guided: false,
  settings,
  setup: {},
  doing: idle(),
  advice: null,
  act() {},
  changed() {},
});

/** @param {Scene} scene */
export const isMyMove = ({ view, live, doing }) =>
  live && doing.prelude === null && view.waiting.includes(view.seat);

/** A button's job: the action, if it is legal. @param {Scene} scene @param {string} action */
export const doing = (scene, action) =>
  scene.view.legal.includes(action) && scene.doing.prelude === null && (() => scene.act(action));

/** A button's job: a change to what the person is in the middle of. @param {Scene} scene @param {Partial<Doing>} changes */
export const changing = (scene, changes) => () => {
  Object.assign(scene.doing, changes);
  scene.changed();
};

/** The ids in the person's own order. New ones go in after the last that sorts before them. @param {string[]} sorted @param {string[]} order */
export function arranged(sorted, order) {
  const kept = order.filter((id) => sorted.includes(id));
  sorted.forEach((id, place) => {
    if (!kept.includes(id)) kept.splice(kept.indexOf(sorted[place - 1]) + 1, 0, id);
  });
  return kept;
}

/** @param {Scene} scene @param {string[]} ways @returns {Button} */
export function sortButton(scene, ways) {
  const { sort, order } = scene.doing;
  const next = order.length ? sort : (sort + 1) % ways.length;
  const run = changing(scene, { sort: next, order: [] });
  return {
    label: "Sort",
    note: ways[next],
    key: "s",
    kind: "minor",
    run,
  };
}

/** The places of the seats, from those of the viewer and the seats after. @param {Scene} scene @param {Place[]} places */
export const seated = ({ view }, places) =>
  places.map((_, seat) => places[(seat - view.seat + places.length) % places.length]);

/** The other seats' latest words on their plates come from the latest event that has any. @param {Json[]} events @param {number} seat @param {(event: Json) => string | undefined} words */
export function lastWords(events, seat, words) {
  for (const event of events.toReversed()) {
    const said = event.seat === seat ? words(event) : undefined;
    if (said !== undefined) return said;
  }
  return "";
}
