// The editor's questions. Escape answers each with "Cancel".

import { button, element } from "../dom";
import type { ModFiles } from "../mod_files";
import { describeMod } from "../mod_link";
import { manifestField } from "../mod_manifest";
import { pathRefusal } from "../mod_paths";

interface Content {
  body?: Node[];
  actions?: Node[];
}

export async function confirm(parent: HTMLElement, question: string, action: string): Promise<boolean> {
  return (
    (await ask<true>(parent, question, (answer) => ({ actions: [button(action, () => answer(true))] }))) ??
    false
  );
}

export function chooseExample(parent: HTMLElement, examples: ModFiles[]): Promise<ModFiles | null> {
  return ask(parent, "Start from an example", (answer) => ({
    body: examples.map((files) =>
      element(
        "button",
        { type: "button", className: "editor-example", onclick: () => answer(files) },
        element("b", {}, describeMod(files)),
        element("span", {}, manifestField(files, "description") ?? ""),
      ),
    ),
  }));
}

export function askNewPath(parent: HTMLElement, existing: string[]): Promise<string | null> {
  return ask(parent, "Add a file", (answer) => {
    const input = element("input", {
      ariaLabel: "Path",
      placeholder: "interface.lua",
      autocapitalize: "off",
      spellcheck: false,
    });
    const refusal = element("p", { role: "alert" });
    const submit = (event?: Event): void => {
      event?.preventDefault();
      const path = input.value.trim();
      refusal.textContent = pathRefusal(path, existing);
      if (!refusal.textContent) answer(path);
    };
    return {
      body: [element("form", { onsubmit: submit }, input, refusal)],
      actions: [button("Add", submit)],
    };
  });
}

/** For a browser that keeps the clipboard from the page. */
export function showLink(parent: HTMLElement, link: string): Promise<null> {
  const input = element("input", {
    ariaLabel: "Link",
    value: link,
    readOnly: true,
    onfocus: () => input.select(),
  });
  return ask(parent, "The browser did not copy the link. Copy it from here.", () => ({ body: [input] }));
}

function ask<Answer>(
  parent: HTMLElement,
  title: string,
  content: (answer: (value: Answer) => void) => Content,
): Promise<Answer | null> {
  return new Promise((resolve) => {
    const dialog = element("dialog", { className: "editor-dialog", ariaLabel: title });
    const finish = (value: Answer | null): void => {
      dialog.close();
      dialog.remove();
      resolve(value);
    };
    const { body = [], actions = [] } = content(finish);
    // "Cancel" comes first, so that it has the focus in a question about losing work.
    const cancel = button("Cancel", () => finish(null));
    dialog.append(
      element("h2", {}, title),
      ...body,
      element("div", { className: "editor-actions" }, cancel, ...actions),
    );
    dialog.onclose = () => finish(null);
    parent.append(dialog);
    dialog.showModal();
  });
}
