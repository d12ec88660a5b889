// Runs the page's tests: the small ones, which are bundled first, and then those in a browser, one file at a time.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { editorData } from "./editor_data.js";
import { jsonModule, virtualModules } from "./virtual_modules.js";

const web = join(dirname(fileURLToPath(import.meta.url)), "..");
const bundled = join(web, "../target/web-tests");

/**
 * @param {string} folder
 * @returns {string[]}
 */
function testsIn(folder) {
  const names = readdirSync(folder).filter((name) => name.includes(".test."));
  return names.map((name) => join(folder, name));
}

await build({
  entryPoints: testsIn(join(web, "tests/unit")),
  outdir: bundled,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  // A library in the bundle still calls `require`.
  banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
  plugins: [virtualModules({ "editor-data": jsonModule(editorData(join(web, ".."))) })],
});
const tests = [...testsIn(bundled), ...testsIn(join(web, "tests/browser"))];
const options = ["--test", "--test-concurrency=1", "--test-reporter=spec"];
process.exit(spawnSync(process.execPath, [...options, ...tests], { stdio: "inherit" }).status ?? 1);
