// The page's own menu, for what needs the browser: files, and the editor. Its button shows beside the game's menus.

import type { Bridge } from "../bridge";
import { element } from "../dom";
import { showBanner } from "./banner";
import { type Actions, showDialog } from "./dialog";

/** The game reads no larger file. */
const MAX_FILE_MIB = 64;

async function openFiles(bridge: Bridge, files: FileList | null | undefined): Promise<void> {
  for (const file of Array.from(files ?? [])) {
    try {
      if (file.size > MAX_FILE_MIB << 20) {
        throw new Error(`it is larger than ${MAX_FILE_MIB} MiB`);
      }
      bridge.send({ type: "open_file", name: file.name }, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      const cause =
        error instanceof DOMException ? "it cannot be read; zip a folder first" : (error as Error).message;
      showBanner(`file ${performance.now()}`, `${file.name} cannot be opened: ${cause}.`);
    }
  }
}

/** `extras` are further entries, by their labels. */
export function addMenu(bridge: Bridge, canvas: HTMLCanvasElement, extras: Actions): void {
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  picker.onchange = () => void openFiles(bridge, picker.files).then(() => (picker.value = ""));
  document.body.append(picker);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles(bridge, event.dataTransfer?.files);
  });

  const entries: Actions = {
    ...extras,
    "Open a save, mod or replay": () => picker.click(),
    "Download the replay": () => bridge.send({ type: "export_replay" }),
    Licences: () => window.open("THIRD-PARTY.txt"),
    Close: () => {},
  };
  const opener = document.getElementById("menu") as HTMLButtonElement;
  opener.onclick = () => {
    const closing = ([label, action]: [string, () => void]) => [label, () => (dialog.close(), action())];
    const dialog = showDialog(
      "Files and mods",
      [],
      Object.fromEntries(Object.entries(entries).map(closing)),
      true,
    );
    dialog.classList.add("menu");
    dialog.addEventListener("close", () => document.activeElement === opener && canvas.focus());
  };
  bridge.on(
    "frame",
    ({ mode, isPaused }) => (opener.hidden = !isPaused && !["title", "designing"].includes(mode)),
  );
}
