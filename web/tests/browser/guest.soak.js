// Run by `tools/soak`: a guest in a browser fights beside a bot with random input, while the host's mod is reloaded.

import assert from "node:assert/strict";
import { test } from "node:test";
import { modZip, newProfile } from "./harness.js";
import { startParty } from "./party.js";

const SECONDS = Number(process.env.SOAK_SECONDS);
const RELOAD_SECONDS = 60;
const KEYS = ["q", "r", "f", "e", "x", "Space", "1", "2", "i", "c", "p", "Tab"];

const horde = (round) =>
  modZip(
    "horde",
    `print("round ${round}")
exile.on("monster_killed", function() print("slain") end)
exile.every(4, function(event)
  for _, hero in ipairs(event.zone:heroes()) do
    hero:set_bonus("horde", { life = 100000 })
    if #event.zone:entities({ near = hero.at, within = 8, enemies_of = hero }) < 8 then
      local monsters = exile.get.encounter("base:canyon").monsters
      event.zone:spawn(monsters[math.random(#monsters)].monster, hero.at):wake()
    end
  end
end)`,
  );

test("a guest in a browser lasts", async (context) => {
  const party = await startParty(context, horde(0), "--zone", "tang_kiem_nhai");
  const tab = await party.openLink(await newProfile(context, { serviceWorkers: "block" }));
  await tab.expectMode("visiting");
  let seed = 1;
  const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let round = 1; round <= SECONDS / RELOAD_SECONDS; round++) {
    for (const end = Date.now() + RELOAD_SECONDS * 1000; Date.now() < end;) {
      await tab.page.mouse.move(100 + random(500), 120 + random(240));
      await tab.page.mouse.down();
      await tab.press(KEYS[random(KEYS.length)]);
      await tab.page.mouse.up();
    }
    party.writeMod(horde(round));
    await tab.expectLog("reloaded");
    await tab.expectMode("visiting");
    const bytes = await tab.page.evaluate(() => window.freeexile.probe.memoryBytes);
    console.log(`minute ${round}: ${party.host.log.split("slain").length - 1} kills, ${bytes >> 20} MiB`);
  }
  tab.expectNoError();
  assert.doesNotMatch(party.host.log + party.bot.log, /panicked|a script failed/);
  await party.stop();
});
