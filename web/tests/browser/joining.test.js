import assert from "node:assert/strict";
import { test } from "node:test";
import { modZip, newProfile } from "./harness.js";
import { startParty } from "./party.js";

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
  const party = await startParty(context, PARTY_MOD);
  const { expectHostLog } = party;
  await expectHostLog("party of 1");
  const tab = await party.openLink(await newProfile(context, { serviceWorkers: "block" }));
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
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
  await party.stop();
});
