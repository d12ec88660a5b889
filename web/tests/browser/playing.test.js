import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PREY_MOD, Tab, desktop, eventually, newProfile, serveSite, temporaryFolder } from "./harness.js";

const MIB = 1 << 20;

test("with a mouse: install a mod, make a hero, fight, reload, continue offline, and export", async (context) => {
  const site = await serveSite(context);
  const tab = await Tab.atTitle(await newProfile(context), site.url);
  const { page } = tab;
  await tab.drop("prey.zip", PREY_MOD);
  await tab.click("Install (Y)");
  await tab.expectLog("reloaded");
  await tab.newHero("Lada");
  await tab.click("entity:base:bone_hound");
  await page.mouse.down();
  await tab.expectLog("slain");
  await page.mouse.up();
  assert.ok((await page.evaluate(() => window.freeexile.probe.memoryBytes)) < 300 * MIB);

  // No autosave is due, so only the page's leaving can have kept the kill.
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.served.length = 0;
  await tab.reload();
  await tab.click("Continue");
  await tab.expectLog("Lada has 1 kills");
  assert.deepEqual(
    site.served.filter(({ path }) => path !== "service_worker.js").map(({ path }) => path),
    [],
  );

  await tab.press("Escape");
  await tab.button("Files and mods");
  const replay = await tab.download(() => tab.button("Download the replay"));
  const folder = temporaryFolder(context);
  writeFileSync(join(folder, "web.fxr"), replay.bytes);
  writeFileSync(join(folder, "prey.zip"), PREY_MOD);
  const verified = desktop(folder, "replay", "web.fxr", "--mod", "prey.zip");
  assert.equal(verified.diverged_at, null);

  site.stop();
  await tab.reload();
  await tab.click("Characters");
  const save = await tab.download(() => tab.click("Export"));
  assert.equal(save.name, "freeexile-Lada.fxs");
  writeFileSync(join(folder, save.name), save.bytes);
  assert.equal(desktop(folder, "save", "import", save.name).name, "Lada");
  tab.expectNoError();
});

test("the title needs under 10 MB, and the simulation is the desktop's", async (context) => {
  const site = await serveSite(context);
  const tab = await Tab.atTitle(await newProfile(context, { serviceWorkers: "block" }), site.url);
  const bytes = site.served.reduce((sum, file) => sum + gzipSync(file.bytes ?? "").length, 0);
  context.diagnostic(`${bytes} bytes to the title`);
  assert.ok(bytes < 10_000_000, `${bytes} bytes`);

  const folder = temporaryFolder(context);
  // The zones of one biome share most of their rules.
  const definitions = Object.entries(desktop(folder, "dump", "zone"));
  const zones = [...new Map(definitions.map(([id, zone]) => [zone.biome, id])).values()];
  assert.ok(zones.length >= 10);
  for (const zone of zones) {
    const options = { zone, seed: 7, ticks: 900 };
    const result = await tab.page.evaluate((options) => window.freeexile.sim(options), options);
    assert.deepEqual(result, desktop(folder, "sim", "--zone", zone, "--seed", "7", "--ticks", "900"), zone);
  }
  await assert.rejects(
    tab.page.evaluate(() => window.freeexile.sim({ zone: "nowhere" })),
    /there is no zone/,
  );

  await tab.drop("old.fxs", readFileSync(new URL("../../../tests/frozen/1.0/save.fxs", import.meta.url)));
  await tab.widget("Characters");
  await tab.drop("broken.fxs", Buffer.from("not a save"));
  await eventually("the refusal", () =>
    tab.log.some((line) => line.includes("broken.fxs cannot be imported")),
  );

  desktop(folder, "sim", "--zone", "tang_kiem_nhai", "--ticks", "130", "--record", "desktop.fxr");
  tab.log.length = 0;
  await tab.drop("desktop.fxr", readFileSync(join(folder, "desktop.fxr")));
  await tab.expectMode("designing");
  await tab.settle();
  assert.deepEqual(
    tab.log.filter((line) => /diverge|^warning|^error/.test(line)),
    [],
  );
});

test("a gamepad begins a game and walks, and the mix reaches the speakers", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, { serviceWorkers: "block" });
  await profile.addInitScript(() => {
    window.pad = { mapping: "standard", buttons: [], axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...options) {
      window.loudest = Math.max(window.loudest ?? 0, ...this.buffer.getChannelData(0));
      return start.apply(this, options);
    };
  });
  const tab = await Tab.atTitle(profile, site.url);
  const pressA = async () => {
    for (const pressed of [true, false]) {
      await tab.page.evaluate((pressed) => (window.pad.buttons[0] = { pressed }), pressed);
      await tab.settle();
    }
  };
  await pressA();
  await tab.widget("A new exile");
  await tab.click("Begin");
  const { camera } = await tab.until("the game", (frame) => frame.mode === "playing" && frame);
  await tab.page.evaluate(() => (window.pad.axes[0] = 1));
  await tab.until(
    "a walk to the right",
    (frame) => frame.camera.x - frame.camera.y > camera.x - camera.y + 1,
  );
  await tab.page.waitForFunction(() => window.loudest > 0.001);
  tab.expectNoError();
});
