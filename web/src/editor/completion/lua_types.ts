// Takes apart types in LuaLS's notation. An unknown type is the empty text.

import type { Api, Member } from "../data_types";

/** The members of all classes of a union, inherited ones included. */
export function membersOf(api: Api, type: string): Member[] {
  const members = alternatives(type).flatMap((name) => {
    const apiClass = Object.hasOwn(api.classes, name) ? api.classes[name] : undefined;
    return apiClass ? [...membersOf(api, apiClass.parents.join("|")), ...apiClass.members] : [];
  });
  // The parent's member wins, since `exile.World` repeats a zone's methods without their docs.
  return members.filter((member, index) => members.findIndex((it) => it.name === member.name) === index);
}

/** The type of the values of a list or a map. */
export function elementOf(type: string): string {
  return alternatives(type)
    .flatMap((it) => /^(.+)\[\]$/.exec(it)?.[1] ?? /^table<\w+, (.+)>$/.exec(it)?.[1] ?? [])
    .join("|");
}

/** The texts that a type such as `"left"|"right"` allows. */
export function literalsOf(type: string): string[] {
  return alternatives(type).flatMap((it) => /^"(.*)"$/.exec(it)?.[1] ?? []);
}

export function signatureOf(type: string): { parameters: string[]; result: string } {
  const signature = alternatives(type).find((it) => it.startsWith("fun(")) ?? "fun()";
  const [head = "", ...results] = splitOutsideBrackets(signature, ":");
  const parameters = splitOutsideBrackets(head.slice("fun(".length, -1), ",");
  return { parameters: parameters.map((it) => it.replace(/^[^:]*: /, "")), result: results.join(": ") };
}

function alternatives(type: string): string[] {
  return splitOutsideBrackets(type, "|").flatMap((part) => {
    const required = part.replace(/\?$/, "");
    return /^\(.*\)$/.test(required) ? alternatives(required.slice(1, -1)) : [required];
  });
}

function splitOutsideBrackets(text: string, separator: string): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    if ("(<{".includes(letter)) depth += 1;
    if (")>}".includes(letter)) depth -= 1;
    if (letter === separator && depth === 0) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}
