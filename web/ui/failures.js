// What becomes of an error: nothing, the reason for a refusal, or word of a fault of ours.

import { notify } from "./notices.js";
import { Refusal, t } from "./words.js";

/** Whether the error only means that the person has left, so that the work was called off. @param {unknown} error */
export const isCalledOff = (error) => error instanceof DOMException && error.name === "AbortError";

/** What to tell the person of an error. A fault of ours also goes to the console. @param {unknown} error */
export function explainFailure(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("ui-fault", { cause: error instanceof Error ? error.message : String(error) });
}

/** The end of any work that nothing else waits for. @param {unknown} error */
export function reportFailure(error) {
  if (!isCalledOff(error)) notify(explainFailure(error));
}
