// A mod as a zip, laid out and named as by `freeexile mod pack`.

import { strToU8, zipSync } from "fflate";
import type { ModFiles } from "../mod_files";
import { manifestField } from "../mod_manifest";

/** The earliest date that a zip can hold, so that the same files always give the same bytes. */
const FILE_DATE = new Date(1980, 0, 1);

/** A mod with a broken manifest gets a stand-in name, so that work can always be downloaded. */
export function modZip(files: ModFiles): { name: string; bytes: Uint8Array } {
  const id = manifestField(files, "id")?.match(/^[a-z0-9_-]{1,64}$/)?.[0] ?? "mod";
  const version = manifestField(files, "version")?.match(/^[\w.+-]{1,64}$/)?.[0] ?? "0.0.0";
  const entries = [...files.keys()].sort().map((path) => [`${id}/${path}`, strToU8(files.get(path) ?? "")]);
  return { name: `${id}-${version}.zip`, bytes: zipSync(Object.fromEntries(entries), { mtime: FILE_DATE }) };
}
