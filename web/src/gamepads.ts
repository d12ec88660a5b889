// Gamepads, by the browser's standard mapping. All that are plugged in count as one.

import type { Program } from "./program";

const BUTTONS = "a b x y lb rb lt rt back start ls rs up down left right"
  .split(" ")
  .map((name) => `pad_${name}`);

export function listenToGamepads(program: Program): void {
  let last = "";
  program.frameListeners.push(() => {
    // Some browsers keep gamepads from a page that has come without HTTPS.
    const pads = (navigator.getGamepads?.() ?? []).filter(
      (pad): pad is Gamepad => pad?.mapping === "standard",
    );
    const buttons = BUTTONS.filter((_, index) => pads.some((pad) => pad.buttons[index]?.pressed));
    const tilt = (axis: number): number => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
    const sticks = [0, 2].map((axis) => [tilt(axis), tilt(axis + 1)]);
    const state = JSON.stringify([buttons, sticks]);
    if (state !== last) {
      last = state;
      program.bridge.send({ type: "gamepad", buttons, sticks });
    }
  });
}
