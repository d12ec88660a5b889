// Carries messages between the page and the game. The other end is `engine/web/src/bridge.rs`.

import type { Bytes, ToGame, ToPage } from "./messages";

type Listener<Type extends ToPage["type"]> = (message: Extract<ToPage, { type: Type }>, bytes: Bytes) => void;

export class Bridge {
  private toGame: [json: Uint8Array, bytes: Uint8Array][] = [];
  private toPage: [message: ToPage, bytes: Bytes][] = [];
  private listeners = new Map<string, ((message: never, bytes: Bytes) => void)[]>();

  /** The game takes it at the start of its next frame. */
  send(message: ToGame, bytes: Uint8Array = new Uint8Array()): void {
    this.toGame.push([new TextEncoder().encode(JSON.stringify(message)), bytes]);
  }

  on<Type extends ToPage["type"]>(type: Type, listener: Listener<Type>): void {
    this.listeners.set(type, [...(this.listeners.get(type) ?? []), listener]);
  }

  /** Gives the listeners what the game has sent. Call it only while the game's code is not running. */
  deliver(): void {
    for (const [message, bytes] of this.toPage.splice(0)) {
      for (const listener of this.listeners.get(message.type) ?? []) {
        listener(message as never, bytes);
      }
    }
  }

  /** The functions that the program imports. Its memory moves as it grows, so each call asks for it anew. */
  imports(memory: () => ArrayBuffer): Record<string, (...values: number[]) => unknown> {
    const view = (pointer: number, length: number): Bytes => new Uint8Array(memory(), pointer, length);
    return {
      page_send: (json, jsonLength, bytes, bytesLength) => {
        const message = JSON.parse(new TextDecoder().decode(view(json, jsonLength))) as ToPage;
        this.toPage.push([message, view(bytes, bytesLength).slice()]);
      },
      page_peek: (lengths) => {
        const next = this.toGame[0];
        new Uint32Array(memory(), lengths, 2).set(next?.map((part) => part.length) ?? []);
        return next !== undefined;
      },
      page_take: (...pointers) => {
        this.toGame.shift()?.forEach((part, index) => view(pointers[index] ?? 0, part.length).set(part));
      },
    };
  }
}
