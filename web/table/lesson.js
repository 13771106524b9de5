// A seat in a lesson: the other seats follow a script, and a teacher speaks.

import { t } from "../ui/words.js";
import { openRules } from "./rules-dialog.js";
import { Seat } from "./seat.js";

export class LessonSeat extends Seat {
  #chapter;
  #exits;

  /** @param {import("./seat.js").Seating} seating @param {Chapter} chapter @param {{back: string, next: () => Button}} exits */
  constructor(seating, chapter, exits) {
    super(seating);
    this.#chapter = chapter;
    this.#exits = exits;
  }

  get #step() {
    return this.#chapter.steps.at(this.update?.step ?? 0);
  }

  /** What was picked for the wrong move must not stand in the way of the right one. @override @param {string} reason */
  refused(reason) {
    const teaching = this.#step?.teaching;
    this.rearrange({ selected: [], asking: false });
    super.refused(teaching ? t("table-lesson-refusal", { reason, teaching: t(teaching) }) : reason);
  }

  /** @override @param {Scene} scene @returns {import("./seat.js").Surround} */
  surround(scene) {
    const { game } = this;
    const step = this.#step;
    const showMe = () => this.rearrange(game.suggest(scene, step?.action ?? ""));
    /** @type {import("./parts.js").Tool[]} */
    const tools = [
      {
        label: t("table-hint"),
        icon: "hint",
        key: "h",
        run: !!step?.teaching && showMe,
        why: t("hint-nothing"),
      },
      { label: t("table-rules"), icon: "rules", key: "r", run: () => openRules(game) },
    ];
    const usual = { ...super.surround(scene), tools, chips: [], back: this.#exits.back };
    if (!this.isOpen) return usual;
    if (step) return { ...usual, coaching: step.teaching && t(step.teaching) };
    return { ...usual, coaching: t(this.#chapter.end), buttons: [this.#exits.next()] };
  }
}
