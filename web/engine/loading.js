// What stands in for a page, or for a table's buttons, while the engine starts or cannot.

import { html, render } from "lit-html";
import { engine } from "./engine.js";

export function engineStatus() {
  if (engine.state === "failed") {
    // A browser remembers a failed import, so only a reload is a true second try.
    return html`<div class="loading" role="alert">
      <p><b>The game engine could not start:</b> ${engine.cause}. Your games are safe.</p>
      <button class="primary" @click=${() => location.reload()}>Try again</button>
    </div>`;
  }
  const words = engine.progress < 1 ? "Fetching the game engine…" : "Warming the pot…";
  return html`<div class="loading" role="status">
    <p>${words}</p>
    <progress aria-label="Loading" value=${0.04 + 0.86 * engine.progress}></progress>
  </div>`;
}

/** Shows a loading screen until the engine is ready. @param {HTMLElement} host @param {AbortSignal} signal */
export async function awaitEngine(host, signal) {
  const show = () =>
    render(
      html`<main class="page waiting">
        <img src="icon.svg" alt="" width="72" height="72" />
        <h1>Teahouse</h1>
        ${engineStatus()} <a href="#/">Back to the home screen</a>
      </main>`,
      host,
    );
  if (engine.state === "ready") return;
  engine.addEventListener("change", show, { signal });
  show();
  await engine.start();
  engine.removeEventListener("change", show);
  signal.throwIfAborted();
}
