// The licences of everything that the site bundles.

import { readdirSync } from "node:fs";
import { put, readText } from "./files.js";

const BUNDLED = [
  "pyodide",
  "@pyscript/core",
  "polyscript",
  "lit-html",
  "idb-keyval",
  "valibot",
  "@fluent/bundle",
  "uplot",
  "workbox-core",
  "@fontsource/bitter",
  "@fontsource/source-sans-3",
  "@fontsource/lxgw-wenkai-tc",
];
// These come with no licence file of their own.
const POINTERS = `Pyodide and micropip are under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Their sources are at https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip.

Pyodide contains CPython and its standard library, Copyright (c) 2001 Python Software Foundation,
under the PSF License (https://docs.python.org/3/license.html). Teahouse ships that library cut to
the modules in use and compiled to bytecode, and otherwise unchanged.`;

/** @param {string} name */
function section(name) {
  const folder = `node_modules/${name}`;
  const { version, license } = JSON.parse(readText(`${folder}/package.json`));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = name === "pyodide" ? POINTERS : file ? readText(`${folder}/${file}`) : "";
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}

export function putLicences() {
  const sections = [`Teahouse\n\n${readText("LICENSE").trim()}`, ...BUNDLED.map(section)];
  put("licences.txt", `${sections.join(`\n\n${"=".repeat(78)}\n\n`)}\n`);
}
