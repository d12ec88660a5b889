// The few fields of mod.toml that the page shows. The game reads the whole file, and reports its mistakes.

import type { ModFiles } from "./mod_files";

export const MANIFEST = "mod.toml";

/** A top-level string that is written on one line. */
export function manifestField(
  files: ModFiles,
  key: "id" | "name" | "version" | "description",
): string | null {
  for (const line of (files.get(MANIFEST) ?? "").split("\n")) {
    const entry = line.trim();
    if (entry.startsWith("[")) break;
    const [, name, basic, literal] = /^(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')/.exec(entry) ?? [];
    if (name === key) return literal ?? basic?.replace(/\\(["\\])/g, "$1") ?? null;
  }
  return null;
}
