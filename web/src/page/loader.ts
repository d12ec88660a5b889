// The progress bar that covers the game while it lacks something to show.

import { ask } from "./dialog";

export class Loader {
  private cover = document.getElementById("loader") as HTMLElement;
  private bar = this.cover.querySelector("progress") as HTMLProgressElement;
  private caption = this.cover.querySelector("p") as HTMLElement;

  set isShown(isShown: boolean) {
    this.cover.hidden = !isShown;
  }

  /** For work whose progress cannot be told. */
  say(text: string): void {
    this.caption.textContent = text;
    this.bar.removeAttribute("value");
  }

  /** Shows a download of that many bytes. After a failure it says so, and tries again when the player asks. */
  async load<Result>(
    bytes: number,
    work: (onProgress: (bytes: number) => void) => Promise<Result>,
  ): Promise<Result> {
    for (;;) {
      this.caption.textContent = "Loading";
      Object.assign(this.bar, { max: Math.max(bytes, 1), value: 0 });
      try {
        return await work((length) => (this.bar.value += length));
      } catch (error) {
        const advice =
          "Check your connection. If the game was updated meanwhile, load the page again. Nothing is lost.";
        await ask("A download failed", [advice, (error as Error).message], ["Try again"]);
      }
    }
  }
}
