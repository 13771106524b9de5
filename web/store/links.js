// Links that carry a replay or a challenge in their fragment, which never reaches a server.

import { message, Refusal } from "../ui/words.js";
import { CHALLENGE_LINK, opened, REPLAY_LINK, versioned } from "./formats.js";
import { codeOf } from "./hash.js";
import { fieldOf, parseJson } from "./json.js";

const MAX_LINK = 200_000;
const MAX_INFLATED = 1_000_000;
const PIECE = 512;

/** @param {object} data */
async function linkTo(data) {
  const text = new Blob([JSON.stringify(data)]);
  const packed = new Response(text.stream().pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const code = btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#/link/${code}`, location.href).href;
}

/** @param {ReplayLink} replay */
export const replayLink = (replay) => linkTo({ kind: "replay", ...versioned(REPLAY_LINK, replay) });

/** @param {ChallengeLink} challenge */
export const challengeLink = (challenge) =>
  linkTo({ kind: "challenge", ...versioned(CHALLENGE_LINK, challenge) });

/** @param {Message} cause */
export const linkRefusal = (cause) => new Refusal(message("store-link-unreadable", { cause }));

/** @template T @param {import("./formats.js").Format<T>} format @param {unknown} data */
function checked(format, data) {
  const { value, fault } = opened(format, data);
  if (fault) throw linkRefusal(fault);
  return value;
}

/**
 * A challenge's `id` is that of its match, and is the same whenever that link is opened.
 * @param {string} code
 * @returns {Promise<{replay: ReplayLink} | {challenge: ChallengeLink, id: string}>}
 */
export async function readLink(code) {
  if (code.length > MAX_LINK)
    throw new Refusal(message("store-link-too-long", { limit: MAX_LINK }));
  const data = parseJson(await inflated(code), "link");
  const holds = fieldOf(data, "kind");
  if (holds === "replay") return { replay: checked(REPLAY_LINK, data) };
  if (holds === "challenge") {
    const id = `challenge-${codeOf(code)}`;
    return { challenge: checked(CHALLENGE_LINK, Object.assign({}, data, { id })), id };
  }
  // The first version had no other links, so any other that claims a later one may be real.
  const version = fieldOf(data, "version");
  const mayBeNewer = typeof version === "number" && version > 1;
  throw linkRefusal(message(mayBeNewer ? "store-fault-newer" : "store-fault-no-game"));
}

/** @param {string} code */
async function inflated(code) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const chunks = [];
  let size = 0;
  try {
    const letters = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    // Fed in small pieces, so that it never swells far past the limit before it is stopped.
    let at = 0;
    const pieces = new ReadableStream({
      pull(stream) {
        if (at >= bytes.length) stream.close();
        else stream.enqueue(bytes.slice(at, at + PIECE));
        at += PIECE;
      },
    });
    const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      size += value.length;
      if (size > MAX_INFLATED) break;
      chunks.push(value);
    }
    await reader.cancel();
  } catch {
    throw new Refusal(message("store-link-cut"));
  }
  if (size > MAX_INFLATED) throw new Refusal(message("store-link-swells"));
  return new Blob(chunks).text();
}
