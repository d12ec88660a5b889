// Fetches the build's large files, and keeps them in the cache that the service worker serves.

import type { BuiltFile } from "build-info";
import type { Bytes } from "./messages";
import { storageName } from "./storage_name";

const MAX_SILENCE_MS = 30_000;

/** Reads a body of at most `maxBytes`, and reports the length of each piece. */
export async function readBody(
  response: Response,
  maxBytes: number,
  onProgress: (bytes: number) => void,
): Promise<Bytes> {
  let length = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, next) {
      length += piece.length;
      if (length > maxBytes) {
        throw new Error("it is longer than it should be");
      }
      onProgress(piece.length);
      next.enqueue(piece);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** There is no cache without HTTPS, nor where the player has blocked storage. */
async function openCache(): Promise<Cache | undefined> {
  try {
    return await caches.open(storageName(location.href));
  } catch {
    return undefined;
  }
}

export async function download(
  file: BuiltFile,
  onProgress: (bytes: number) => void = () => {},
): Promise<Bytes> {
  const cache = await openCache();
  const cached = await cache?.match(file.url);
  const controller = new AbortController();
  const watch = (): number => window.setTimeout(() => controller.abort(), MAX_SILENCE_MS);
  let timer = watch();
  try {
    // With `integrity`, a browser would hold the body back until its end, and show no progress.
    const response = cached ?? (await fetch(file.url, { signal: controller.signal }));
    if (!response.ok) {
      throw new Error(`the server answers ${response.status} for ${file.url}`);
    }
    const bytes = await readBody(response, file.bytes, (length) => {
      clearTimeout(timer);
      timer = watch();
      onProgress(length);
    });
    if (bytes.length < file.bytes) {
      throw new Error(`${file.url} is cut short`);
    }
    if (!cached) {
      // A full cache only means that the next visit fetches it again.
      await cache?.put(file.url, new Response(bytes)).catch(console.warn);
    }
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}
