// The mod's files in one CodeMirror view. Each keeps its own state, and so its own undo history.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Line, type Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { ModFiles, Problem } from "../mod_files";
import { MANIFEST } from "../mod_manifest";
import { codeSetup } from "./code_setup";

export class Documents {
  readonly view: EditorView;
  /** The file that is shown; null if there is no mod. */
  current: string | null = null;
  private readonly states = new Map<string, EditorState>();

  constructor(onEdit: () => void) {
    this.view = new EditorView({
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (this.current === null) return;
        this.states.set(this.current, view.state);
        if (transactions.some((it) => it.docChanged)) onEdit();
      },
    });
    // On a phone, a new problem or the keyboard takes the room of the line that is being typed.
    new ResizeObserver(() => {
      if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
    }).observe(this.view.dom);
  }

  /** In the order of the tabs: by name, with the manifest last. */
  get paths(): string[] {
    return [...this.states.keys()].sort(
      (a, b) => Number(a === MANIFEST) - Number(b === MANIFEST) || a.localeCompare(b),
    );
  }

  get files(): ModFiles {
    return new Map(Array.from(this.states, ([path, state]) => [path, state.doc.toString()]));
  }

  replaceAll(files: ModFiles): void {
    this.states.clear();
    for (const [path, text] of files) this.create(path, text);
    this.showFirst();
  }

  add(path: string): void {
    this.create(path, "");
    this.show(path);
  }

  remove(path: string): void {
    this.states.delete(path);
    this.showFirst();
  }

  show(path: string): void {
    const state = this.states.get(path);
    if (!state || state === this.view.state) return;
    this.current = path;
    this.view.setState(state);
    this.view.dispatch({ scrollIntoView: true });
  }

  jumpTo(path: string, line: number): void {
    this.show(path);
    const anchor = nearestLine(this.view.state.doc, line).from;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  markProblems(problems: Problem[]): void {
    for (const [path, state] of this.states) {
      const diagnostics = problems.flatMap(({ file, line, message }) =>
        file === path && line !== null ? [diagnostic(nearestLine(state.doc, line), message)] : [],
      );
      const change = setDiagnostics(state, diagnostics);
      if (path === this.current) this.view.dispatch(change);
      else this.states.set(path, state.update(change).state);
    }
  }

  private create(path: string, doc: string): void {
    this.states.set(path, EditorState.create({ doc, extensions: codeSetup(path) }));
  }

  private showFirst(): void {
    this.current = null;
    const [first] = this.paths;
    if (first === undefined) this.view.setState(EditorState.create());
    else this.show(first);
  }
}

/** The text may have lost lines since the game read it. */
function nearestLine(doc: Text, line: number): Line {
  return doc.line(Math.min(Math.max(line, 1), doc.lines));
}

function diagnostic(line: Line, message: string): Diagnostic {
  return { from: line.to - line.text.trimStart().length, to: line.to, severity: "error", message };
}
