// `window.freeexile`, by which other programs can use the page.

import type { SimOptions } from "./messages";
import type { Program } from "./program";

declare global {
  interface Window {
    freeexile: {
      /** Resolves when the title shows. */
      ready: Promise<void>;
      /** Gives what `freeexile sim --json` prints, and touches no save. */
      sim(options: SimOptions): Promise<unknown>;
      /** With `?probe`, for the tests: the last frame, and the size of the program's memory. */
      probe?: { frame: unknown; memoryBytes: number };
    };
  }
}

/** After `stopped`, all promises that are open or asked for later are rejected with its reason. */
export function exposeApi(program: Program): { ready: Promise<void>; stopped(reason: Error): void } {
  const { bridge } = program;
  let stopped: (reason: Error) => void = () => {};
  const end = new Promise<never>((_, reject) => (stopped = reject));
  const shown = new Promise<void>((resolve) => bridge.on("frame", ({ isLoading }) => isLoading || resolve()));
  const ready = Promise.race([shown, end]);
  // The page shows the reason itself.
  ready.catch(() => {});

  const answers = new Map<number, (result: { Ok: unknown } | { Err: string }) => void>();
  let requestCount = 0;
  bridge.on("sim_result", ({ request, result }) => {
    answers.get(request)?.(result);
    answers.delete(request);
  });
  const sim = async (options: SimOptions): Promise<unknown> => {
    const isCount = (value: unknown): boolean =>
      value === undefined || (Number.isSafeInteger(value) && Number(value) >= 0);
    if (typeof options?.zone !== "string" || !isCount(options.seed) || !isCount(options.ticks)) {
      throw new TypeError("sim takes { zone, seed, ticks }: a zone's id, and two whole numbers if you like");
    }
    await ready;
    const { zone, seed, ticks, style } = options;
    const request = ++requestCount;
    const answer = new Promise((resolve, reject) => {
      answers.set(request, (result) => ("Ok" in result ? resolve(result.Ok) : reject(new Error(result.Err))));
    });
    bridge.send({ type: "sim", request, options: { zone, seed, ticks, style: style && String(style) } });
    // A hidden page runs no frames by itself.
    program.frame();
    return Promise.race([answer, end]);
  };

  window.freeexile = { ready, sim };
  bridge.on("probe", ({ frame }) => (window.freeexile.probe = { frame, memoryBytes: program.memoryBytes }));
  return { ready, stopped };
}
