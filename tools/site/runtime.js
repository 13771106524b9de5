// The Python side of the site: Pyodide, PyScript and the engine's wheel.

import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { buildSync } from "esbuild";
import { loadPyodide } from "pyodide";
import { DIST, putAsset, putFolder, read, readText, sha256 } from "./files.js";

const PYODIDE = "node_modules/pyodide";
const PYSCRIPT = "node_modules/@pyscript/core/dist";
const WHEELS = "build/wheels";
// What the start-up snapshot holds, besides Python itself.
const PRELOADED = [
  "asyncio",
  "base64",
  "html",
  "json",
  "pathlib",
  "pkgutil",
  "random",
  "typing",
  "pyodide.ffi",
];

/** Bytecode must be made by the Python that will run it. @param {string} wheel */
async function compiled(wheel) {
  const script = readText("tools/site/compile.py");
  const kept = `build/compiled/${sha256(read(wheel), script, read(`${PYODIDE}/package.json`))}`;
  if (!existsSync(`${kept}/engine.whl`)) {
    const python = await loadPyodide();
    const paths = [wheel, ...readdirSync(WHEELS).map((name) => `${WHEELS}/${name}`)];
    const inside = paths
      .filter((path) => path.endsWith(".whl"))
      .map((path) => {
        python.FS.writeFile(`/tmp/${basename(path)}`, read(path));
        return `/tmp/${basename(path)}`;
      });
    python.runPython(script);
    python.globals.get("compile_all")(inside[0], python.toPy(inside.slice(1)));
    mkdirSync(kept, { recursive: true });
    for (const name of ["stdlib.zip", "engine.whl"]) {
      writeFileSync(`${kept}/${name}`, python.FS.readFile(`/${name}`));
    }
  }
  return { library: read(`${kept}/stdlib.zip`), engine: read(`${kept}/engine.whl`) };
}

/** @param {string} entry @param {string} runtimeFolder @param {string[]} inject modules to run first */
function interpreter(entry, runtimeFolder, inject) {
  const { outputFiles } = buildSync({
    entryPoints: [`web/engine/runtime/${entry}`],
    inject,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    external: ["node:*", "ws"],
    define: { PRELOADED: JSON.stringify(PRELOADED), RUNTIME_FOLDER: JSON.stringify(runtimeFolder) },
  });
  return outputFiles[0].contents;
}

/** @param {string} entry @param {string} runtimeFolder */
const interpreters = (entry, runtimeFolder) => ({
  "pyodide.mjs": interpreter(entry, runtimeFolder, []),
  "pyodide-ios.mjs": interpreter(entry, runtimeFolder, ["web/engine/runtime/no-wasm-gc.js"]),
});

/** @param {string} folder @returns {Interpreter} */
const interpretersIn = (folder) => ({
  usual: `${folder}/pyodide.mjs`,
  ios: `${folder}/pyodide-ios.mjs`,
});

/** Pyodide's list of packages, with none but those given. @param {Record<string, Uint8Array>} wheels */
function lockFile(wheels) {
  const { info, packages } = JSON.parse(readText(`${PYODIDE}/pyodide-lock.json`));
  const entries = Object.entries(wheels).map(([file, contents]) => {
    const name = file.split("-")[0];
    return [name, { ...packages[name], file_name: file, sha256: sha256(contents) }];
  });
  return JSON.stringify({ info, packages: Object.fromEntries(entries) });
}

/** @param {string} wheel the engine's, not yet compiled @returns {Promise<typeof BUILD>} */
export async function putRuntime(wheel) {
  const { library, engine } = await compiled(wheel);
  const fetched = {
    "pyodide.asm.wasm": read(`${PYODIDE}/pyodide.asm.wasm`),
    "python_stdlib.zip": library,
  };
  const runtime = putFolder("runtime", {
    ...fetched,
    ...interpreters("interpreter.js", ""),
    "pyodide.asm.mjs": read(`${PYODIDE}/pyodide.asm.mjs`),
    "pyodide-lock.json": lockFile({}),
  });

  const micropip = readdirSync(WHEELS).find((name) => name.startsWith("micropip")) ?? "";
  const wheels = { [micropip]: read(`${WHEELS}/${micropip}`) };
  const optional = putFolder("optional", {
    ...wheels,
    ...interpreters("interpreter-full.js", runtime),
    "python_stdlib.zip": read(`${PYODIDE}/python_stdlib.zip`),
    "pyodide-lock.json": lockFile(wheels),
  });

  const core = readdirSync(PYSCRIPT).filter((name) => /^(core|error).*\.js$/.test(name));
  const unmapped = core.map((name) => [
    name,
    readText(`${PYSCRIPT}/${name}`).replace(/^\/\/# sourceMappingURL=.*$/m, ""),
  ]);
  const wheelPath = putAsset("teahouse.whl", engine);
  const sized = [
    wheelPath,
    `${optional}/python_stdlib.zip`,
    ...Object.keys(fetched).map((name) => `${runtime}/${name}`),
  ];
  return {
    pyscript: `${putFolder("runtime", Object.fromEntries(unmapped))}/core.js`,
    workerSource: readText("web/engine/runtime/worker.py"),
    interpreter: interpretersIn(runtime),
    fullInterpreter: interpretersIn(optional),
    wheel: wheelPath,
    sizes: Object.fromEntries(sized.map((path) => [path, read(`${DIST}/${path}`).length])),
    bytes: [...Object.values(fetched), engine].reduce((sum, file) => sum + file.length, 0),
  };
}
