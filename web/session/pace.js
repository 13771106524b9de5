import { settings } from "../store/settings.js";

/** In milliseconds: a bot's pause, and a card's flight. @type {Record<string, {beat: number, flight: number}>} */
const PACES = {
  relaxed: { beat: 1300, flight: 380 },
  normal: { beat: 750, flight: 300 },
  quick: { beat: 330, flight: 200 },
  instant: { beat: 0, flight: 110 },
};
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const pace = () => (Object.hasOwn(PACES, settings.pace) ? PACES[settings.pace] : PACES.normal);

export const beat = () => pace().beat;
export const flight = () => (stillness.matches ? 0 : pace().flight);

/** @param {number} time */
export const sleep = (time) =>
  time > 0 ? new Promise((done) => setTimeout(done, time)) : Promise.resolve();
