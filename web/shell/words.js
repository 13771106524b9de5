// Small pieces of English.

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** With a true minus sign. @param {number} number */
export const numeral = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : numeral(number));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) =>
  items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");

/** "Oolong plays", but "You play". @param {Scene} scene @param {number} seat @param {string} verb */
export function does(scene, seat, verb) {
  const name = scene.names[seat];
  return `${name} ${name === "You" ? verb : verb.replace(/(ss|o)$/, "$1e").concat("s")}`;
}

/** A name in the middle of a sentence. @param {Scene} scene @param {number} seat */
export const whom = (scene, seat) => (scene.names[seat] === "You" ? "you" : scene.names[seat]);

/** @param {Scene} scene @param {number} seat */
export const whose = (scene, seat) =>
  scene.names[seat] === "You" ? "Your" : `${scene.names[seat]}’s`;

/** @param {Scene} scene @param {number[]} seats @param {string} verb */
export const allDo = (scene, seats, verb) =>
  seats.length === 1
    ? does(scene, seats[0], verb)
    : `${capital(listed(seats.map((seat) => whom(scene, seat))))} ${verb}`;
