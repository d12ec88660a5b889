// A mod as the page holds it, and what the game says about it.

/** The text of each file, by its path within the mod, such as "mod.toml" and "init.lua". */
export type ModFiles = Map<string, string>;

/** An error in the edited mod. It has no file if it is about the mod as a whole. */
export interface Problem {
  file: string | null;
  /** Counted from 1. */
  line: number | null;
  message: string;
}

export interface ModStatus {
  /** Whether the game runs the files that it was last given. */
  isRunning: boolean;
  problems: Problem[];
  /** What scripts have printed since the last status. */
  printed: string[];
}

/** What the editor needs of the game. */
export interface EditorHost {
  /** The mod as it was last edited; empty if there is none yet. */
  files: ModFiles;
  /** Replaces all files of the mod, which the game then keeps and reloads. With none, the mod is removed. */
  apply(files: ModFiles): void;
  /** The listener is called after each load of the mod, and whenever it fails or prints in play. */
  onStatus(listener: (status: ModStatus) => void): void;
  close(): void;
}
