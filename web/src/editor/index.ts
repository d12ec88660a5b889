// The mod editor: joins its parts to each other and to the game.

import { button, copyText, element, offerDownload } from "../dom";
import type { EditorHost, ModFiles, ModStatus, Problem } from "../mod_files";
import { modLink } from "../mod_link";
import { MANIFEST } from "../mod_manifest";
import { askNewPath, chooseExample, confirm, showLink } from "./dialogs";
import { Documents } from "./documents";
import { EXAMPLES, hasEdits } from "./examples";
import { modZip } from "./mod_zip";
import { Report } from "./report";
import { Tabs } from "./tabs";

const TYPING_PAUSE_MILLISECONDS = 400;

export function openEditor(container: HTMLElement, host: EditorHost): void {
  container.replaceChildren(new Editor(host).root);
}

class Editor {
  readonly root = element("div", { className: "editor" });
  private readonly documents = new Documents(() => this.applySoon());
  private readonly tabs = new Tabs((path) => {
    this.documents.show(path);
    this.showFiles();
  });
  private readonly report = new Report((path, line) => {
    this.documents.jumpTo(path, line);
    this.showFiles();
  });
  private readonly code = element(
    "div",
    { className: "editor-code", role: "tabpanel" },
    this.documents.view.dom,
  );
  private readonly modButtons = [
    button("Download", () => this.download()),
    button("Copy link", () => this.copyLink()),
    button("Remove mod", () => this.removeMod()),
  ];
  private readonly addButton = symbolButton("+", "Add file", () => this.addFile());
  private readonly removeButton = symbolButton("−", "Remove file", () => this.removeFile());
  private problems: Problem[] = [];
  private isLoading = false;
  /** Set while there are edits that the game has not been given. */
  private applyTimer?: number;

  constructor(private readonly host: EditorHost) {
    const examples = button("Examples", () => this.loadExample());
    const close = button("Close", () => {
      this.applyPending();
      host.close();
    });
    this.root.append(
      element("div", { className: "editor-toolbar" }, examples, ...this.modButtons, close),
      element("div", { className: "editor-files" }, this.tabs.element, this.addButton, this.removeButton),
      this.code,
      this.report.element,
    );
    this.root.addEventListener("keydown", (event) => {
      if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "s") {
        event.preventDefault();
        this.apply();
      }
    });
    // A phone may end a hidden page before the pause in typing is over.
    document.addEventListener("visibilitychange", () => this.applyPending());

    if (host.files.size > 0) {
      this.documents.replaceAll(host.files);
      this.showFiles();
      this.report.showState("loading");
    }
    host.onStatus((status) => this.showStatus(status));
    if (host.files.size === 0) this.replaceMod(EXAMPLES[0] ?? new Map());
  }

  private applySoon(): void {
    clearTimeout(this.applyTimer);
    this.applyTimer = window.setTimeout(() => this.apply(), TYPING_PAUSE_MILLISECONDS);
  }

  private applyPending(): void {
    if (this.applyTimer !== undefined) this.apply();
  }

  private apply(): void {
    clearTimeout(this.applyTimer);
    this.applyTimer = undefined;
    const files = this.documents.files;
    this.isLoading = true;
    this.report.showState(files.size > 0 ? "loading" : "none");
    this.host.apply(files);
  }

  private showStatus({ isRunning, problems, printed }: ModStatus): void {
    if (this.documents.current === null) return;
    this.report.showState(!isRunning ? "stopped" : problems.length > 0 ? "faulty" : "running");
    this.report.print(printed);
    // A mod may print on every tick, and a list that is rebuilt so often cannot be clicked.
    if (this.isLoading || JSON.stringify(problems) !== JSON.stringify(this.problems))
      this.showProblems(problems);
    this.isLoading = false;
  }

  private showProblems(problems: Problem[]): void {
    this.problems = problems;
    this.documents.markProblems(problems);
    this.report.showProblems(problems, this.documents.paths);
    this.showFiles();
  }

  private showFiles(): void {
    const { paths, current } = this.documents;
    this.tabs.show(paths, current, new Set(this.problems.map((problem) => problem.file)));
    this.code.inert = current === null;
    for (const control of [...this.modButtons, this.addButton]) control.disabled = current === null;
    this.removeButton.disabled = current === null || current === MANIFEST;
  }

  private replaceMod(files: ModFiles): void {
    this.documents.replaceAll(files);
    this.showProblems([]);
    this.report.clearLog();
    this.apply();
  }

  private async loadExample(): Promise<void> {
    const example = await chooseExample(this.root, EXAMPLES);
    if (!example) return;
    const question = "Replace your mod with this example? Your edits will be lost.";
    if (!hasEdits(this.documents.files) || (await confirm(this.root, question, "Replace")))
      this.replaceMod(example);
  }

  private async removeMod(): Promise<void> {
    const question = "Remove your mod from this browser? Download it first to keep it.";
    if (await confirm(this.root, question, "Remove")) this.replaceMod(new Map());
  }

  private async addFile(): Promise<void> {
    const path = await askNewPath(this.root, this.documents.paths);
    if (path === null) return;
    this.documents.add(path);
    this.showFiles();
    this.documents.view.focus();
    this.apply();
  }

  private async removeFile(): Promise<void> {
    const path = this.documents.current;
    if (path === null || !(await confirm(this.root, `Remove ${path}? Its text will be lost.`, "Remove")))
      return;
    this.documents.remove(path);
    this.showProblems(this.problems.filter((problem) => problem.file !== path));
    this.apply();
  }

  private download(): void {
    const { name, bytes } = modZip(this.documents.files);
    offerDownload(name, bytes);
  }

  private async copyLink(): Promise<void> {
    let link: string;
    try {
      link = modLink(this.documents.files);
    } catch (error) {
      this.report.tell(error instanceof Error ? error.message : String(error));
      return;
    }
    if (await copyText(link))
      this.report.tell(`Link copied (${link.length.toLocaleString("en")} characters).`);
    else await showLink(this.root, link);
  }
}

function symbolButton(symbol: string, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(button(symbol, onclick), { ariaLabel: label, title: label });
}
