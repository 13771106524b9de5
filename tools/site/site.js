// Writes dist/. Usage: node tools/site/site.js ENGINE_WHEEL

import { rmSync } from "node:fs";
import { generateSW } from "workbox-build";
import { DIST, put } from "./files.js";
import { putLicences } from "./licences.js";
import { putPage } from "./page.js";
import { putRuntime } from "./runtime.js";

rmSync(DIST, { recursive: true, force: true });
await putPage(await putRuntime(process.argv[2]));
putLicences();
put(".nojekyll", "");

// A new release waits until the person accepts it, so that old and new files never mix.
const { size } = await generateSW({
  swDest: `${DIST}/sw.js`,
  globDirectory: DIST,
  globPatterns: ["**/*"],
  globIgnores: ["optional/**"],
  dontCacheBustURLsMatching: /^(assets|runtime)\//,
  maximumFileSizeToCacheInBytes: 20_000_000,
  ignoreURLParametersMatching: [/./],
  inlineWorkboxRuntime: true,
  clientsClaim: true,
  sourcemap: false,
  disableDevLogs: true,
});
console.log(`Built ${DIST}/ (${(size / 1e6).toFixed(1)} MB for offline play).`);
