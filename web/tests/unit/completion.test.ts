import assert from "node:assert/strict";
import { test } from "node:test";
import data from "editor-data";
import { suggest } from "../../src/editor/completion/suggest";

const options = (text: string) => suggest(data.api, text)?.options ?? [];
const labels = (text: string): string[] => options(text).map((option) => option.label);

/** The text before the cursor, a name that is offered, and one that is not. */
const CASES: [string, string, string][] = [
  ["ex", "exile", "define"],
  ["exile.", "define", "monster"],
  ["exile.define.mo", "monster", "define"],
  ["exile.declare.", "kind", "monster"],
  ["exile.world:", "spawn", "hurt"],
  ["ui.options.", "quality", "label"],
  ['exile.get.monster("a").', "life", "light"],
  ["exile.heroes()[1].at.", "x", "life"],
  ["hero.", "life", "hurt"],
  ["unknown:", "hurt", "life"],
  ['local pup = exile.world:spawn("a", at)\npup.', "max_life", "hurt"],
  ["for _, it in ipairs(exile.zones()) do it:", "spawn", "hurt"],
  ["local it = exile.heroes()[1]\nlocal it = it.zone\nit:", "spawn", "hurt"],
  ["local it = exile.world\ndo local it = exile.heroes()[1] end\nit:", "spawn", "hurt"],
  ['exile.on("', "monster_killed", "base:_gate_due"],
  ['exile.on("monster_killed", function(e) if e.', "killer", "amount"],
  ['exile.on("monster_killed", function(e) e.monster.zone:', "spawn", "hurt"],
  ['ui.element("a", function(v) v.hero.', "life", "width"],
  ['exile.define.monster("a", {\n  name = "}", -- {\n  ', "life", "name"],
  ['exile.define.monster("a", { think = function(m) local a, b = 1, 2 end, ', "life", "think"],
  ['exile.define.monster("a", { think = function(m) local a, e', "exile", "life"],
  ['exile.define.skill("a", { on_hit = function(t) t.', "life", "damage"],
  ['exile.define.skill("a", { projectile = { ', "pierce", "cooldown"],
  ['exile.define.model("a", { parts = { { shape = "', "ball", "left"],
  ['exile.patch.biome("a", { tiles = { floor = { ', "base", "light"],
  ['exile.patch.biome("a", { li', "light", "id"],
  ['exile.patch.biome("a", function(it) it.', "light", "life"],
  ["ui.label({ ", "align", "border"],
];

for (const [text, offered, absent] of CASES) {
  test(`${JSON.stringify(text)} offers ${offered} and not ${absent}`, () => {
    assert.ok(labels(text).includes(offered));
    assert.ok(!labels(text).includes(absent));
  });
}

test("comments, plain strings, numbers and unknown tables offer nothing", () => {
  for (const text of [
    "-- exile.",
    "--[[\nexile.",
    'print("exile.',
    "x = [[exile.",
    "x = 1.",
    "math.",
    "constructor.",
  ]) {
    assert.deepEqual(labels(text), [], text);
  }
});

test("an option has its signature and its doc", () => {
  const drop = options("exile.world:").find((option) => option.label === "drop");
  assert.equal(drop?.detail, "(item: string, at: Point, parcel?: Parcel): Entity");
  assert.match(String(drop?.info), /Throws an item/);
});

test("an option replaces only the word that is begun", () => {
  assert.equal(suggest(data.api, "exile.def")?.from, "exile.".length);
  assert.equal(suggest(data.api, 'exile.on("base:ga')?.from, 'exile.on("'.length);
});

test("at every place in the examples, options replace only the word before the cursor", () => {
  for (const text of data.examples.flatMap((files) => Object.values(files))) {
    for (let end = 0; end <= text.length; end++) {
      const found = suggest(data.api, text.slice(0, end));
      if (found?.options.length) assert.match(text.slice(found.from, end), /^\w*$/);
    }
  }
});
