// A question or a message that covers the page.

import { button, element } from "../dom";

export type Actions = Record<string, () => void>;

/** Each action gets a button. A dialog that cannot be dismissed has nothing behind it to go back to. */
export function showDialog(
  title: string,
  texts: string[],
  actions: Actions,
  canDismiss = false,
): HTMLDialogElement {
  const buttons = Object.entries(actions).map(([label, action]) => button(label, action));
  const dialog = element(
    "dialog",
    { className: "page-dialog", ariaLabel: title },
    element("h1", {}, title),
    ...texts.map((text) => element("p", {}, text)),
    element("div", {}, ...buttons),
  );
  dialog.addEventListener("close", () =>
    canDismiss ? dialog.remove() : dialog.isConnected && dialog.showModal(),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Resolves with the label of the button that was pressed. */
export function ask<Label extends string>(title: string, texts: string[], labels: Label[]): Promise<Label> {
  return new Promise((resolve) => {
    const answer = (label: Label) => (): void => {
      dialog.remove();
      resolve(label);
    };
    const dialog = showDialog(
      title,
      texts,
      Object.fromEntries(labels.map((label) => [label, answer(label)])),
    );
  });
}
