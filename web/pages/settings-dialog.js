import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { choiceField, choicesOf, switchField } from "../ui/forms.js";
import { changeSettings, NAME_LENGTH, settings } from "../store/settings.js";

const THEMES = choicesOf("theme", [
  ["system", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
]);
const PACES = choicesOf("pace", [
  ["relaxed", "Relaxed"],
  ["normal", "Normal"],
  ["quick", "Quick"],
  ["instant", "Instant"],
]);
const BOMB_PAUSES = choicesOf(
  "bombPause",
  [1, 2, 4, 8].map((seconds) => [seconds, `${seconds} s`]),
);
const NAME_LABELS = ["Your name", "Next seat", "Seat across", "Seat before you"];

export function openSettings() {
  openDialog("Settings", (dialog) => {
    /** @param {Partial<Settings>} values */
    const change = (values) => {
      changeSettings(values);
      dialog.update();
    };
    /** @param {keyof Settings} key @param {string} label */
    const toggle = (key, label) =>
      switchField(label, !!settings[key], (on) => change({ [key]: on }));
    /** @param {string} label @param {number} seat */
    const nameField = (label, seat) => {
      const rename = (/** @type {Json} */ event) =>
        change({ names: settings.names.with(seat, event.target.value) });
      return html`<label>${label}<input maxlength=${NAME_LENGTH} .value=${settings.names[seat]} @change=${rename} /></label>`;
    };
    return html`${choiceField("Speed", PACES, settings, change)}
      ${choiceField("Theme", THEMES, settings, change)}
      ${toggle("sound", "Sounds")} ${toggle("countUnseen", "Count the cards still unseen, beside the log")}
      ${toggle("shortcuts", "Single-key shortcuts")}
      <h3>Tichu</h3>
      ${choiceField("Pause when you could bomb", BOMB_PAUSES, settings, change)}
      ${toggle("autoPass", "Pass for me when I have nothing to play")}
      ${toggle("mirror", "Mirror the table, so that play runs to the left")}
      <h3>Mahjong</h3>
      ${toggle("westernIndex", "Western numbers and letters on the tiles")}
      ${toggle("mahjongAid", "Show how far I am from ready, and which tiles help")}
      ${toggle("skipOpening", "Skip the opening: the wall, the dice and the deal")}
      <h3>Names</h3>
      <div class="names">${NAME_LABELS.map(nameField)}</div>`;
  });
}
