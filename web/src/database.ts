// The data folder in IndexedDB. One tab owns it. A new owner fences the old one off, whose writes fail from then on.

import { type IDBPDatabase, openDB } from "idb";
import type { Bytes } from "./messages";

/** A file, or without a time a folder. */
export interface Entry {
  modified: number | null;
  bytes: Bytes;
}

interface Schema {
  files: { key: string; value: Entry };
  /** "owner" has the owner's token. Each earlier owner's token is a key. */
  owners: { key: string; value: string };
}

export class FencedError extends Error {}

export class Database {
  private token = crypto.getRandomValues(new Uint32Array(2)).join("-");

  private constructor(private database: IDBPDatabase<Schema>) {}

  static async open(name: string): Promise<Database> {
    const upgrade = (database: IDBPDatabase<Schema>): void => {
      database.createObjectStore("files");
      database.createObjectStore("owners");
    };
    return new Database(await openDB<Schema>(name, 1, { upgrade }));
  }

  /** Makes this tab the owner. Read only after that, or the old owner's last write could be missed. */
  async claim(): Promise<void> {
    const { store, done } = this.database.transaction("owners", "readwrite");
    const previous = await store.get("owner");
    await Promise.all([store.put(this.token, "owner"), previous && store.put("fenced", previous), done]);
  }

  async readAll(): Promise<Map<string, Entry>> {
    const { store } = this.database.transaction("files");
    const [paths, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(entries.map((entry, index) => [String(paths[index]), entry]));
  }

  /**
   * Writes and removes entries, all or none. It waits for no answer before it commits, since a page that is closing
   * gets none: adding this tab's token fails the transaction if that is among the fenced ones.
   */
  async write(changes: Map<string, Entry | null>): Promise<void> {
    const transaction = this.database.transaction(["files", "owners"], "readwrite", { durability: "strict" });
    const [files, owners] = [transaction.objectStore("files"), transaction.objectStore("owners")];
    const fence = owners.add("", this.token);
    const requests: Promise<unknown>[] = [fence, transaction.done, owners.delete(this.token)];
    try {
      for (const [path, entry] of changes) {
        requests.push(entry ? files.put(entry, path) : files.delete(path));
      }
      transaction.commit();
    } catch (error) {
      transaction.abort();
      requests.unshift(Promise.reject(error));
    }
    const failures = (await Promise.allSettled(requests)).filter((result) => result.status === "rejected");
    const causes = failures.map((failure) => failure.reason as DOMException);
    if (causes.some((cause) => cause.name === "ConstraintError")) {
      throw new FencedError();
    }
    if (causes.length > 0) {
      throw causes.find((cause) => cause.name !== "AbortError") ?? transaction.error ?? causes[0];
    }
  }
}
