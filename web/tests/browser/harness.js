// A plain static host with the site under a sub-path, real Chromium, and the desktop game to compare with.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { strToU8, zipSync } from "fflate";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "target/dist/web");
export const DESKTOP = process.env.FREEEXILE ?? join(ROOT, "target/debug/freeexile");
/** A name for loopback that, like an address on a local network, gets no service worker, locks or clipboard. */
export const PLAIN_HOST = "host.test";
const SUB_PATH = "/games/exile/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PATIENCE_MS = 90_000;

const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
  ],
});
after(() => browser.close());

export async function eventually(what, attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
    const found = await attempt();
    if (found) {
      return found;
    }
  }
  assert.fail(`waited in vain for ${what}`);
}

export function temporaryFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "freeexile-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Runs a command of the desktop game, and returns its JSON. */
export function desktop(folder, ...options) {
  return JSON.parse(execFileSync(DESKTOP, [...options, "--json", "--data-dir", folder], { cwd: folder }));
}

/** Starts a command that runs until the test ends, and returns the first line of JSON that it prints. */
export async function startDesktop(test, program, folder, ...options) {
  const child = spawn(program, [...options, "--json", "--data-dir", folder], { cwd: folder });
  const stop = async () => child.exitCode ?? (child.kill(), await once(child, "exit"));
  test.signal.addEventListener("abort", stop);
  const running = { log: "", output: "", stop };
  child.stderr.on("data", (text) => (running.log += text));
  child.stdout.on("data", (text) => (running.output += text));
  return running;
}

/** `site.alter` may replace a file's bytes, or refuse it with null. */
export async function serveSite(test, folder = SITE) {
  const site = { served: [], alter: (path, bytes) => bytes };
  const server = createServer((request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(SUB_PATH, "") || "index.html";
    let bytes = null;
    try {
      bytes = site.alter(path, readFileSync(join(folder, path)));
    } catch {
      // It is answered below.
    }
    site.served.push({ path, bytes });
    response.writeHead(bytes ? 200 : 404, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Access-Control-Allow-Origin": "*",
    });
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  site.stop = () => (server.close(), server.closeAllConnections());
  test.after(site.stop);
  return site;
}

export async function newProfile(test, options = {}) {
  const profile = await browser.newContext({ viewport: { width: 900, height: 520 }, ...options });
  profile.setDefaultTimeout(PATIENCE_MS);
  test.after(() => profile.close());
  return profile;
}

export function modZip(id, lua) {
  const manifest = `id = "${id}"\nname = "${id}"\nversion = "1.0.0"\napi = 1\n[dependencies]\nbase = "*"\n`;
  return Buffer.from(zipSync({ [id]: { "mod.toml": strToU8(manifest), "init.lua": strToU8(lua) } }));
}

/** One tab of the game. */
export class Tab {
  log = [];

  static async open(profile, url, fragment = "") {
    const tab = new Tab();
    tab.page = await profile.newPage();
    tab.page.on("console", (message) => tab.log.push(message.text()));
    tab.page.on("pageerror", (error) => tab.log.push(`uncaught ${error}`));
    await tab.page.goto(`${url}?probe${fragment}`);
    return tab;
  }

  static async atTitle(profile, url) {
    const tab = await Tab.open(profile, url);
    await tab.ready();
    return tab;
  }

  async ready() {
    await this.page.waitForFunction(() => window.freeexile);
    return this.page.evaluate(() => window.freeexile.ready);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** The last frame. A page that is being replaced has none. */
  frame() {
    return this.page.evaluate(() => window.freeexile?.probe?.frame).catch(() => undefined);
  }

  async until(what, find) {
    try {
      return await eventually(what, async () => {
        const frame = await this.frame();
        return frame && (await this.page.locator("#loader").isHidden()) && find(frame);
      });
    } catch (error) {
      const labels = (await this.frame())?.widgets.map(({ label }) => label);
      error.message += `\nshown: ${labels?.join(" | ")}\nlog:\n${this.log.slice(-30).join("\n")}`;
      throw error;
    }
  }

  /** Waits until the game has drawn what the last input did. */
  async settle() {
    const { frame: before } = await this.until("a frame", (frame) => frame);
    await this.until("further frames", ({ frame }) => frame > before + 2);
  }

  expectMode(mode) {
    return this.until(mode, (frame) => frame.mode === mode);
  }

  /** The middle of a widget, in CSS pixels. */
  async widget(label) {
    const { x, y } = await this.until(label, ({ widgets }) =>
      widgets.findLast((widget) => widget.label === label),
    );
    const ratio = await this.page.evaluate(() => Math.min(devicePixelRatio, 2));
    return { x: x / ratio, y: y / ratio };
  }

  async click(label) {
    const { x, y } = await this.widget(label);
    await this.page.mouse.click(x, y);
    await this.settle();
  }

  async tap(label) {
    const { x, y } = await this.widget(label);
    await this.page.touchscreen.tap(x, y);
    await this.settle();
  }

  async press(key) {
    await this.page.keyboard.press(key);
    await this.settle();
  }

  /** Presses a button of the page itself. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Waits for a line of the log, and forgets all up to it. */
  async expectLog(words) {
    const index = await this.until(words, () => this.log.findIndex((line) => line.includes(words)) + 1);
    this.expectNoError(this.log.splice(0, index - 1));
    return this.log.shift();
  }

  expectNoError(lines = this.log) {
    assert.deepEqual(
      lines.filter((line) => /^uncaught|^error|panicked|GL_INVALID|WebGL: |^gl[A-Z]\w+ called/.test(line)),
      [],
    );
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document
          .querySelector("canvas")
          .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [name, [...bytes]],
    );
  }

  async download(cause) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async newHero(name) {
    await this.click("New game");
    await this.widget("A new exile");
    await this.page.keyboard.type(name);
    await this.click("Begin");
    await this.expectMode("playing");
  }
}

/** Sets a hound on each new hero, and counts kills in the save. */
export const PREY_MOD = modZip(
  "prey",
  `exile.patch.monster("base:bone_hound", { life = 10 })
exile.patch.balance("base:usual", { opening = false })
exile.on("hero_entered", function(event)
  local hero = event.hero
  print(("%s enters with %d kills"):format(hero.name, exile.state.kills or 0))
  if not exile.state.kills then event.zone:spawn("base:bone_hound", { x = hero.at.x + 1, y = hero.at.y - 1 }) end
end)
exile.on("monster_killed", function() exile.state.kills = (exile.state.kills or 0) + 1 print("slain") end)
exile.on("tick", function(event)
  if event.ticks % 30 == 0 then print(("%s has %d kills"):format(exile.heroes()[1].name, exile.state.kills or 0)) end
end)`,
);
