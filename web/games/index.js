import { mahjong } from "./mahjong/index.js";
import { tiar } from "./tiar/index.js";
import { tichu } from "./tichu/index.js";

/** @type {Record<string, Game>} */
export const GAMES = { tichu, mahjong, tiar };
