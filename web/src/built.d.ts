// The modules that `tools/build.js` makes.

declare module "build-info" {
  export interface BuiltFile {
    /** From the page. The name holds a hash of the content. */
    url: string;
    bytes: number;
  }

  const build: { number: number; program: BuiltFile; atlases: Record<string, BuiltFile> };
  export default build;
}

declare module "miniquad" {
  /** Runs miniquad's `gl.js`, for the canvas `#glcanvas`. */
  export function createMiniquad(): {
    imports: Record<string, (...values: number[]) => unknown>;
    attach(exports: WebAssembly.Exports): void;
    keyCode(code: string): number | undefined;
    text(pointer: number, length?: number): string;
  };
}

declare module "emscripten" {
  export default function createProgram(options: {
    instantiateWasm(
      imports: { env: Record<string, unknown> },
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): void;
    printErr(text: string): void;
  }): Promise<unknown>;
}
