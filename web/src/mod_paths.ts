// Which files a mod may have in the editor and in a link.

import { MANIFEST } from "./mod_manifest";

export const MAX_FILES = 64;
const MAX_PATH_LENGTH = 120;
const PLAIN_NAME = /^[\w-]+(\.[\w-]+)*$/;
/** Scripts, notes, and Tiled's maps, tilesets and templates. */
const TEXT_FILE = /\.(lua|md|txt|tmx|tsx|tx|tmj|tsj|tj)$/i;

/** Why a file cannot join a mod that has those paths, or null if it can. */
export function pathRefusal(path: string, existing: Iterable<string>): string | null {
  if (path.length > MAX_PATH_LENGTH) return `A path can have at most ${MAX_PATH_LENGTH} characters.`;
  if (!path.split("/").every((name) => PLAIN_NAME.test(name))) {
    return "A path is names of A-Z, 0-9, _ and - joined by /, such as rules/cold.lua.";
  }
  if (path !== MANIFEST && !TEXT_FILE.test(path)) {
    return "A file must be mod.toml, a Tiled map, or end in .lua, .md or .txt.";
  }
  // The game ignores case in paths.
  const lower = path.toLowerCase();
  const others = Array.from(existing, (other) => other.toLowerCase());
  if (others.some((other) => `${other}/`.startsWith(`${lower}/`) || lower.startsWith(`${other}/`))) {
    return "The mod already has a file or folder of that name.";
  }
  return others.length >= MAX_FILES ? `A mod can have at most ${MAX_FILES} files here.` : null;
}
