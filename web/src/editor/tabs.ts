// The row of the mod's files.

import { button, element } from "../dom";

export class Tabs {
  readonly element = element("div", { className: "editor-tabs", role: "tablist", ariaLabel: "Files" });
  private readonly tabs = new Map<string, HTMLButtonElement>();

  constructor(private readonly onChoose: (path: string) => void) {
    this.element.addEventListener("keydown", (event) => {
      if (!(event.target instanceof Element) || !/^Arrow(Left|Right)$/.test(event.key)) return;
      const { previousElementSibling, nextElementSibling } = event.target;
      const neighbour = event.key === "ArrowLeft" ? previousElementSibling : nextElementSibling;
      if (neighbour instanceof HTMLElement) {
        neighbour.focus();
        neighbour.click();
      }
    });
  }

  show(paths: string[], current: string | null, failing: Set<string | null>): void {
    // The buttons are kept while the files stay the same, so that the focus stays too.
    if (paths.join("\n") !== [...this.tabs.keys()].join("\n")) {
      this.tabs.clear();
      for (const path of paths)
        this.tabs.set(
          path,
          button(path, () => this.onChoose(path)),
        );
      this.element.replaceChildren(...this.tabs.values());
    }
    for (const [path, tab] of this.tabs) {
      const isCurrent = path === current;
      if (isCurrent && tab.ariaSelected !== "true")
        tab.scrollIntoView({ block: "nearest", inline: "nearest" });
      tab.role = "tab";
      tab.ariaSelected = String(isCurrent);
      tab.ariaLabel = failing.has(path) ? `${path}, has problems` : path;
      tab.classList.toggle("has-problems", failing.has(path));
    }
  }
}
