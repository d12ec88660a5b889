import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { Tab, newProfile, serveSite } from "./harness.js";

async function replaceCode(page, lua) {
  await page.locator(".editor .cm-content").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(lua);
}

test("a mod is edited beside the game, kept, and tried from its link with a throwaway hero", async (context) => {
  const site = await serveSite(context);
  const permissions = ["clipboard-read", "clipboard-write"];
  const profile = await newProfile(context, { serviceWorkers: "block", permissions });
  const tab = await Tab.atTitle(profile, site.url);
  const { page } = tab;
  await tab.newHero("Lada");
  await tab.press("Escape");
  await tab.button("Files and mods");
  await tab.button("Edit a mod");
  await page.locator(".editor-state[data-state=running]").waitFor();

  await replaceCode(page, "local fine = 1\nexile.patch.hero('base:exile', { sped = 9 })");
  await page.locator(".editor-problems").getByText("init.lua:2").waitFor();
  assert.match(await page.locator(".cm-lintRange-error").first().innerText(), /exile/);
  await replaceCode(
    page,
    "exile.on('hero_entered', function(event) print('<b>hail</b>', event.hero.name) end)\nprint('loaded')",
  );
  await page.locator(".editor-log").getByText("loaded").first().waitFor();
  await page.locator(".editor-state[data-state=running]").waitFor();
  await tab.button("Copy link");
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await Tab.open(profile, site.url, new URL(link).hash);
  await friend.page.getByText("Try this mod?").waitFor();
  assert.deepEqual(friend.log, []);
  await friend.button("Try it");
  assert.doesNotMatch(await friend.expectLog("<b>hail</b>"), /Lada/);
  await friend.expectMode("playing");
  await friend.page.close();
  assert.equal(await page.getByText("The game has moved").count(), 0);

  tab.log.length = 0;
  await tab.reload();
  await tab.expectLog("loaded");
  await tab.click("Characters");
  assert.equal((await tab.frame()).widgets.filter(({ label }) => label === "Export").length, 1);
});

test("a link's text stays text, and a damaged link says so", async (context) => {
  const site = await serveSite(context);
  const profile = await newProfile(context, { serviceWorkers: "block" });
  const name = "<img src=x onerror=alert(1)>";
  const files = [["mod.toml", `id = "odd"\nname = "${name}"\nversion = "1.0.0"\napi = 1`]];
  const packed = deflateSync(JSON.stringify(files)).toString("base64url");
  const { page } = await Tab.open(profile, site.url, `#mod=${packed}`);
  await page.getByText(name).waitFor();
  assert.equal(await page.locator("img").count(), 0);
  const cut = await Tab.open(profile, site.url, `#mod=${packed.slice(0, -9)}`);
  await cut.page.getByText("This link's mod cannot be read").waitFor();
});
