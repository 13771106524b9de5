// The person's settings. They are small and needed for the first picture, so they live in
// localStorage.

import { reportTrouble, SITE, write } from "./storage.js";

const KEY = `${SITE}settings`;
export const NAME_LENGTH = 14;

export const DEFAULTS = {
  version: 1,
  theme: "system",
  pace: "normal",
  /** In seconds. */
  bombPause: 2,
  sound: true,
  shortcuts: true,
  mirror: false,
  autoPass: false,
  countUnseen: false,
  westernIndex: true,
  mahjongAid: false,
  skipOpening: false,
  welcomed: false,
  /** In order of play, from the person. */
  names: ["You", "Oolong", "Jasmine", "Sencha"],
  /** The last set-up of each game. @type {Record<string, Json>} */
  setups: {},
};

/** Keeps each setting that has the right type. @param {Json} given @returns {Settings} */
export function cleanSettings(given) {
  /** @type {Json} */
  const clean = structuredClone(DEFAULTS);
  for (const key of Object.keys(DEFAULTS)) {
    if (given?.[key] !== null && typeof given?.[key] === typeof clean[key]) clean[key] = given[key];
  }
  const names = DEFAULTS.names.map((usual, seat) => {
    const name = clean.names[seat];
    return (typeof name === "string" && name.trim().slice(0, NAME_LENGTH)) || usual;
  });
  return { ...clean, names, version: DEFAULTS.version };
}

function stored() {
  let text = null;
  try {
    text = localStorage.getItem(KEY);
    const given = JSON.parse(text ?? "null");
    if (given && given.version !== DEFAULTS.version) throw new Error("another version");
    return given;
  } catch {
    // They would be overwritten by the next change.
    const aside = { version: 1, what: "Settings", cause: "they are damaged or newer", value: text };
    if (text) write([["aside:settings", aside]]);
    return null;
  }
}

export const settings = cleanSettings(stored());
export const settingsEvents = new EventTarget();
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  adopt({ ...settings, ...changes });
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch (error) {
    reportTrouble(error);
  }
}

/** @param {Json} given */
function adopt(given) {
  Object.assign(settings, cleanSettings(given));
  const automatic = darkness.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "system" ? automatic : settings.theme;
  settingsEvents.dispatchEvent(new Event("change"));
}

adopt(settings);
darkness.addEventListener("change", () => adopt(settings));
addEventListener("storage", ({ key }) => key === KEY && adopt(stored()));

/** The seats' names at a table where the person sits at `seat`. @param {number} seat @param {number} seats */
export const seatNames = (seat, seats) =>
  Array.from({ length: seats }, (_, other) => settings.names[(other - seat + seats) % seats]);
