// Brings the game its atlases: at once those that it asks for, and the rest in the background.

import build from "build-info";
import type { Bridge } from "./bridge";
import { download } from "./downloads";
import type { Bytes } from "./messages";
import type { Loader } from "./page/loader";

export class Atlases {
  private downloads = new Map<string, Promise<Bytes>>();
  private delivered = new Set<string>();
  private wanted: string[] = [];

  constructor(
    private bridge: Bridge,
    private loader: Loader,
  ) {
    bridge.on("fetch_atlas", ({ name }) => this.wanted.push(name));
    bridge.on("frame", () => {
      if (this.wanted.length > 0) {
        void this.deliverTogether(this.wanted.splice(0));
      }
    });
  }

  /** Stops at the first failure, after which each atlas is fetched when it is needed. */
  async fetchTheRest(): Promise<void> {
    for (const name of Object.keys(build.atlases)) {
      this.deliver(name, await this.fetch(name));
    }
  }

  /** The game builds its terrain anew for each arrival, so what one frame has asked for arrives together. */
  private async deliverTogether(names: string[]): Promise<void> {
    const total = names.reduce((sum, name) => sum + (build.atlases[name]?.bytes ?? 0), 0);
    const all = await this.loader.load(total, (onProgress) =>
      Promise.all(names.map(async (name) => [name, await this.fetch(name, onProgress)] as const)),
    );
    for (const [name, bytes] of all) {
      this.deliver(name, bytes);
    }
  }

  private fetch(name: string, onProgress?: (bytes: number) => void): Promise<Bytes> {
    const file = build.atlases[name];
    if (!file || this.delivered.has(name)) {
      return Promise.resolve(new Uint8Array());
    }
    const pending = this.downloads.get(name) ?? download(file, onProgress);
    this.downloads.set(name, pending);
    pending.catch(() => this.downloads.delete(name));
    return pending;
  }

  private deliver(name: string, bytes: Bytes): void {
    if (!this.delivered.has(name)) {
      this.delivered.add(name);
      this.downloads.delete(name);
      this.bridge.send({ type: "atlas", name }, bytes);
    }
  }
}
