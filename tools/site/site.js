// Writes dist/. Usage: node tools/site/site.js ENGINE_WHEEL

import { rmSync } from "node:fs";
import { buildSync } from "esbuild";
import { getManifest } from "workbox-build";
import { DIST, put } from "./files.js";
import { putLicences } from "./licences.js";
import { putPage } from "./page.js";
import { putRuntime } from "./runtime.js";

rmSync(DIST, { recursive: true, force: true });
await putPage(await putRuntime(process.argv[2]));
putLicences();
put(".nojekyll", "");

const { manifestEntries, size } = await getManifest({
  globDirectory: DIST,
  globPatterns: ["**/*"],
  globIgnores: ["optional/**"],
  dontCacheBustURLsMatching: /^(assets|runtime)\//,
  maximumFileSizeToCacheInBytes: 20_000_000,
});
buildSync({
  entryPoints: ["web/pages/service-worker/sw.js"],
  outfile: `${DIST}/sw.js`,
  bundle: true,
  minify: true,
  define: { RELEASE_FILES: JSON.stringify(manifestEntries) },
});
console.log(`Built ${DIST}/ (${(size / 1e6).toFixed(1)} MB for offline play).`);
