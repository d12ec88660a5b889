// Joins the game to the browser's store, and tells the player whenever that keeps nothing.

import { Database, type Entry } from "./database";
import { offerDownload } from "./dom";
import { hideBanner, showBanner } from "./page/banner";
import { type Actions, ask } from "./page/dialog";
import type { Program } from "./program";
import { storageName } from "./storage_name";
import { Store } from "./store";
import { takeOver } from "./tabs";

/** A link's mod gets no data folder at all, and a replay only reads it. */
export type Access = "none" | "read" | "own";

export class Saving {
  private store: Store | undefined;
  private isFailing = false;

  /** `moved` is called when another tab wants the game. It must save the game and stop it. */
  constructor(
    private program: Program,
    private moved: () => void,
  ) {}

  /** Returns the data folder. */
  async open(access: Access): Promise<Map<string, Entry>> {
    if (access === "none") {
      return new Map();
    }
    const [database, entries] = await this.openDatabase(access);
    if (access === "own") {
      const hooks = { failing: (error: Error | null) => this.showFailure(error), fenced: this.moved };
      const store = new Store(database, new Set(entries.keys()), hooks);
      this.store = store;
      this.program.bridge.on("store", ({ changes }, bytes) => store.apply(changes, bytes));
      document.addEventListener("visibilitychange", () => document.hidden && void this.save());
      addEventListener("pagehide", () => void this.save());
      addEventListener(
        "beforeunload",
        (event) => store.unwrittenSave() && this.isFailing && event.preventDefault(),
      );
    }
    return entries;
  }

  /** Saves the game, if it still runs. Resolves with whether the browser has all of it. */
  async save(): Promise<boolean> {
    this.program.bridge.send({ type: "save" });
    this.program.frame();
    return (await this.store?.settled()) ?? true;
  }

  /** A button for the save that the browser has not taken, if there is one. */
  rescueActions(): Actions {
    return this.store?.unwrittenSave() ? { "Export the save": () => this.exportUnwritten() } : {};
  }

  private exportUnwritten(): void {
    void this.save();
    const save = this.store?.unwrittenSave();
    if (save) {
      offerDownload("freeexile.fxs", save);
    }
  }

  private async openDatabase(access: Access): Promise<[Database | undefined, Map<string, Entry>]> {
    const name = storageName(location.href);
    try {
      const database = await Database.open(name);
      if (access === "own") {
        await takeOver(name, async () => (this.moved(), void (await this.store?.settled())));
        await database.claim();
      }
      return [database, await database.readAll()];
    } catch (error) {
      const about = [
        "This browser does not let the page keep data, or has no room left. Saves that it has are not harmed.",
        "You can still play, and export your hero before you leave.",
        (error as Error).message,
      ];
      if ((await ask("The game cannot be saved here", about, ["Try again", "Play anyway"])) === "Try again") {
        location.reload();
      }
      this.showFailure(error as Error);
      return [undefined, new Map()];
    }
  }

  private showFailure(error: Error | null): void {
    this.isFailing = error !== null;
    if (!error) {
      return hideBanner("store");
    }
    const cause = error.name === "QuotaExceededError" ? "its storage is full" : "it refuses to store data";
    const text = `This browser is not keeping your game: ${cause}. Export it before you leave.`;
    showBanner("store", text, { "Export the save": () => this.exportUnwritten() });
  }
}
