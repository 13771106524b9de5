// Lessons: set positions in which the other seats follow a script, and a teacher speaks.

import { html } from "lit-html";
import { GAMES } from "../games/index.js";
import { engine } from "../engine/engine.js";
import { goTo } from "../store/history.js";
import { awaitEngine } from "../engine/loading.js";
import { showPage } from "../ui/page.js";
import { openRules } from "../table/rules-dialog.js";
import { changeSettings } from "../store/settings.js";
import { Sitting } from "../table/sitting.js";

/** @param {string} action */
const inAnyOrder = (action) => action.split(" ").sort().join();

class Lesson extends Sitting {
  /** @param {HTMLElement} host @param {Game} game @param {AbortSignal} signal @param {number} index */
  constructor(host, game, signal, index) {
    super(host, { ...game, automatic: () => null }, signal);
    this.index = index;
    this.chapter = game.chapters[index];
  }

  get #step() {
    return /** @type {[number, string, string?] | undefined} */ (
      this.chapter.steps[this.picture.position]
    );
  }

  /** @override */
  get scene() {
    return { ...super.scene, guided: true };
  }

  /** @override @returns {Promise<Move | null>} */
  async nextMove() {
    const step = this.#step;
    return step && !step[2] ? [step[0], step[1]] : null;
  }

  /** @override @param {string} action */
  async choose(action) {
    const step = this.#step;
    if (step?.[2] && inAnyOrder(step[1]) === inAnyOrder(action)) return super.choose(action);
    this.screen.refuse(
      step?.[2] ? `Not that, this time. ${step[2]}` : "Wait a moment: watch the others.",
    );
  }

  /** @override @param {Scene} scene */
  frame(scene) {
    const { game, index } = this;
    const step = this.#step;
    const showMe = () => {
      game.suggest(scene, step?.[1] ?? "");
      this.changed();
    };
    /** @type {import("../table/parts.js").Tool[]} */
    const tools = [
      { label: "Hint", icon: "hint", key: "h", run: !!step?.[2] && showMe },
      { label: "Rules", icon: "rules", key: "r", run: () => openRules(game) },
    ];
    const frame = { ...super.frame(scene), tools, chips: [], back: `#/${game.id}/lessons` };
    if (step) return { ...frame, coaching: step[2] };
    const last = index + 1 === game.chapters.length;
    const run = () => goTo(last ? `#/${game.id}/guided` : `#/${game.id}/lessons/${index + 2}`);
    /** @type {Button} */
    const next = {
      label: last ? `Play a guided ${game.round}` : "Next chapter",
      kind: "primary",
      run,
    };
    return { ...frame, coaching: this.chapter.end, buttons: [next] };
  }
}

/** @type {Page} */
export async function lessonsPage(host, signal, id, _, number) {
  const game = GAMES[id];
  const index = Number(number) - 1;
  changeSettings({ welcomed: true });
  if (!game.chapters[index]) {
    /** @param {string} title @param {string} route */
    const row = (title, route) => html`<li><a href="#/${id}/${route}">${title}</a></li>`;
    const body = html`<p>Each chapter is a short position that you play yourself.</p>
      <ol class="chapters">
        ${game.chapters.map(({ title }, place) => row(title, `lessons/${place + 1}`))}
        ${row(`A guided ${game.round}`, "guided")}
      </ol>
      <a class="button primary" href="#/${id}/lessons/1">Start the lesson</a>`;
    return showPage(host, `Learn ${game.title}`, body);
  }
  await awaitEngine(host, signal);
  const lesson = new Lesson(host, game, signal, index);
  const { options = {}, setup } = lesson.chapter;
  await engine.open(lesson.key, await engine.call("create", { game: id, options, seed: 1, setup }));
  lesson.opened = true;
  await lesson.refresh(0);
}
