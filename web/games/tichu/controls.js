// What the person can do at a Tichu table. The six buttons never change places.

import { confirmed } from "../../ui/dialog.js";
import { counted } from "../../ui/words.js";
import { changing, doing, isMyMove, sortButton } from "../../table/scene.js";
import { cardsOf, RANKS, rankIndex, rankWord, SPECIALS } from "./cards.js";
import { dropGift, isGiving, openGifts, pressGift } from "./exchange.js";
import { SORTS } from "./layout.js";

/** @param {Scene} scene @returns {string[]} */
const legalPlays = ({ view }) =>
  view.legal.filter((/** @type {string} */ action) => action.startsWith("play"));

/** @param {string[]} cards */
const setOf = (cards) => cards.toSorted().join();

/** The legal plays of just the selected cards: two, if the Phoenix can be read two ways. @param {Scene} scene */
const readings = (scene) =>
  legalPlays(scene).filter((action) => setOf(cardsOf(action)) === setOf(scene.doing.selected));

/** @param {Scene} scene */
const tricksClosed = ({ events }) => events.filter((event) => event.type === "trick").length;

/** @param {Scene} scene */
function play(scene) {
  const actions = readings(scene);
  if (actions.length === 1) scene.act(actions[0]);
  else changing(scene, { asking: actions.length > 1 })();
}

/** Selects the play after the one selected, skipping those that differ only in suit. @param {Scene} scene @param {string[]} actions */
function selectNext(scene, actions) {
  /** @param {string[]} cards */
  const shape = (cards) => setOf(cards.map((card) => (card in SPECIALS ? card : card[0])));
  const all = actions.map(cardsOf);
  const shapes = [...new Set(all.map(shape))];
  const next = shapes[shapes.indexOf(shape(scene.doing.selected)) + 1];
  return all.find((cards) => shape(cards) === next) ?? [];
}

/** @param {Scene} scene @param {string} action */
async function call(scene, action) {
  const { view, names } = scene;
  const partner = view.seat ^ 2;
  const doubt = view.out.length
    ? `${names[view.out[0]]} is already out, so this call cannot succeed.`
    : view.calls[partner] &&
      `Your partner ${names[partner]} has called, and only one of you can go out first.`;
  if (!doubt || (await confirmed("Call anyway?", doubt, "Call"))) scene.act(action);
}

/** @param {Scene} scene @returns {Button} */
function primary(scene) {
  const { view, advice, doing: now } = scene;
  if (view.phase === "grand")
    return { label: "Deal", note: "6 more", run: doing(scene, "no-grand") };
  if (view.phase === "exchange") {
    const give = () => scene.act(`give ${now.gifts.join(" ")}`);
    return {
      label: "Give",
      run: isGiving(scene) && now.gifts.every(Boolean) && give,
      why: "Choose a card for each player",
    };
  }
  const why = now.selected.length ? advice?.reason : "Select the cards to play";
  return { label: "Play", run: readings(scene).length > 0 && (() => play(scene)), why };
}

/** @param {Scene} scene @returns {Button[]} */
export function buttons(scene) {
  const { view, doing: now } = scene;
  const calling = view.phase === "grand" ? "grand" : "tichu";
  const plays = isMyMove(scene) ? legalPlays(scene) : [];
  const pickBomb = () => {
    const selected = selectNext(scene, view.bombs);
    changing(scene, { selected, holding: selected.length > 0 })();
  };
  const passing = doing(scene, "pass");
  return [
    sortButton(scene, SORTS),
    {
      label: calling === "grand" ? "Grand" : "Tichu",
      note: calling === "grand" ? "Tichu" : undefined,
      key: "t",
      run: view.legal.includes(calling) && (() => call(scene, calling)),
      why: "You can call once, and only before you play your first card",
    },
    {
      label: "Bomb",
      key: "b",
      kind: view.bombs.length ? "loud" : undefined,
      run: view.bombs.length > 0 && pickBomb,
      why: "You have no bomb to throw at this trick",
    },
    {
      label: "Next",
      note: "play",
      key: "n",
      kind: "minor",
      run: plays.length > 0 && (() => changing(scene, { selected: selectNext(scene, plays) })()),
      why: "You have nothing to play now",
    },
    {
      label: "Pass",
      key: "p",
      share: 1.15,
      run: !now.selected.length && passing,
      why: passing ? "Unselect your cards to pass" : "You cannot pass now",
    },
    { ...primary(scene), kind: "primary", share: 1.3 },
  ];
}

