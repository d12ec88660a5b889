// The compiled game. Emscripten gives it a C library, miniquad's `gl.js` gives it WebGL, and the page runs its frames.

import createProgram from "emscripten";
import { createMiniquad } from "miniquad";
import { Bridge } from "./bridge";
import type { Bytes } from "./messages";

/** More would only cost a phone its battery and memory. */
const MAX_PIXEL_RATIO = 2;
const DEPTH_COMPONENT = 0x1902;
const DEPTH_COMPONENT16 = 0x81a5;

/** What miniquad exports. Positions are in the canvas's pixels. */
export interface Exports {
  memory: WebAssembly.Memory;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(x: number, y: number): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(codePoint: number): void;
  touch(phase: number, finger: number, x: number, y: number): void;
}

export interface ProgramHooks {
  copy(text: string): void;
  crashed(cause: string): void;
}

export class Program {
  readonly bridge = new Bridge();
  /** The game reads it once, so it stays as it is when the page is zoomed. */
  readonly pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
  readonly miniquad = createMiniquad();
  /** They run before each frame. */
  readonly frameListeners: ((seconds: number) => void)[] = [];
  /** Set while the game runs. */
  private exports: Exports | undefined;
  private lastComplaint = "";
  private lastFrameTime = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private hooks: ProgramHooks,
  ) {
    this.bridge.on("log", ({ level, text }) => {
      if (level === "ERROR") {
        this.complain(text);
      } else {
        console[level === "WARN" ? "warn" : "log"](text);
      }
    });
  }

  get isRunning(): boolean {
    return this.exports !== undefined;
  }

  get memoryBytes(): number {
    return this.exports?.memory.buffer.byteLength ?? 0;
  }

  /** Runs the program's `main`, which takes the messages that have been sent so far and opens the window. */
  async start(wasm: Bytes): Promise<void> {
    const module = await WebAssembly.compile(wasm);
    let exports: Exports;
    await new Promise((resolve, reject) => {
      createProgram({
        printErr: (text) => this.complain(text),
        instantiateWasm: (imports, done) => {
          const bridge = this.bridge.imports(() => exports.memory.buffer);
          const run_animation_loop = (): void => void (this.exports = exports);
          Object.assign(imports.env, this.miniquad.imports, this.overrides(), bridge, { run_animation_loop });
          WebAssembly.instantiate(module, imports as WebAssembly.Imports)
            .then((instance) => {
              exports = instance.exports as unknown as Exports;
              this.miniquad.attach(instance.exports);
              done(instance, module);
            })
            .catch(reject);
        },
      }).then(resolve, reject);
    });
    this.bridge.deliver();
    const loop = (): void => {
      this.frame();
      if (this.isRunning) {
        requestAnimationFrame(loop);
      }
    };
    requestAnimationFrame(loop);
  }

  /** Runs one frame now, also while the page is hidden. */
  frame(): void {
    const now = performance.now();
    for (const listener of this.frameListeners) {
      listener((now - this.lastFrameTime) / 1000);
    }
    this.lastFrameTime = now;
    this.call((exports) => {
      if (this.fitCanvas()) {
        exports.resize(this.canvas.width, this.canvas.height);
      }
      exports.frame();
    });
  }

  /** Calls the game, if it runs. After an exception its memory cannot be trusted, so it is stopped. */
  call(work: (exports: Exports) => void): void {
    if (!this.exports) {
      return;
    }
    try {
      work(this.exports);
      this.bridge.deliver();
    } catch (error) {
      console.error(error);
      this.bridge.deliver();
      this.stop();
      this.hooks.crashed(error instanceof Error ? error.message : this.lastComplaint);
    }
  }

  stop(): void {
    this.exports = undefined;
  }

  private complain(text: string): void {
    this.lastComplaint = text;
    console.error(text);
  }

  /** Gives the canvas a pixel for each of the screen's, and returns whether that has changed it. */
  private fitCanvas(): boolean {
    const { canvas } = this;
    const pixels = (length: number): number => Math.max(Math.round(length * this.pixelRatio), 1);
    const [width, height] = [pixels(canvas.clientWidth), pixels(canvas.clientHeight)];
    const hasChanged = canvas.width !== width || canvas.height !== height;
    return hasChanged && Boolean(Object.assign(canvas, { width, height }));
  }

  /** The functions of `gl.js` that the page does in its own way. */
  private overrides(): Record<string, (...values: number[]) => unknown> {
    const { imports, text } = this.miniquad;
    return {
      dpi_scale: () => this.pixelRatio,
      setup_canvas_size: () => this.fitCanvas(),
      // miniquad reports a panic this way.
      console_log: (pointer) => this.complain(text(pointer)),
      sapp_set_clipboard: (pointer, length) => this.hooks.copy(text(pointer, length)),
      // The whole page fills the screen, so that the editor and the page's messages stay in sight.
      sapp_set_fullscreen: (isOn) => {
        const change = isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.();
        change?.catch(console.warn);
      },
      // WebGL 2 takes a depth texture only with a size in its format.
      glTexImage2D: (target, level, format, ...rest) =>
        imports.glTexImage2D?.(
          target,
          level,
          format === DEPTH_COMPONENT ? DEPTH_COMPONENT16 : format,
          ...rest,
        ),
    };
  }
}
