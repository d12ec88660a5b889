// Splits unfinished Lua into tokens that know their nesting.

export interface Token {
  kind: "name" | "string" | "open_string" | "other";
  text: string;
  from: number;
  previous?: Token;
  next?: Token;
  /** The bracket, or the keyword of the block, that it lies in. */
  parent?: Token;
  /** The bracket or keyword that it closes. */
  opener?: Token;
}

const COMMENT = /--(?:\[(?<level>=*)\[[^]*?(?:\]\k<level>\]|$)|.*)/;
const LONG_STRING = /\[(?<depth>=*)\[[^]*?(?:\]\k<depth>\]|$)/;
const STRING = /(?<quote>["'])(?:\\[^]|(?!\k<quote>).)*(?<closed>\k<quote>)?/;
const NAME = /(?<name>[A-Za-z_]\w*)/;
const OTHER = /\d[\w.]*|\.{2,3}|[=~<>]=|\S/;
const TOKEN = new RegExp([COMMENT, LONG_STRING, STRING, NAME, OTHER].map((it) => it.source).join("|"), "g");

const OPENERS = new Set(["(", "{", "[", "function", "if", "do", "repeat"]);
const CLOSERS = new Set([")", "}", "]", "end", "until"]);

/**
 * The word or open string that ends the text, linked to all tokens before it; an empty name if none is begun.
 * Within a comment, a number or a long string there is nothing.
 */
export function tokenAtEnd(text: string): Token | undefined {
  let previous: Token | undefined;
  let parent: Token | undefined;
  for (const match of text.matchAll(TOKEN)) {
    const { name, quote, closed } = match.groups ?? {};
    const isLast = match.index + match[0].length === text.length;
    if (isLast && /^(--|\d|\[=*\[)/.test(match[0])) return undefined;
    if (match[0].startsWith("--")) continue;

    const kind = name ? "name" : closed ? "string" : quote ? "open_string" : "other";
    const token: Token = { kind, text: match[0], from: match.index, previous, parent };
    if (previous) previous.next = token;
    if (isLast && (kind === "name" || kind === "open_string")) return token;
    if (OPENERS.has(token.text)) {
      parent = token;
    } else if (CLOSERS.has(token.text)) {
      token.opener = parent;
      token.parent = parent = parent?.parent;
    }
    previous = token;
  }
  const empty: Token = { kind: "name", text: "", from: text.length, previous, parent };
  if (previous) previous.next = empty;
  return empty;
}

export function isAccess(token: Token | undefined): token is Token & { text: "." | ":" } {
  return token?.text === "." || token?.text === ":";
}

/** Which of the comma-separated entries of its bracket a token is in, counted from 0. */
export function positionInList(token: Token): number {
  let commas = 0;
  for (let at = token.previous; at && at !== token.parent; at = at.previous) {
    if (at.text === "," && at.parent === token.parent) commas += 1;
  }
  return commas;
}

export function liesIn(token: Token, block: Token | undefined): boolean {
  let at = token.parent;
  while (at && at !== block) at = at.parent;
  return at === block;
}

/** The last token of a chain such as `a.b:c(d)[1]`, given its first. */
export function endOfChain(first: Token): Token {
  let last = first;
  for (;;) {
    let next = last.next;
    if (next?.text === "(" || next?.text === "[") {
      while (next && next.opener !== last.next) next = next.next;
    } else {
      next = isAccess(next) ? next.next : undefined;
    }
    if (!next) return last;
    last = next;
  }
}
