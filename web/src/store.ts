// Keeps the game's changes to its data folder. What the browser refuses stays here, is tried again, and can be exported.

import { type Database, type Entry, FencedError } from "./database";
import type { Bytes, Change } from "./messages";

const RETRY_MS = 5000;
/** What the game can do without. It makes room when the store is full. */
const DISPENSABLE = /^(cache|replays)\//;

export interface StoreHooks {
  /** Called with the cause when writing begins to fail, and with null when it works again. */
  failing(error: Error | null): void;
  fenced(): void;
}

export class Store {
  private pending = new Map<string, Entry | null>();
  private lastWrite: Promise<void> = Promise.resolve();
  private retryTimer = 0;
  private isShortOfRoom = false;
  private hasAskedToPersist = false;

  /** `paths` are those that the database has. Without a database, nothing is ever written. */
  constructor(
    private database: Database | undefined,
    private paths: Set<string>,
    private hooks: StoreHooks,
  ) {}

  apply(changes: Change[], bytes: Bytes): void {
    let offset = 0;
    for (const change of changes) {
      const content = bytes.slice(offset, (offset += change.type === "file" ? change.length : 0));
      const modified = change.type === "file" ? change.modified : null;
      const isDropped = change.type === "removed" || (this.isShortOfRoom && DISPENSABLE.test(change.path));
      this.pending.set(change.path, isDropped ? null : { modified, bytes: content });
      this.paths.add(change.path);
    }
    if (!this.hasAskedToPersist && this.unwrittenSave()) {
      this.hasAskedToPersist = true;
      // Without it, a browser that is short of room may clear the saves.
      void navigator.storage?.persist?.();
    }
    this.write();
  }

  /** Resolves when the writes so far have ended, with whether all is kept. */
  async settled(): Promise<boolean> {
    await this.lastWrite;
    return this.pending.size === 0;
  }

  /** The newest save that the browser has not taken. */
  unwrittenSave(): Bytes | undefined {
    const saves = [...this.pending]
      .filter(([path]) => path.endsWith(".fxs"))
      .flatMap(([, entry]) => entry ?? []);
    return saves.sort((first, second) => (first.modified ?? 0) - (second.modified ?? 0)).at(-1)?.bytes;
  }

  private write(): void {
    clearTimeout(this.retryTimer);
    const written = new Map(this.pending);
    const succeed = (): void => {
      for (const [path, entry] of written) {
        if (this.pending.get(path) === entry) {
          this.pending.delete(path);
        }
      }
      this.hooks.failing(null);
    };
    this.lastWrite =
      this.database?.write(written).then(succeed, (error) => this.fail(error)) ?? this.lastWrite;
  }

  private async fail(error: Error): Promise<void> {
    if (error instanceof FencedError) {
      this.database = undefined;
      return this.hooks.fenced();
    }
    if (error.name === "QuotaExceededError" && !this.isShortOfRoom) {
      this.isShortOfRoom = true;
      for (const path of [...this.paths].filter((path) => DISPENSABLE.test(path))) {
        this.pending.set(path, null);
      }
      this.write();
      return this.lastWrite;
    }
    this.hooks.failing(error);
    clearTimeout(this.retryTimer);
    this.retryTimer = window.setTimeout(() => this.write(), RETRY_MS);
  }
}
