// What may be typed next in a mod's Lua.

import type { Completion } from "@codemirror/autocomplete";
import type { Api, Member } from "../data_types";
import { GLOBALS, isEventCall, typeOf, wantedType } from "./inference";
import { literalsOf, membersOf } from "./lua_types";
import { isAccess, positionInList, type Token, tokenAtEnd } from "./tokens";

export interface Suggestions {
  /** Where the text that an option replaces begins. */
  from: number;
  options: Completion[];
  /** Whether to show them before a letter is typed. */
  isEager: boolean;
}

export function suggest(api: Api, textBeforeCursor: string): Suggestions | null {
  const token = tokenAtEnd(textBeforeCursor);
  if (!token) return null;
  const { from, previous, parent } = token;
  if (token.kind === "open_string") return { from: from + 1, options: texts(api, token), isEager: true };
  if (isAccess(previous)) return { from, options: members(api, previous), isEager: true };

  const isKey = parent?.text === "{" && (previous === parent || /^[,;]$/.test(previous?.text ?? ""));
  const fields = isKey ? unsetFields(api, parent) : [];
  return { from, options: fields.length > 0 ? fields : globals(api), isEager: false };
}

function texts(api: Api, token: Token): Completion[] {
  if (isEventCall(token.parent) && positionInList(token) === 0) {
    // A leading `_` marks an event that is private to its mod.
    return Object.entries(api.events)
      .filter(([name]) => !name.includes(":_"))
      .map(([label, type]) => ({ label, type: "constant", info: api.classes[type]?.doc }));
  }
  return literalsOf(wantedType(api, token)).map((label) => ({ label, type: "constant" }));
}

function members(api: Api, access: Token): Completion[] {
  const wantsMethod = access.text === ":";
  // Most things that a mod calls methods on are entities.
  const type = typeOf(api, access.previous) || (wantsMethod ? "exile.Entity" : "");
  return membersOf(api, type)
    .filter((member) => Boolean(member.isMethod) === wantsMethod)
    .map(option);
}

function unsetFields(api: Api, brace: Token): Completion[] {
  const set = new Set<string>();
  for (let token = brace.next; token; token = token.next) {
    if (token.parent === brace && token.next?.text === "=") set.add(token.text);
  }
  return membersOf(api, wantedType(api, brace))
    .filter((field) => !set.has(field.name))
    .map((field) => ({ ...option(field), apply: `${field.name} = ` }));
}

function globals(api: Api): Completion[] {
  return GLOBALS.map((label) => ({ label, type: "namespace", info: api.classes[label]?.doc }));
}

function option({ name, type, doc }: Member): Completion {
  const detail = type.replaceAll("exile.", "").replace(/^fun\(/, "(");
  const isFunction = type.startsWith("fun(");
  // The list cuts a long signature off, so the note beside it repeats it whole.
  const info = `${name}${isFunction ? "" : ": "}${detail}\n${doc}`.trim();
  return { label: name, type: isFunction ? "function" : "property", detail, info };
}
