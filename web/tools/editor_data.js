// What the mod editor knows at build time: the API from types/exile.lua, and the example mods.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @import { Api, ApiClass, Example, Member } from "../src/editor/data_types" */

/** The editor starts with this one, since it shows on the title screen and leaves nothing in a save. */
const FIRST_EXAMPLE = "blood_moon";

/**
 * @param {string} root The repository's root.
 * @returns {{ api: Api, examples: Example[] }}
 */
export function editorData(root) {
  return {
    api: readApi(readText(join(root, "types", "exile.lua"))),
    examples: readExamples(join(root, "web", "examples")),
  };
}

/** @param {string} path */
function readText(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}

/**
 * @param {string} folder
 * @returns {Example[]}
 */
function readExamples(folder) {
  const others = readdirSync(folder).filter((id) => id !== FIRST_EXAMPLE && !id.startsWith("."));
  return [FIRST_EXAMPLE, ...others.sort()].map((id) => {
    // An example's `tests/` stay behind, as the browser cannot run them.
    const names = readdirSync(join(folder, id)).filter((name) => /\.(lua|toml)$/.test(name));
    return Object.fromEntries(names.sort().map((name) => [name, readText(join(folder, id, name))]));
  });
}

/**
 * Reads LuaLS annotations as `freeexile mod types` writes them: one class or function between blank lines.
 * @param {string} source
 * @returns {Api}
 */
function readApi(source) {
  /** @type {Api} */
  const api = { classes: {}, events: {} };
  /** @type {Map<string, ApiClass>} */
  const classOfTable = new Map();

  for (const block of source.split(/\n{2,}/)) {
    const doc = captures(block, /^---([^@].*)$/gm).join(" ");
    const [, name, parents] = /^---@class ([\w.]+)(?:: (.+))?$/m.exec(block) ?? [];
    const [, table, separator, functionName] = /^function ([\w.]+)([.:])(\w+)\(/m.exec(block) ?? [];
    if (name) {
      const members = captures(block, /^---@field (.+)$/gm).map(readField);
      const apiClass = { doc, parents: parents?.split(", ") ?? [], members };
      api.classes[name] = apiClass;
      const [, variable] = /^(?:local )?([\w.]+) = \{\}$/m.exec(block) ?? [];
      if (variable) {
        classOfTable.set(variable, apiClass);
        const [, outer = "", inner = ""] = /^(.+)\.(\w+)$/.exec(variable) ?? [];
        classOfTable.get(outer)?.members.push({ name: inner, type: name, doc });
      }
    } else if (table && functionName) {
      const owner = classOfTable.get(table);
      if (!owner) throw new Error(`types/exile.lua has no class for ${table}${separator}${functionName}`);
      owner.members.push({ name: functionName, type: functionType(block), doc, isMethod: separator === ":" });
    }
  }

  const overloads = /^---@overload fun\(event: "(.+?)", handler: fun\(event: ([\w.]+)\)\)$/gm;
  for (const [, event = "", type = ""] of source.matchAll(overloads)) api.events[event] = type;
  return api;
}

/**
 * @param {string} annotation What follows `@field`.
 * @returns {Member}
 */
function readField(annotation) {
  // A finished definition's `id` has no `#` before its description.
  const [, name, type, doc = ""] =
    /^(id) (string) ([A-Z].*)$/.exec(annotation) ?? /^(\S+?)\?? (.+?)(?: # (.*))?$/.exec(annotation) ?? [];
  if (!name || !type) throw new Error(`types/exile.lua has a field without a type: ${annotation}`);
  return { name: name.replace(/^\["(.*)"\]$/, "$1"), type, doc };
}

/** @param {string} block */
function functionType(block) {
  const parameters = captures(block, /^---@param (.+)$/gm).map((it) => it.replace(" ", ": "));
  const results = captures(block, /^---@return (.+)$/gm);
  return `fun(${parameters.join(", ")})${results.length > 0 ? `: ${results.join(", ")}` : ""}`;
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 */
function captures(text, pattern) {
  return Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
}
