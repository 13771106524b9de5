// The real engine, run by CPython in place of the browser's worker.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const USUAL_PYTHON = process.platform === "win32" ? "python" : "python3";
const SERVE = `
import sys
from teahouse.bridge import handle
for line in sys.stdin:
    print(handle(line), flush=True)
`;

export function pythonWorker() {
  const cwd = fileURLToPath(new URL("../../engine", import.meta.url));
  const stdio = ["pipe", "pipe", "inherit"];
  const python = spawn(process.env.PYTHON ?? USUAL_PYTHON, ["-X", "utf8", "-c", SERVE], {
    cwd,
    stdio,
  });
  const waiting = [];
  // An idle worker must not keep the tests from ending. It stops when its input closes.
  python.unref();
  python.stdin.unref();
  createInterface(python.stdout).on("line", (answer) => {
    waiting.shift()(answer);
    if (!waiting.length) python.stdout.unref();
  });
  return {
    handle: (request) =>
      new Promise((resolve) => {
        waiting.push(resolve);
        python.stdout.ref();
        python.stdin.write(`${request}\n`);
      }),
    terminate: () => python.kill(),
  };
}
