// The order of the viewed seat's tiles.

import { arranged } from "../../table/scene.js";
import { idsOf, tileOf } from "./tiles.js";

export const SORTS = ["mahjong-sort-suit", "mahjong-sort-groups"];

/** The tile that has just been drawn or taken. @param {MahjongScene} scene */
export const freshId = ({ view }) =>
  view.phase === "turn" ? idsOf(view.hand).findLast((id) => tileOf(id) === view.fresh) : undefined;

/** Sorted or as dragged, with the new tile last. @param {MahjongScene} scene */
export function handOrder(scene) {
  const { view, arrangement, aid } = scene;
  const byGroups = SORTS[arrangement.sort] === "mahjong-sort-groups";
  const dragged = [...new Set(arrangement.order)];
  const order = arranged(idsOf(byGroups ? aid.grouped : view.hand), dragged);
  const fresh = freshId(scene);
  if (!fresh || dragged.includes(fresh)) return order;
  return [...order.filter((id) => id !== fresh), fresh];
}
