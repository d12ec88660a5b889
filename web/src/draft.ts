// The editor's mod, and the panel that the editor opens in. The editor's code is loaded when it is first wanted.

import type { Bridge } from "./bridge";
import type { Entry } from "./database";
import { element } from "./dom";
import type { ModFiles, ModStatus } from "./mod_files";

/** `engine/web/src/editor.rs` has the same. */
const FOLDER = "mods/draft/";

export function storedDraft(entries: Map<string, Entry>): ModFiles {
  const files = [...entries].filter(([path, { modified }]) => path.startsWith(FOLDER) && modified !== null);
  return new Map(
    files.map(([path, { bytes }]) => [path.slice(FOLDER.length), new TextDecoder().decode(bytes)]),
  );
}

export class Draft {
  private panel: HTMLElement | undefined;
  private status: ModStatus | undefined;
  private listener: (status: ModStatus) => void = () => {};

  constructor(
    private bridge: Bridge,
    private canvas: HTMLCanvasElement,
    private files: ModFiles,
  ) {
    bridge.on("mod_status", ({ isRunning, problems }) => {
      this.status = { isRunning, problems, printed: [] };
      this.listener(this.status);
    });
    bridge.on("log", ({ text, isPrinted }) => {
      if (isPrinted && this.status) {
        this.listener({ ...this.status, printed: [text] });
      }
    });
  }

  async openEditor(): Promise<void> {
    const { openEditor } = await import("./editor/index");
    if (this.panel) {
      this.panel.hidden = false;
      return;
    }
    const panel = element("aside", { id: "editor", ariaLabel: "Mod editor" });
    this.panel = panel;
    document.body.append(panel);
    openEditor(panel, {
      files: this.files,
      apply: (files) => this.bridge.send({ type: "edit_mod", files: Object.fromEntries(files) }),
      onStatus: (listener) => {
        this.listener = listener;
        if (this.status) {
          listener(this.status);
        }
      },
      close: () => {
        panel.hidden = true;
        this.canvas.focus();
      },
    });
  }
}
