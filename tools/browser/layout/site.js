// Builds the page alone, in a second, with the test's own Python as its engine.
// Usage: node tools/browser/layout/site.js FOLDER [--one-script]
// One script loads sooner than the many parts that the real site has.

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { loaders } from "../../site/page.js";
import { originsOf, relaysFrom } from "../../site/relays.js";
import { pseudoLanguage } from "./pseudo-language.js";

/** @import { Plugin } from "esbuild" */

const [, , folder, ...flags] = process.argv;
const relays = relaysFrom(process.env.TEAHOUSE_RELAYS ?? "");

/** @type {Plugin} */
const standIn = {
  name: "a stand-in for the worker",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/worker\.js$/ }, () => ({
      path: resolve("tools/browser/layout/worker.js"),
    }));
  },
};

await build({
  entryPoints: ["web/main.js", "web/styles/index.css"],
  outdir: folder,
  outbase: ".",
  bundle: true,
  splitting: !flags.includes("--one-script"),
  format: "esm",
  loader: { ".woff2": "file" },
  define: { BUILD: JSON.stringify({ wheel: "none", icon: "icon.svg", relays }) },
  plugins: [standIn, pseudoLanguage, loaders],
});
const page = readFileSync("index.html", "utf8")
  .replace("BOOT_HASH", "")
  .replace("RELAYS", originsOf(relays));
writeFileSync(`${folder}/index.html`, page);
copyFileSync("web/icon.svg", `${folder}/icon.svg`);
writeFileSync(`${folder}/manifest.webmanifest`, "{}");
writeFileSync(`${folder}/sw.js`, "");
