// Choosing a game's options and bots.

import { html, nothing } from "lit-html";
import { openDialog } from "./dialog.js";
import { engine } from "./engine.js";
import { GUEST, LEVELS } from "./formats.js";
import { choiceField, choicesOf } from "./forms.js";
import { startMatch } from "./history.js";
import { isOver, lastSetup, loadSave } from "./saves.js";
import { changeSettings, settings } from "./settings.js";
import { capital } from "./words.js";

/** @param {string} level */
export const levelName = (level) => (level === GUEST ? "Your bot" : capital(level));

/** @param {Game} game */
export async function openSetup(game) {
  const [setup, save] = [lastSetup(game), await loadSave(game.id)];
  const levels = [...LEVELS, ...(engine.guest ? [GUEST] : [])];
  /** @param {string} key */
  const levelChoices = (key) =>
    choicesOf(
      key,
      levels.map((level) => [level, levelName(level)]),
    );
  const fields = [
    ...game.fields,
    { label: "Opponents", choices: levelChoices("level") },
    ...(setup.partner ? [{ label: "Your partner", choices: levelChoices("partner") }] : []),
  ];
  /** @param {import("./dialog.js").Dialog} dialog */
  const body = (dialog) => {
    /** @param {Json} values */
    const change = (values) => {
      changeSettings({ setups: { ...settings.setups, [game.id]: Object.assign(setup, values) } });
      dialog.update();
    };
    return html`${fields.map(({ label, choices }) => choiceField(label, choices, setup, change))}
    ${save && !isOver(save) ? html`<p class="muted">Your match in progress will be kept in the history.</p>` : nothing}`;
  };
  openDialog(`New game of ${game.title}`, body, {
    footer: () => html`<span class="muted">${game.duration(setup)}</span>
      <button class="primary" autofocus @click=${() => startMatch(game, setup)}>Start</button>`,
  });
}
