// A clear input element lies over the game's field of text. A phone shows its keyboard only for a tap on a real one.

import { element } from "./dom";
import { sendKey } from "./input";
import type { Program } from "./program";

const PASSED_KEYS = ["Enter", "Escape"];

/** The game's fields are edited at their end, so any edit is sent as a removal from there and an insertion. */
export function editBetween(before: string, after: string): { removed: number; inserted: string } {
  const [old, now] = [[...before], [...after]];
  const firstChange = old.findIndex((letter, index) => letter !== now[index]);
  const kept = firstChange < 0 ? old.length : firstChange;
  return { removed: old.length - kept, inserted: now.slice(kept).join("") };
}

export function overlayTextField(program: Program): void {
  const { canvas, bridge } = program;
  const input = element("input", { id: "text-field", ariaLabel: "Text", hidden: true, enterKeyHint: "done" });
  input.autocomplete = "off";
  input.autocapitalize = "off";
  input.spellcheck = false;
  canvas.after(input);
  let sent = "";
  let isComposing = false;
  /** The frames until the game has taken in the last edit. */
  let framesBehind = 0;

  input.addEventListener("compositionstart", () => (isComposing = true));
  input.addEventListener("compositionend", () => (isComposing = false));
  input.addEventListener("input", () => {
    bridge.send({ type: "text", ...editBetween(sent, input.value) });
    sent = input.value;
    framesBehind = 2;
  });
  input.addEventListener("keydown", (event) => {
    if (PASSED_KEYS.includes(event.key) && !event.isComposing) {
      // A phone's keyboard gives its keys no place.
      sendKey(program, event, event.key);
      sendKey(program, new KeyboardEvent("keyup"), event.key);
      canvas.focus();
    }
  });

  bridge.on("frame", ({ textField }) => {
    if (!textField && document.activeElement === input) {
      canvas.focus();
    }
    input.hidden = !textField;
    if (!textField) {
      return;
    }
    const { x, y, width, height, text } = textField;
    Object.assign(input.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    // The game may have refused a letter, as past the end of a name.
    if (--framesBehind < 0 && !isComposing && sent !== text) {
      input.value = sent = text;
    }
  });
}
