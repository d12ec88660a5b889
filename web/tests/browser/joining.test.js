import assert from "node:assert/strict";
import { copyFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  DESKTOP,
  PLAIN_HOST,
  SITE,
  Tab,
  eventually,
  modZip,
  newProfile,
  startDesktop,
  temporaryFolder,
} from "./harness.js";

const PARTY_MOD = modZip(
  "party",
  `exile.on("player_joined", function(event)
  event.hero.data.home = event.hero.at
  print("party of " .. #exile.heroes())
end)
exile.on("player_left", function() print("one has left") end)
exile.on("tick", function()
  for _, hero in ipairs(exile.heroes()) do
    local home = hero.data.home
    if home and hero.name ~= "Bo" and math.abs(hero.at.x - home.x) > 1 then
      hero.data.home = nil
      print("the guest has walked")
    end
  end
end)`,
);

test("a friend opens the host's link, and plays in a party with a desktop's guest", async (context) => {
  const folder = temporaryFolder(context);
  const program = join(folder, "freeexile");
  copyFileSync(DESKTOP, program);
  symlinkSync(SITE, join(folder, "web"));
  writeFileSync(join(folder, "party.zip"), PARTY_MOD);
  const host = await startDesktop(
    context,
    program,
    folder,
    "serve",
    "--listen",
    "127.0.0.1:0",
    "--mod",
    "party.zip",
  );
  const { link } = JSON.parse(
    await eventually("the invitation", () => host.output.includes("}") && host.output),
  );
  const expectHostLog = (words) => eventually(words, () => host.log.includes(words));
  const bot = await startDesktop(
    context,
    program,
    folder,
    "join",
    link,
    "--no-window",
    "--bot",
    "--name",
    "Bo",
    "--accept-mods",
  );
  await expectHostLog("party of 1");

  const { origin, hash } = new URL(link.replace("127.0.0.1", PLAIN_HOST));
  const tab = await Tab.open(await newProfile(context, { serviceWorkers: "block" }), `${origin}/`, hash);
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await tab.click("Fetch");
  await expectHostLog("party of 2");
  await tab.until("the comrade's name", ({ widgets }) => widgets.some(({ label }) => label.includes("Bo")));
  await tab.page.mouse.move(700, 330);
  await tab.page.mouse.down();
  await expectHostLog("the guest has walked");
  await tab.page.mouse.up();

  await tab.press("Escape");
  await tab.click("End the visit");
  await tab.click("Go home");
  await expectHostLog("one has left");
  await tab.widget("The visit is over");
  assert.equal((await tab.frame()).mode, "playing");
  tab.expectNoError();
  await bot.stop();
  await host.stop();
});
