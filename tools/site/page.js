// The page itself: its script, styles, fonts and icons.

import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import { marked } from "marked";
import subsetFont from "subset-font";
import { put, putAsset, read, readText } from "./files.js";

const TILE_CHARACTERS = "一二三四五六七八九萬東南西北發中";

/** @type {import("esbuild").Plugin} */
const loaders = {
  name: "rules, tile characters and charts",
  setup(bundler) {
    bundler.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: marked.parse(readText(path), { async: false }),
      loader: "text",
    }));
    // uPlot throws as it loads where the system's language is "C", as WebKit on Linux can report.
    bundler.onLoad({ filter: /uPlot\.esm\.js$/ }, ({ path }) => ({
      contents: readText(path).replace("nav.language", '"en"'),
    }));
    bundler.onLoad({ filter: /wenkai.*\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(read(path), TILE_CHARACTERS, { targetFormat: "woff2" }),
      loader: "file",
    }));
  },
};

/** @param {string} entry @param {typeof BUILD} paths */
async function bundled(entry, paths) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: "assets",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["chrome111", "firefox115", "safari16.4"],
    write: false,
    loader: { ".woff2": "file" },
    define: { BUILD: JSON.stringify(paths) },
    plugins: [loaders],
  });
  const written = outputFiles.map(({ path, contents }) => {
    const name = path.split(/[\\/]/).pop() ?? "";
    return name.endsWith(".woff2") ? put(`assets/${name}`, contents) : putAsset(name, contents);
  });
  return written.find((path) => !path.endsWith(".woff2")) ?? "";
}

async function putIcons() {
  await initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  const drawing = readText("web/icon.svg");
  // A phone rounds the corners itself.
  const square = drawing.replace(/ rx="\d+"/, "");
  const icons = [192, 512].map((value) => {
    const picture = new Resvg(square, { fitTo: { mode: "width", value } }).render().asPng();
    const src = put(`icon-${value}.png`, picture);
    return { src, sizes: `${value}x${value}`, type: "image/png", purpose: "any maskable" };
  });
  put("icon.svg", drawing);
  return icons;
}

/** @param {typeof BUILD} paths */
export async function putPage(paths) {
  let page = readText("index.html");
  for (const entry of ["web/main.js", "web/styles/index.css"]) {
    page = page.replace(entry, await bundled(entry, paths));
  }
  put("index.html", page);
  const manifest = {
    name: "Teahouse",
    short_name: "Teahouse",
    description: "Tichu, Taisen Mahjong and Tiar against strong bots, offline.",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#33251c",
    theme_color: "#33251c",
    icons: await putIcons(),
  };
  put("manifest.webmanifest", JSON.stringify(manifest));
}
