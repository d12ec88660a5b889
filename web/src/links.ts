// What the page's address asks for. It is all in the fragment, which no server is sent.

import type { Purpose } from "./messages";
import type { ModFiles } from "./mod_files";
import { describeMod, filesOfLink } from "./mod_link";
import { ask } from "./page/dialog";

export const REPLAY_FRAGMENT = "#replay";

export interface Visit {
  purpose: Purpose;
  /** The mod of a link that the player has agreed to try. */
  mod?: ModFiles;
}

function plainVisit(): Visit {
  history.replaceState(null, "", location.pathname + location.search);
  return { purpose: { type: "play" } };
}

async function offerMod(packed: string): Promise<Visit> {
  let mod: ModFiles;
  try {
    mod = filesOfLink(packed);
  } catch (error) {
    await ask("This link's mod cannot be read", [(error as Error).message], ["Play without it"]);
    return plainVisit();
  }
  const about = [
    `This link holds the mod “${describeMod(mod)}”, which anyone may have written.`,
    "It runs in a sandbox, with a hero who is thrown away afterwards. It cannot reach your saves or the network.",
  ];
  const answer = await ask("Try this mod?", about, ["Play without it", "Try it"]);
  return answer === "Try it" ? { purpose: { type: "try_mod" }, mod } : plainVisit();
}

export async function visitOfAddress(): Promise<Visit> {
  const [, name, value = ""] = /^#(\w+)=?(.*)$/s.exec(location.hash) ?? [];
  switch (name) {
    case "mod":
      return offerMod(value);
    case "join":
      return {
        purpose: { type: "join", invitation: `${location.hostname}:${location.port || 80}/${value}` },
      };
    case "replay":
      plainVisit();
      return { purpose: { type: "replay" } };
    default:
      return { purpose: { type: "play" } };
  }
}
