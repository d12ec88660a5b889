// What lies beneath the code: the status line, the problems and the printed lines.

import { button, element } from "../dom";
import type { Problem } from "../mod_files";

const MAX_PROBLEMS = 50;
const MAX_LOG_LINES = 100;
const MAX_LINE_LENGTH = 500;
const NOTICE_MILLISECONDS = 6000;

const STATES = {
  none: "No mod. Choose an example to begin.",
  loading: "Loading…",
  running: "Running",
  faulty: "Running, with problems",
  stopped: "Not running",
};

export type ModState = keyof typeof STATES;

export class Report {
  private readonly state = element("span", { className: "editor-state" });
  private readonly notice = element("span", { className: "editor-notice" });
  private readonly problems = element("ul", { className: "editor-problems", ariaLabel: "Problems" });
  private readonly log = element("div", {
    className: "editor-log",
    role: "log",
    ariaLabel: "Printed",
    tabIndex: 0,
  });
  private noticeTimer?: number;
  readonly element = element(
    "div",
    { className: "editor-report" },
    element("p", { className: "editor-status", role: "status" }, this.state, this.notice),
    this.problems,
    this.log,
  );

  constructor(private readonly onJump: (path: string, line: number) => void) {}

  showState(state: ModState): void {
    if (this.state.dataset.state === state) return;
    this.state.dataset.state = state;
    this.state.textContent = STATES[state];
  }

  /** Says something beside the state for a few seconds. */
  tell(text: string): void {
    this.notice.textContent = text;
    clearTimeout(this.noticeTimer);
    this.noticeTimer = window.setTimeout(() => this.notice.replaceChildren(), NOTICE_MILLISECONDS);
  }

  /** A problem in one of those paths jumps to its line. */
  showProblems(problems: Problem[], paths: string[]): void {
    const rows = problems.slice(0, MAX_PROBLEMS).map(({ file, line, message }) => {
      const place = file === null ? "" : line === null ? `${file}: ` : `${file}:${line}: `;
      const text = shorten(place + message);
      const canJump = file !== null && paths.includes(file);
      return element(
        "li",
        {},
        canJump ? button(text, () => this.onJump(file, line ?? 1)) : element("p", {}, text),
      );
    });
    const more = problems.length - rows.length;
    if (more > 0) rows.push(element("li", {}, element("p", {}, `And ${more} more.`)));
    this.problems.replaceChildren(...rows);
  }

  print(lines: string[]): void {
    if (lines.length === 0) return;
    this.log.append(...lines.slice(-MAX_LOG_LINES).map((line) => element("div", {}, shorten(line))));
    while (this.log.childElementCount > MAX_LOG_LINES) this.log.firstElementChild?.remove();
    this.log.scrollTop = this.log.scrollHeight;
  }

  clearLog(): void {
    this.log.replaceChildren();
  }
}

function shorten(text: string): string {
  return text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text;
}
