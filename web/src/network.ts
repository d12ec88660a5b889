// A guest's WebSocket and downloads. The game encrypts what goes through the socket.

import type { Bridge } from "./bridge";
import { readBody } from "./downloads";

const MAX_SILENCE_MS = 20_000;
/** Datagrams are dropped while this much waits to be sent, as a full UDP socket would drop them. */
const MAX_BUFFERED_BYTES = 1 << 20;
const BLOCKED = "a page that came over HTTPS cannot call it; open the host's own link";

export function connectGuests(bridge: Bridge): void {
  const sockets = new Map<number, WebSocket>();
  const isBlocked = location.protocol === "https:";

  bridge.on("open_socket", ({ socket, address, token }) => {
    let opened: WebSocket;
    try {
      opened = new WebSocket(`ws://${address}/game`, token);
    } catch {
      // The request for the manifest fails too, and says why.
      return;
    }
    opened.binaryType = "arraybuffer";
    opened.onmessage = ({ data }) => {
      // A hidden page runs no frames, so what came meanwhile would pile up.
      if (data instanceof ArrayBuffer && !document.hidden) {
        bridge.send({ type: "datagram", socket }, new Uint8Array(data));
      }
    };
    sockets.set(socket, opened);
  });
  bridge.on("datagram", ({ socket }, bytes) => {
    const open = sockets.get(socket);
    if (open?.readyState === WebSocket.OPEN && open.bufferedAmount < MAX_BUFFERED_BYTES) {
      open.send(bytes);
    }
  });
  bridge.on("close_socket", ({ socket }) => {
    sockets.get(socket)?.close();
    sockets.delete(socket);
  });

  bridge.on("request", async ({ request, url, headers, maxBytes }) => {
    const controller = new AbortController();
    let timer = 0;
    const waitAnew = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => controller.abort(new Error("it has fallen silent")), MAX_SILENCE_MS);
    };
    try {
      if (isBlocked) {
        throw new Error(BLOCKED);
      }
      waitAnew();
      const response = await fetch(url, {
        headers,
        redirect: "error",
        cache: "no-store",
        signal: controller.signal,
      });
      const body = response.ok ? await readBody(response, maxBytes, waitAnew) : undefined;
      bridge.send({ type: "response", request, status: response.status, error: null }, body);
    } catch (error) {
      bridge.send({ type: "response", request, status: 0, error: (error as Error).message });
    } finally {
      clearTimeout(timer);
      controller.abort();
    }
  });
}
