// A game that `freeexile export` has made into a site, and installing a mod for it from an index.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { strToU8, zipSync } from "fflate";
import { ROOT, SITE, Tab, desktop, newProfile, serveSite, temporaryFolder } from "./harness.js";

test("an exported game has its name, installs a mod from an index, and plays offline", async (context) => {
  const folder = temporaryFolder(context);
  desktop(
    folder,
    "export",
    join(ROOT, "games/last_lantern"),
    "--target",
    "web",
    "--runtime",
    SITE,
    "-o",
    "site",
  );
  const manifest =
    'id = "gift"\nname = "Gift"\nversion = "1.0.0"\napi = 1\n[dependencies]\nlast_lantern = "*"\n';
  mkdirSync(join(folder, "index"));
  const files = { "mod.toml": strToU8(manifest), "init.lua": strToU8('print("the gift has come")') };
  writeFileSync(join(folder, "index/gift.zip"), zipSync(files));
  desktop(folder, "mod", "index", "index");
  const site = await serveSite(context, join(folder, "site"));
  const index = await serveSite(context, join(folder, "index"));

  const tab = await Tab.atTitle(await newProfile(context), site.url);
  assert.equal(await tab.page.title(), "Last Lantern");
  await tab.click("Mods");
  await tab.click("Indexes");
  await tab.page.keyboard.type(index.url);
  await tab.click("Add");
  await tab.click("Find");
  index.alter = (path, bytes) => (path.endsWith(".zip") ? bytes.reverse() : bytes);
  await tab.click("Install");
  await tab.click("Change (Y)");
  await tab.widget("Nothing was changed");
  await tab.press("Escape");
  index.alter = (path, bytes) => bytes;
  await tab.click("Install");
  await tab.click("Change (Y)");
  await tab.expectLog("the gift has come");

  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  assert.ok(site.served.filter(({ path }) => path.endsWith(".atlas")).length <= 2);
  site.stop();
  await tab.reload();
  await tab.expectLog("the gift has come");
  await tab.click("New siege");
  await tab.widget("Embers 60");
  tab.expectNoError();
});
