// Puts the site together: `node tools/build.js PROGRAM GL_JS OUT`. PROGRAM is the folder of the compiled game.
// Every file but the page, the worker and the licences is named by a hash of its content.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { editorData } from "./editor_data.js";
import { jsonModule, virtualModules } from "./virtual_modules.js";

const [program = "", glScript = "", outArgument = ""] = process.argv.slice(2);
const out = resolve(outArgument);
const web = join(dirname(fileURLToPath(import.meta.url)), "..");
const root = join(web, "..");
const ICON = join(root, "packaging/freeexile.svg");
const BUNDLING = {
  bundle: true,
  minify: true,
  target: ["chrome110", "firefox115", "safari16"],
  absWorkingDir: web,
};

/** @type {Record<string, string>} The integrity of each file, by its URL. */
const integrities = {};

/**
 * @param {string | Uint8Array} content
 * @returns {string}
 */
function integrityOf(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * @param {string} url
 * @param {Uint8Array} content
 * @returns {import("build-info").BuiltFile}
 */
function write(url, content) {
  writeFileSync(join(out, url), content);
  integrities[url] = integrityOf(content);
  return { url, bytes: content.length };
}

/**
 * @param {string} name
 * @param {Uint8Array} content
 * @returns {import("build-info").BuiltFile}
 */
function writeHashed(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 12);
  return write(`files/${basename(name, extname(name))}-${hash}${extname(name)}`, content);
}

/** @returns {typeof import("build-info").default} */
function writeGame() {
  const wasm = readFileSync(join(program, "freeexile_web.wasm"));
  const file = writeHashed("freeexile.wasm", wasm);
  // For servers that send a packed copy where there is one, as a game's host does.
  writeFileSync(join(out, `${file.url}.gz`), gzipSync(wasm, { level: 9 }));
  const names = readdirSync(join(root, "assets")).filter((name) => name.endsWith(".atlas"));
  const atlases = names.map((name) => [name, writeHashed(name, readFileSync(join(root, "assets", name)))]);
  const number = createHash("sha256").update(wasm).digest().readUIntBE(0, 6);
  return { number, program: file, atlases: Object.fromEntries(atlases) };
}

/** @returns {{ icon: string, smallIcon: string, manifest: string }} */
function writeApp() {
  const [small = "", large = ""] = [192, 512].map((side) => {
    const png = execFileSync("rsvg-convert", [`--width=${side}`, `--height=${side}`, ICON]);
    return writeHashed(`icon-${side}.png`, png).url;
  });
  const manifest = {
    name: "FreeExile",
    start_url: "../",
    scope: "../",
    display: "fullscreen",
    background_color: "#020617",
    theme_color: "#020617",
    icons: [
      { src: basename(small), sizes: "192x192", type: "image/png" },
      { src: basename(large), sizes: "512x512", type: "image/png" },
    ],
  };
  return {
    icon: writeHashed("icon.svg", readFileSync(ICON)).url,
    smallIcon: small,
    manifest: writeHashed("app.webmanifest", Buffer.from(JSON.stringify(manifest))).url,
  };
}

/** @returns {Promise<{ script: string, style: string }>} */
async function writeScripts() {
  // gl.js is a plain script with globals, which a function keeps to itself.
  const miniquad = `export function createMiniquad() {
    ${readFileSync(glScript, "utf8")}
    const attach = (exports) => { wasm_exports = exports; wasm_memory = exports.memory; };
    return { imports: importObject.env, attach, keyCode: into_sapp_keycode, text: UTF8ToString };
  }`;
  const modules = virtualModules({
    miniquad,
    emscripten: readFileSync(join(program, "freeexile-web.js"), "utf8"),
    "build-info": jsonModule(writeGame()),
    "editor-data": jsonModule(editorData(root)),
  });
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: ["src/main.ts", "src/page.css"],
    entryNames: "[name]-[hash]",
    outdir: join(out, "files"),
    format: "esm",
    splitting: true,
    write: false,
    plugins: [modules],
    logLevel: "error",
  });
  const urls = outputFiles.map((file) => write(relative(out, file.path), file.contents).url);
  const named = (/** @type {string} */ name) => urls.find((url) => url.startsWith(`files/${name}-`)) ?? "";
  return { script: named("main"), style: named("page") };
}

mkdirSync(join(out, "files"), { recursive: true });
/** @type {Record<string, string>} */
const urls = { ...writeApp(), ...(await writeScripts()) };
const page = readFileSync(join(web, "index.html"), "utf8").replace(
  /\{(\w+)\}/g,
  (_, name) => urls[name] ?? "",
);
writeFileSync(join(out, "index.html"), page);
await build({
  ...BUNDLING,
  entryPoints: ["src/service_worker.ts"],
  outfile: join(out, "service_worker.js"),
  banner: { js: `self.site = ${JSON.stringify({ pageIntegrity: integrityOf(page), integrities })};` },
});
