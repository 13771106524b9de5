// Links that carry a replay or a challenge in their fragment, which never reaches a server.

import { BadInput, faultIn, parseJson, VERSION } from "./formats.js";

const MAX_LINK = 200_000;
const MAX_INFLATED = 1_000_000;

/** @param {"replay" | "challenge"} kind @param {Json} data */
export async function makeLink(kind, data) {
  const text = new Blob([JSON.stringify({ version: VERSION, kind, ...data })]);
  const packed = new Response(text.stream().pipeThrough(new CompressionStream("deflate")));
  const letters = Array.from(new Uint8Array(await packed.arrayBuffer()), (b) =>
    String.fromCharCode(b),
  );
  const code = btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#/link/${code}`, location.href).href;
}

/** @param {string} code */
export async function readLink(code) {
  if (code.length > MAX_LINK) {
    throw new BadInput(`This link is too long: the limit is ${MAX_LINK} characters.`);
  }
  const data = parseJson(await inflated(code), "This link");
  const known = data?.kind === "replay" || data?.kind === "challenge";
  const fault = known || data?.version > VERSION ? faultIn(data.kind, data) : "it holds no game";
  if (fault) throw new BadInput(`This link cannot be opened: ${fault}.`);
  return data;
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
        else stream.enqueue(bytes.slice(at, at + 512));
        at += 512;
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
    throw new BadInput("This link is damaged, or was cut short when it was copied.");
  }
  if (size > MAX_INFLATED) throw new BadInput("This link unpacks to more than the limit of 1 MB.");
  return new Blob(chunks).text();
}
