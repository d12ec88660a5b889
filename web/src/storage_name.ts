/** The name of a copy's cache, database and channel. Copies under other paths of one site keep apart by it. */
export function storageName(pageUrl: string): string {
  return `freeexile ${new URL(".", pageUrl).pathname}`;
}
