// Downloads from the indexes of mods that the player has added. The game checks what arrives.

import type { Bridge } from "./bridge";
import { readBody } from "./downloads";

const MAX_SILENCE_MS = 15_000;
/** A server that sends less than this, on average, is given up. */
const MIN_BYTES_PER_MS = 20;
const UNREACHABLE = "its server cannot be reached, or does not send Access-Control-Allow-Origin";

export function fetchFromIndexes(bridge: Bridge): void {
  const controllers = new Map<number, AbortController>();
  bridge.on("stop_fetch", ({ download }) => controllers.get(download)?.abort());

  bridge.on("start_fetch", async ({ download, url, maxBytes }) => {
    const controller = new AbortController();
    const giveUp = (): void => controller.abort(new Error("the download has stalled"));
    const deadline = window.setTimeout(giveUp, 3 * MAX_SILENCE_MS + maxBytes / MIN_BYTES_PER_MS);
    let timer = window.setTimeout(giveUp, MAX_SILENCE_MS);
    let failure = UNREACHABLE;
    controllers.set(download, controller);
    try {
      const response = await fetch(url, {
        cache: "no-store",
        credentials: "omit",
        signal: controller.signal,
      });
      if (response.redirected && !response.url.startsWith("https:")) {
        throw new Error("the server redirects it to plain HTTP");
      } else if (response.status !== 200) {
        throw new Error(`the server answers ${response.status}`);
      }
      failure = "the download was cut off, or is longer than it should be";
      const body = await readBody(response, maxBytes, (bytes) => {
        clearTimeout(timer);
        timer = window.setTimeout(giveUp, MAX_SILENCE_MS);
        bridge.send({ type: "fetch_progress", download, bytes });
      });
      bridge.send({ type: "fetched", download, error: null }, body);
    } catch (error) {
      // A browser tells a page nothing of why the network failed.
      const cause = (controller.signal.reason ?? error) as Error;
      bridge.send({ type: "fetched", download, error: cause instanceof TypeError ? failure : cause.message });
    } finally {
      clearTimeout(timer);
      clearTimeout(deadline);
      controllers.delete(download);
      controller.abort();
    }
  });
}
