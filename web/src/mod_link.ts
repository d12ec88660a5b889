// A mod inside a link: `#mod=`, then base64url of a zlib stream of the JSON `[[path, text], ...]`.

import { Inflate, zlibSync } from "fflate";
import type { ModFiles } from "./mod_files";
import { MANIFEST, manifestField } from "./mod_manifest";
import { pathRefusal } from "./mod_paths";

/** Characters after `#mod=`. */
export const MAX_LINK_LENGTH = 64_000;
/** Bytes of the JSON. */
export const MAX_UNPACKED_BYTES = 1 << 20;
const MAX_NAME_LENGTH = 60;
/** Deflate expands at most about 1,000 times, so one step overshoots the limit by little. */
const INFLATE_STEP = 256;
const ZLIB_HEADER_BYTES = 2;
const ZLIB_CHECKSUM_BYTES = 4;

const DAMAGED = "This link is cut off or altered. Ask for the whole link again.";
const OVERSIZED = "The mod in this link is too big to open.";

/** This page's address with the mod in it. Throws a sentence for the player if a link cannot hold the mod. */
export function modLink(files: ModFiles): string {
  const entries = [...files];
  checkedFiles(entries);
  const json = new TextEncoder().encode(JSON.stringify(entries));
  const value = json.length <= MAX_UNPACKED_BYTES ? toBase64Url(zlibSync(json, { level: 9 })) : null;
  if (value === null || value.length > MAX_LINK_LENGTH) {
    throw new Error("This mod is too big for a link. Download it and share the zip instead.");
  }
  const url = new URL(location.href);
  url.search = "";
  url.hash = `mod=${value}`;
  return url.href;
}

/** Decodes what follows `#mod=`. Throws a sentence for the player if it is no sound mod. */
export function filesOfLink(fragmentValue: string): ModFiles {
  if (fragmentValue.length > MAX_LINK_LENGTH) throw new Error(OVERSIZED);
  let entries: unknown;
  try {
    const json = unpack(fromBase64Url(fragmentValue));
    entries = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(json));
  } catch (cause) {
    throw new Error(cause instanceof OversizedError ? OVERSIZED : DAMAGED, { cause });
  }
  if (!Array.isArray(entries) || !entries.every(isEntry)) throw new Error(DAMAGED);
  return checkedFiles(entries);
}

/** The mod's name on one short line, without characters that hide or reorder the text around it. */
export function describeMod(files: ModFiles): string {
  const name = manifestField(files, "name") || manifestField(files, "id") || "";
  const letters = [...name.replace(/[\p{C}\s]+/gu, " ").trim()];
  if (letters.length > MAX_NAME_LENGTH) return `${letters.slice(0, MAX_NAME_LENGTH - 1).join("")}…`;
  return letters.join("") || "Unnamed mod";
}

class OversizedError extends Error {}

function isEntry(value: unknown): value is [string, string] {
  return Array.isArray(value) && value.length === 2 && value.every((part) => typeof part === "string");
}

function checkedFiles(entries: [string, string][]): ModFiles {
  const files: ModFiles = new Map();
  for (const [path, text] of entries) {
    const refusal = pathRefusal(path, files.keys());
    if (refusal) throw new Error(`This mod has a file that a link cannot hold. ${refusal}`);
    if (text.includes("\0")) throw new Error("This mod has a file that is not text.");
    files.set(path, text);
  }
  if (!files.has(MANIFEST)) throw new Error(`This mod has no ${MANIFEST}.`);
  return files;
}

/** Inflates a zlib stream in steps. fflate neither bounds the output nor verifies the checksum. */
function unpack(stream: Uint8Array): Uint8Array {
  const deflated = stream.subarray(ZLIB_HEADER_BYTES, -ZLIB_CHECKSUM_BYTES);
  const buffer = new Uint8Array(MAX_UNPACKED_BYTES);
  let length = 0;
  const inflate = new Inflate((chunk) => {
    if (length + chunk.length > buffer.length) throw new OversizedError();
    buffer.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < deflated.length; start += INFLATE_STEP) {
    const end = start + INFLATE_STEP;
    inflate.push(deflated.subarray(start, end), end >= deflated.length);
  }
  const bytes = buffer.subarray(0, length);
  const checksum = new DataView(stream.slice(-ZLIB_CHECKSUM_BYTES).buffer).getUint32(0);
  if (checksum !== adler32(bytes)) throw new Error("wrong checksum");
  return bytes;
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
}
