// A lesson's table: a set position, in which every move follows a script. Nothing is stored.

import { LocalSession } from "./local.js";

/**
 * @param {import("../engine/client.js").Engine} engine
 * @param {{game: string, options: Setup, setup: Record<string, unknown>, script: ScriptStep[]}} lesson
 * @param {AbortSignal} left
 */
export function lessonSession(engine, { script, ...position }, left) {
  let record = "";
  /** @type {import("./local.js").Hosting} */
  const hosting = {
    seat: 0,
    async open(key, closed) {
      record = await engine.call("create", { ...position, seed: 1 });
      const change = await engine.open("host_lesson", () => ({ key, record, script }), closed);
      return { change, cause: { kind: "dealt" } };
    },
    async save({ progress }) {
      record = progress.record;
      return true;
    },
  };
  return new LocalSession(engine, hosting, left);
}
