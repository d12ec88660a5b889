// The files of an exported game, which `freeexile export` lists in the page.

import type { BuiltFile } from "build-info";

export function bundledFiles(): (BuiltFile & { name: string })[] {
  return [...document.querySelectorAll<HTMLLinkElement>("link[rel=bundled]")].map(({ href, dataset }) => ({
    name: dataset["name"] ?? "",
    url: href,
    bytes: Number(dataset["bytes"]),
  }));
}
