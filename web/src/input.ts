// The keyboard, the mouse and fingers. The page listens itself, since `gl.js` would take the editor's pastes, and
// would miss a button that comes up outside the canvas.

import type { Program } from "./program";

/** miniquad's numbers for the phases of a touch. */
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
/** Each button's bit in `PointerEvent.buttons`, in the order of miniquad's numbers. */
const BUTTON_BITS = [1, 2, 4];
/** The game takes this many pixels for one notch of the wheel. */
const NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** The keys that stay the browser's: reload, and its tools. */
const BROWSER_KEYS = ["F5", "F12"];

function modifiers(event: KeyboardEvent): number {
  return Number(event.shiftKey) | (Number(event.ctrlKey || event.metaKey) << 1) | (Number(event.altKey) << 2);
}

/** Passes on a key by its place. */
export function sendKey(program: Program, event: KeyboardEvent, code: string = event.code): void {
  const key = program.miniquad.keyCode(code);
  if (key !== undefined) {
    program.call((game) =>
      event.type === "keydown"
        ? game.key_down(key, modifiers(event), event.repeat)
        : game.key_up(key, modifiers(event)),
    );
  }
}

function listenToKeyboard(program: Program): void {
  const { canvas, bridge } = program;
  canvas.addEventListener("keydown", (event) => {
    sendKey(program, event);
    // Windows reports AltGr as Ctrl and Alt.
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    const [letter, more] = event.key;
    if (letter && !more && !isShortcut) {
      program.call((game) => game.key_press(letter.codePointAt(0) ?? 0));
    }
    if (!isShortcut && !BROWSER_KEYS.includes(event.code)) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("keyup", (event) => sendKey(program, event));
  canvas.addEventListener("blur", () => program.call((game) => game.focus(false)));
  let isTyping = false;
  bridge.on("frame", (frame) => (isTyping = frame.isTyping));
  // In play, Ctrl and V are keys like others, and must not show the clipboard to scripts.
  document.addEventListener("paste", (event) => {
    if (isTyping && document.activeElement === canvas) {
      bridge.send({ type: "paste", text: event.clipboardData?.getData("text") ?? "" });
    }
  });
}

function listenToPointers(program: Program): void {
  const { canvas } = program;
  let heldButtons = 0;
  const handle = (event: PointerEvent): void => {
    if (event.type === "pointerdown") {
      canvas.focus();
      canvas.setPointerCapture(event.pointerId);
    }
    const { left, top } = canvas.getBoundingClientRect();
    const x = (event.clientX - left) * program.pixelRatio;
    const y = (event.clientY - top) * program.pixelRatio;
    if (event.pointerType === "touch") {
      const phase = TOUCH_PHASES[event.type as keyof typeof TOUCH_PHASES];
      return program.call((game) => game.touch(phase, event.pointerId, x, y));
    }
    // A second button goes down or up in a move, so buttons are told by their bits.
    const changed = heldButtons ^ event.buttons;
    heldButtons = event.buttons;
    program.call((game) => {
      game.mouse_move(x, y);
      BUTTON_BITS.forEach((bit, button) => {
        if (changed & bit) {
          game[heldButtons & bit ? "mouse_down" : "mouse_up"](x, y, button);
        }
      });
    });
  };
  for (const type of Object.keys(TOUCH_PHASES) as (keyof typeof TOUCH_PHASES)[]) {
    canvas.addEventListener(type, handle);
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise a tap would also click whatever the page shows there a moment later.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  const turnWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const scale = event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : NOTCH / LINES_PER_NOTCH;
    program.call((game) => game.mouse_wheel(-event.deltaX * scale, -event.deltaY * scale));
  };
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}

export function listenToInput(program: Program): void {
  listenToKeyboard(program);
  listenToPointers(program);
}
