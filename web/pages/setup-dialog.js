// Choosing a game's options and bots.

import { html, nothing } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { engine } from "../engine/engine.js";
import { GUEST, LEVELS } from "../store/formats.js";
import { choiceField, choicesOf } from "../ui/forms.js";
import { startMatch } from "../store/history.js";
import { isOver, lastSetup, loadSave } from "../store/saves.js";
import { changeSettings, settings } from "../store/settings.js";
import { capital } from "../ui/words.js";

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
  /** @param {import("../ui/dialog.js").Dialog} dialog */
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
