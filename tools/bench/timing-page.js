// Injected into a page by timing.py: slows the engine, notes when each move is saved, and plays.

/** @param {{slowedEngine: string, seconds: number}} trial */
function prepareTiming({ slowedEngine, seconds }) {
  // In milliseconds. With the presses that follow, the person answers in about a second.
  const THINKING = 850;
  const BETWEEN_PRESSES = 50;
  // How often they pass when they could play, and how often they look past the next cheapest play.
  const PASSES = 0.3;
  const LOOKS_ON = 0.4;

  /** @type {{time: number, pressed: number, record: string}[]} */
  const saves = [];
  let [isSlowed, pressed] = [false, 0];

  const { append } = Element.prototype;
  Element.prototype.append = function (...nodes) {
    for (const node of nodes) {
      if (!(node instanceof HTMLScriptElement) || node.type !== "py") continue;
      node.textContent += slowedEngine;
      isSlowed = true;
    }
    append.apply(this, nodes);
  };

  // A move is shown as soon as it has been saved.
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const record = value?.record;
    if (record && `${key}`.startsWith("save:")) {
      const note = () => saves.push({ time: performance.now(), pressed, record });
      this.transaction.addEventListener("complete", note);
    }
    return put.call(this, value, key);
  };

  /** @param {number} time */
  const sleep = (time) => new Promise((done) => setTimeout(done, time));
  /** @param {RegExp} label */
  const button = (label) =>
    [...document.querySelectorAll("button")].find(
      (one) => one.matches(".actions [aria-disabled=false]") && label.test(one.textContent ?? ""),
    );

  /** What player.js would press, though never to skip the bots' pauses. */
  function usualPress() {
    const next = Reflect.get(window, "nextPress")(false, true);
    return next?.click && !next.textContent.startsWith("Skip") ? next : null;
  }

  /** @param {HTMLElement} usual */
  function varied(usual) {
    if (/^Next/.test(usual.textContent ?? "") && Math.random() < PASSES)
      return button(/^Pass/) ?? usual;
    if (usual.textContent === "Play" && Math.random() < LOOKS_ON) return button(/^Next/) ?? usual;
    return usual;
  }

  async function playPromptly() {
    if (!isSlowed) throw new Error("The worker's script was not found");
    const end = performance.now() + 1000 * seconds;
    let answering = "";
    while (performance.now() < end) {
      await sleep(BETWEEN_PRESSES);
      const [usual, record] = [usualPress(), saves.at(-1)?.record ?? ""];
      if (!usual) continue;
      if (answering === record) {
        pressed = performance.now();
        varied(usual).click();
      } else {
        await sleep(THINKING);
        answering = saves.at(-1)?.record ?? "";
      }
    }
    const counted = saves.map(({ record, ...times }) => {
      /** @type {{rounds: {actions: string[]}[]}} */
      const { rounds } = JSON.parse(record);
      return { ...times, position: rounds.flatMap(({ actions }) => actions).length };
    });
    return { record: saves.at(-1)?.record, saves: counted };
  }

  Object.assign(window, { playPromptly });
}
Object.assign(window, { prepareTiming });
