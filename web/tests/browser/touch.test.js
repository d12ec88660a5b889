import assert from "node:assert/strict";
import { test } from "node:test";
import { PREY_MOD, Tab, newProfile, serveSite } from "./harness.js";

const LANDSCAPE = { width: 852, height: 393 };
const PORTRAIT = { width: 390, height: 844 };
const ATTACK = "icon:base:icon_cleave";

/** Several fingers at once, which Playwright's own touch screen lacks. `hold` takes all that are down, by their ids. */
async function fingersOn(tab) {
  const session = await tab.page.context().newCDPSession(tab.page);
  let count = 0;
  return async function hold(points) {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    const type = points.length === 0 ? "touchEnd" : points.length > count ? "touchStart" : "touchMove";
    count = points.length;
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await tab.settle();
  };
}

test("by touch: make a hero, walk and strike at once, pinch, turn the phone, reload and continue", async (context) => {
  const site = await serveSite(context);
  const options = { serviceWorkers: "block", viewport: LANDSCAPE, hasTouch: true, isMobile: true };
  const tab = await Tab.atTitle(await newProfile(context, options), site.url);
  const { page } = tab;
  const hold = await fingersOn(tab);
  await page.getByRole("button", { name: "Files and mods" }).tap();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Open a save, mod or replay" }).tap(),
  ]);
  await chooser.setFiles({ name: "prey.zip", mimeType: "application/zip", buffer: PREY_MOD });
  await tab.tap("Install (Y)");
  await tab.expectLog("reloaded");

  await tab.tap("New game");
  await tab.tap("Type a name, if you like");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await page.keyboard.insertText("Ladda");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText("á");
  await tab.tap("Begin");
  await tab.expectLog("Ladá enters");

  const attack = await tab.widget(ATTACK);
  await hold([attack]);
  await tab.expectLog("slain");
  const { camera: start } = await tab.frame();
  await hold([attack, { x: 130, y: 300 }]);
  await hold([attack, { x: 130, y: 360 }]);
  await tab.until("a walk down the screen", ({ camera }) => camera.x + camera.y > start.x + start.y + 1);
  await hold([]);

  const pinch = (gap) => [-gap, gap].map((offset) => ({ x: 470 + offset, y: 150 }));
  await hold(pinch(20));
  await hold(pinch(60));
  await hold([]);
  assert.ok((await tab.frame()).camera.zoom > start.zoom * 1.3);

  await page.setViewportSize(PORTRAIT);
  await tab.settle();
  const { x, y } = await tab.widget(ATTACK);
  assert.ok(x > PORTRAIT.width / 2 && x < PORTRAIT.width && y > 700 && y < PORTRAIT.height, `${x}, ${y}`);
  tab.expectNoError();
  await tab.reload();
  await tab.tap("Continue");
  await tab.expectLog("Ladá has 1 kills");
});
