// A host that serves the browser's build, with a bot as its first guest.

import { copyFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, PLAIN_HOST, SITE, Tab, eventually, startDesktop, temporaryFolder } from "./harness.js";

export async function startParty(test, mod, ...options) {
  const folder = temporaryFolder(test);
  const program = join(folder, "freeexile");
  const start = (...words) => startDesktop(test, program, folder, ...words);
  const writeMod = (bytes) => writeFileSync(join(folder, "party.zip"), bytes);
  copyFileSync(DESKTOP, program);
  symlinkSync(SITE, join(folder, "web"));
  writeMod(mod);
  const host = await start("serve", "--listen", "127.0.0.1:0", "--mod", "party.zip", ...options);
  const invitation = await eventually("the invitation", () => host.output.includes("}") && host.output);
  const { link } = JSON.parse(invitation);
  const bot = await start("join", link, "--no-window", "--bot", "--name", "Bo", "--accept-mods");
  return {
    host,
    bot,
    writeMod,
    expectHostLog: (words) => eventually(words, () => host.log.includes(words)),
    async openLink(profile) {
      const { origin, hash } = new URL(link.replace("127.0.0.1", PLAIN_HOST));
      const tab = await Tab.open(profile, `${origin}/`, hash);
      await tab.click("Fetch");
      return tab;
    },
    async stop() {
      await bot.stop();
      await host.stop();
    },
  };
}
