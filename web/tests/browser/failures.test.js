import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PREY_MOD, SITE, Tab, newProfile, serveSite } from "./harness.js";

const NO_WORKER = { serviceWorkers: "block" };

async function heroWithAKill(profile, site) {
  const tab = await Tab.atTitle(profile, site.url);
  await tab.drop("prey.zip", PREY_MOD);
  await tab.click("Install (Y)");
  await tab.expectLog("reloaded");
  await tab.newHero("Lada");
  await tab.page.keyboard.down("x");
  await tab.expectLog("slain");
  await tab.page.keyboard.up("x");
  return tab;
}

test("a second tab takes the game over, and a lost context loses nothing", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  const first = await heroWithAKill(profile, site);
  const second = await Tab.atTitle(profile, site.url);
  await first.page.getByText("The game has moved to another tab").waitFor();
  await second.click("Continue");
  await second.expectLog("Lada has 1 kills");

  await second.page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
  await second.page.getByText("The browser has taken the graphics away").waitFor();
  await second.button("Restart");
  await second.click("Continue");
  second.log.length = 0;
  await second.expectLog("Lada has 1 kills");
});

test("a slow device gets to the title", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  // Everything seems to take 6 times as long.
  await profile.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() * 6;
  });
  const tab = await Tab.atTitle(profile, site.url);
  await tab.widget("New game");
  tab.expectNoError();
});

test("a tab that does not hear of the next one cannot write over it", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  await profile.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const first = await Tab.atTitle(profile, site.url);
  const second = await Tab.atTitle(profile, site.url);
  await first.click("New game");
  const { x, y } = await first.widget("Begin");
  await first.page.mouse.click(x, y);
  await first.page.getByText("The game has moved to another tab").waitFor();
  const save = await first.download(() => first.button("Export the save"));

  await second.reload();
  assert.ok(!(await second.frame()).widgets.some(({ label }) => label === "Continue"));
  await second.drop(save.name, save.bytes);
  await second.widget("Continue");
});

test("a full store is reported, the save can be exported, and it is kept once there is room", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  await profile.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...options) {
      if (window.isFull) {
        throw new DOMException("full", "QuotaExceededError");
      }
      return put.apply(this, options);
    };
  });
  const tab = await Tab.atTitle(profile, site.url);
  await tab.page.evaluate(() => (window.isFull = true));
  await tab.newHero("Lada");
  const banner = tab.page.getByText("its storage is full");
  await banner.waitFor();
  assert.ok((await tab.download(() => tab.button("Export the save"))).bytes.length > 1000);
  await tab.page.evaluate(() => (window.isFull = false));
  await banner.waitFor({ state: "detached" });
  await tab.reload();
  await tab.widget("Continue");
});

test("a blocked store and a failed download each say so, and the game goes on", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  await profile.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The user denied permission.", "SecurityError");
    };
  });
  site.alter = (path, bytes) => (path.endsWith(".atlas") ? bytes.subarray(0, 100) : bytes);
  const tab = await Tab.open(profile, site.url);
  await tab.page.getByText("The game cannot be saved here").waitFor();
  await tab.button("Play anyway");
  await tab.page.getByText("is cut short").waitFor();
  site.alter = (path, bytes) => bytes;
  await tab.button("Try again");
  await tab.ready();
  await tab.page.getByText("This browser is not keeping your game").waitFor();
  await tab.widget("New game");
});

test("a browser without WebGL 2 is told so", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, NO_WORKER);
  await profile.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const tab = await Tab.open(profile, site.url);
  await tab.page.getByText("This browser has no WebGL 2").waitFor();
  await assert.rejects(tab.ready(), /no WebGL 2/);
});

test("an update takes over only when all of it has arrived", async (context) => {
  const site = await serveSite(context);
  const tab = await Tab.atTitle(await newProfile(context), site.url);
  const { page } = tab;
  await page.evaluate(() => navigator.serviceWorker.ready);
  const integrity = (text) => createHash("sha256").update(text).digest("base64");
  const oldPage = readFileSync(join(SITE, "index.html"), "utf8");
  const newPage = oldPage.replace("<title>FreeExile", "<title>Updated");
  const update = () =>
    page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing;
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
  const withNewWorker = (path, bytes) =>
    path === "service_worker.js" ? bytes.toString().replace(integrity(oldPage), integrity(newPage)) : bytes;

  // The server has the new worker, and still the old page.
  site.alter = withNewWorker;
  assert.equal(await update(), "redundant");
  site.alter = (path, bytes) => (path === "index.html" ? newPage : withNewWorker(path, bytes));
  assert.equal(await update(), "installed");
  assert.equal(await page.title(), "FreeExile");
  await tab.button("Restart");
  await page.waitForFunction(() => document.title === "Updated");
  await tab.ready();
});
