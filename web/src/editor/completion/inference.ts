// Works out the types of Lua expressions, from the tokens before them.

import type { Api } from "../data_types";
import { elementOf, membersOf, signatureOf } from "./lua_types";
import { endOfChain, isAccess, liesIn, positionInList, type Token } from "./tokens";

export const GLOBALS = ["exile", "ui", "test"];

/** What the docs' usual names mean where nothing else says, as in the parameters of a local function. */
const USUAL_NAMES: [RegExp, string][] = [
  [/(^|_)(hero|monster|enemy|target|creature|entity|item|prop)$/, "exile.Entity"],
  [/(^|_)zone$/, "exile.Zone"],
  [/^view$/, "exile.Summary"],
];

/** The type of the expression that ends with this token. */
export function typeOf(api: Api, last: Token | undefined): string {
  if (last?.text === ")") return signatureOf(typeOf(api, last.opener?.previous)).result;
  if (last?.text === "]") return elementOf(typeOf(api, last.opener?.previous));
  if (last?.kind !== "name") return "";
  if (isAccess(last.previous)) return memberType(api, typeOf(api, last.previous.previous), last.text);
  if (GLOBALS.includes(last.text)) return last.text;
  return declaredType(api, last) || (USUAL_NAMES.find(([name]) => name.test(last.text))?.[1] ?? "");
}

/** The type that a call or a record wants of the value that begins with this token. */
export function wantedType(api: Api, first: Token): string {
  const { parent, previous } = first;
  if (parent?.text === "(") {
    const position = positionInList(first);
    if (position === 1 && isEventCall(parent)) {
      return `fun(event: ${api.events[parent.next?.text.slice(1, -1) ?? ""] ?? "any"})`;
    }
    return signatureOf(typeOf(api, parent.previous)).parameters[position] ?? "";
  }
  if (parent?.text === "{") {
    const table = wantedType(api, parent);
    const key = previous?.text === "=" ? previous.previous?.text : undefined;
    return (key && memberType(api, table, key)) || elementOf(table);
  }
  return "";
}

/** Whether a bracket is that of `exile.on(`. */
export function isEventCall(bracket: Token | undefined): boolean {
  const callee = bracket?.previous;
  return callee?.text === "on" && callee.previous?.previous?.text === "exile";
}

function memberType(api: Api, owner: string, name: string): string {
  return membersOf(api, owner).find((member) => member.name === name)?.type ?? "";
}

/** The type that the nearest parameter, `local` or `for` of that name gives a variable. */
function declaredType(api: Api, use: Token): string {
  for (let name = use.previous; name; name = name.previous) {
    if (name.text !== use.text) continue;
    const { parent, previous, next } = name;

    const keyword = parent?.text === "(" ? parent.parent : undefined;
    if (keyword?.text === "function" && parent?.previous === keyword && liesIn(use, keyword)) {
      return signatureOf(wantedType(api, keyword)).parameters[positionInList(name)] ?? "";
    }
    if (!liesIn(use, parent)) continue;

    const isLocal = previous?.text === "local" && next?.text === "=";
    const isLoopValue =
      previous?.text === "," && next?.text === "in" && /^i?pairs$/.test(next.next?.text ?? "");
    const first = isLocal ? next.next : isLoopValue ? next?.next?.next?.next : undefined;
    const last = first && endOfChain(first);
    // In `local zone = zone.x`, the use means an earlier variable.
    if (last && last.from < use.from) return isLocal ? typeOf(api, last) : elementOf(typeOf(api, last));
  }
  return "";
}