/** @param {Scene} scene @returns {Button[]} */
export function chips(scene) {
  const { view, doing: now } = scene;
  const pressed = now.passingTrick === tricksClosed(scene);
  const toggle = changing(scene, { passingTrick: pressed ? null : tricksClosed(scene) });
  /** @type {Button[]} */
  const all = [
    {
      label: "Gifts",
      key: "g",
      kind: "minor",
      run: view.received.length > 0 && (() => openGifts(scene)),
    },
  ];
  if (now.holding)
    all.push({
      label: "Do not bomb",
      kind: "minor",
      run: changing(scene, { holding: false, selected: [] }),
    });
  else
    all.push({
      label: "Pass this trick",
      key: "a",
      kind: "minor",
      pressed,
      run: view.trick.length > 0 && toggle,
    });
  return view.phase === "grand" || view.phase === "exchange" ? [] : all;
}

/** @param {Scene} scene @returns {Button[]} */
function wishes(scene) {
  const { view, names } = scene;
  const ranks = RANKS.map((rank) => {
    const given = [0, 1, 2].filter(
      (gift) => view.given[gift]?.length === 2 && view.given[gift][0] === rank,
    );
    const to = given.map((gift) => names[(view.seat + gift + 1) % 4]).join(", ");
    const spoken = to ? "(your gift)" : "JQKA".includes(rank) ? `(${rankWord(rank)})` : undefined;
    return {
      label: rankIndex(rank),
      note: to && `to ${to}`,
      spoken,
      run: doing(scene, `wish ${rank}`),
    };
  });
  return [...ranks, { label: "None", run: doing(scene, "wish none") }];
}

/** @param {Scene} scene */
export function choice(scene) {
  const { view, names } = scene;
  if (isMyMove(scene) && view.phase === "wish")
    return { title: "Wish for a rank", buttons: wishes(scene) };
  if (scene.doing.asking && readings(scene).length > 1) {
    const ranks = readings(scene).map((action) => ({
      label: rankWord(action.split("=")[1][0]),
      run: doing(scene, action),
    }));
    return {
      title: "The Phoenix stands for",
      buttons: [...ranks, { label: "Cancel", run: changing(scene, { asking: false }) }],
    };
  }
  if (!isMyMove(scene) || view.phase !== "dragon") return null;
  const opponents = (scene.settings.mirror ? [1, 3] : [3, 1]).map((away) => (view.seat + away) % 4);
  return {
    title: `Give the Dragon’s trick (${view.trick_points} points) to`,
    buttons: opponents.map((seat) => ({
      label: names[seat],
      note: view.counts[seat] ? counted(view.counts[seat], "card") : "out",
      run: doing(scene, `dragon ${seat}`),
    })),
  };
}

/** @param {Scene} scene @param {string} id */
export function press(scene, id) {
  if (isGiving(scene)) return pressGift(scene, id);
  if (scene.view.phase === "exchange") return;
  const { selected, holding } = scene.doing;
  const now = selected.includes(id) ? selected.filter((card) => card !== id) : [...selected, id];
  changing(scene, { selected: now, asking: false, holding: holding && now.length > 0 })();
}

/** @param {Scene} scene @param {string} id @param {string} [target] */
export function drop(scene, id, target) {
  if (isGiving(scene)) return dropGift(scene, id, target);
  if (scene.view.phase === "exchange") return;
  if (!scene.doing.selected.includes(id)) scene.doing.selected = [id];
  play(scene);
}

/** @param {Scene} scene @param {string} action */
export function suggest({ doing: now }, action) {
  if (action.startsWith("give")) now.gifts = cardsOf(action);
  now.selected = action.startsWith("play") ? cardsOf(action) : [];
}

/** @param {Scene} scene */
export function question({ view, doing: now }) {
  const cards = view.phase === "grand" || view.phase === "exchange" ? [] : now.selected;
  return cards.length || SORTS[now.sort] === "plays" ? { cards } : null;
}

/** A binding wish takes Pass out of `legal`, so it is never skipped. @param {Scene} scene */
export function automatic(scene) {
  const { view, settings, doing: now } = scene;
  if (view.legal.includes("take")) return "take";
  const wanted =
    now.passingTrick === tricksClosed(scene) || (settings.autoPass && !legalPlays(scene).length);
  return wanted && view.legal.includes("pass") && !view.bombs.length && !now.selected.length
    ? "pass"
    : null;
}

/** @param {Scene} scene @param {Move} move @param {number} beat */
export function pause({ view, events, settings }, [seat, action], beat) {
  if (view.phase === "grand" || view.phase === "exchange") return beat / 2;
  const closes = /^(take|dragon)/.test(action);
  const last = events.findLast((event) => event.type !== "call" && event.type !== "out");
  const fresh = last.type === "play" || last.type === "wish";
  const mayBomb =
    view.bombs.length && (closes ? seat !== view.seat : fresh && last.seat !== view.seat);
  return Math.max(beat, mayBomb ? 1000 * settings.bombPause : 0);
}
