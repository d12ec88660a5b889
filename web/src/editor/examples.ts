// The mods that the editor offers to start from.

import data from "editor-data";
import type { ModFiles } from "../mod_files";

export const EXAMPLES: ModFiles[] = data.examples.map((files) => new Map(Object.entries(files)));

/** Whether replacing these files would lose anything that an example cannot bring back. */
export function hasEdits(files: ModFiles): boolean {
  const isSame = (example: ModFiles): boolean =>
    example.size === files.size && [...example].every(([path, text]) => files.get(path) === text);
  return files.size > 0 && !EXAMPLES.some(isSame);
}
