// Lines above the game that it can go on under.

import { button, element } from "../dom";
import type { Actions } from "./dialog";

const banners = new Map<string, HTMLElement>();

/** A banner that the player has closed stays closed until it is hidden and shown again. */
export function showBanner(name: string, text: string, actions: Actions = {}): void {
  if (banners.has(name)) {
    return;
  }
  const buttons = Object.entries({ ...actions, Close: (): void => banner.remove() });
  const banner = element(
    "div",
    { className: "banner", role: "alert" },
    element("span", {}, text),
    ...buttons.map(([label, action]) => button(label, action)),
  );
  banners.set(name, banner);
  document.getElementById("banners")?.append(banner);
}

export function hideBanner(name: string): void {
  banners.get(name)?.remove();
  banners.delete(name);
}
